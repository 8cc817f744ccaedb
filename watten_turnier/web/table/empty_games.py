"""A match's games with nothing filled in, which is what the whole hall opens after a draw.

Their dozens of fields are most of a page's work, and differ from table to table only in a few names.
"""

from functools import lru_cache
from typing import NamedTuple, cast

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from watten_turnier.core.matches import MatchRules
from watten_turnier.core.results import Result
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.documents.patterns import Pattern, blank
from watten_turnier.tournaments.state import MatchInfo

from ..games_form import GamesForm


class _AnySide(NamedTuple):
    number: str
    label: str

    def __str__(self) -> str:
        return self.label


class _AnyMatch(NamedTuple):
    """All that games/rows.html and its form may know of a match, with blanks for what varies."""

    rules: MatchRules
    ruleset: Ruleset
    sides: tuple[_AnySide, ...] = (
        _AnySide(blank("first_number"), blank("first_label")),
        _AnySide(blank("second_number"), blank("second_label")),
    )
    first_dealer: str = blank("first_dealer")
    result: Result = Result()


def html(form: GamesForm) -> SafeString:
    """What games/rows.html would give for this form, which must be empty."""
    first, second = form.match.sides
    return _pattern(form.match.rules, get_language()).fill(
        id_prefix=str(form.auto_id).removesuffix("%s"),
        first_number=first.number,
        first_label=first.label,
        second_number=second.number,
        second_label=second.label,
        first_dealer=str(form.match.first_dealer),
    )


@lru_cache(maxsize=32)
def _pattern(rules: MatchRules, language: str) -> Pattern:
    form = GamesForm(cast(MatchInfo, _AnyMatch(rules, rules.ruleset)))
    form.auto_id = blank("id_prefix") + "%s"
    return Pattern(form.rows_template, form=form)
