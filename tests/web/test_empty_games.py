"""The phones' quick copy of an empty form is the very form."""

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from tests.evening import Evening
from tests.phones import Phone
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.web.table import empty_games
from watten_turnier.web.table.page import games_form

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("rules", rulesets.shipped())
def test_it_is_what_the_template_gives(rules):
    evening = Evening(3, rules)
    evening.add(TeamRow(('<b>"Sepp" & {Resi}', "d'Zenzi %s")))
    matches = evening.draw().matches()
    assert len(matches) == 2
    for language in ("de", "en"):
        for match in matches:
            with translation.override(language):
                form = games_form(match, None)
                slow = render_to_string("games/rows.html", {"form": form})
                assert empty_games.html(form).split() == slow.split()


def test_only_the_first_phone_has_the_fields_rendered():
    teams = Evening(4).draw().state.teams
    Phone(teams[1]).get()
    page = Phone(teams[2]).get()
    assert 'name="g3_1"' in page.text
    assert "games/rows.html" not in [template.name for template in page.templates]
