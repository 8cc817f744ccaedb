"""A format cannot be added without its words."""

import pytest

from tests.core.formats.evening import field_of, played
from watten_turnier.core.formats import FORMATS
from watten_turnier.wording.format_words import TITLES, WORDS
from watten_turnier.wording.ruleset_faults import REASONS


def test_every_format_has_its_words():
    assert WORDS.keys() == FORMATS.keys()


@pytest.mark.parametrize("name", FORMATS)
def test_every_code_that_a_format_gives_has_words(name):
    format, field = FORMATS[name], played(field_of(name, 20))
    opening = len(field.round(1))
    titles = [format.match_title(pairing.round, pairing.slot, opening) for pairing in field.history]
    assert {title.code for title in titles} <= TITLES.keys()
    assert {format.why_nothing_precedes, format.why_nothing_follows} - {""} <= REASONS.keys()
