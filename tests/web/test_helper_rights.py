"""What a helper gets to see, found by following every link, and what a helper can change."""

import pytest
from django.test import Client

from tests.evening import Evening
from tests.site import CONTACT
from watten_turnier.accounts import logins
from watten_turnier.documents import DOCUMENTS
from watten_turnier.tournaments.actions import draws, tournaments
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db
AT = "/desk/abend/"
PRINTED_BY_HELPERS = {"reprint", "pairings", "seats", "sheets", "cards", "teams-template"}


@pytest.fixture
def helper(organiser):
    client = Client()
    client.force_login(logins.add_helper(organiser, "kasse"))
    return client


def evening_of(count=4, **shape):
    evening = Evening(0, **shape)
    names = ((f"Eichel {n}", f"Schelle {n}") for n in range(1, count + 1))
    evening.add(*(TeamRow(pair, club="Au", contact=CONTACT, tags=("Damen",)) for pair in names))
    return evening


def test_a_helper_prints_what_a_round_and_the_door_need(helper):
    evening_of().play(until=1).draw()
    for name, document in DOCUMENTS.items():
        for kind in set(document.kinds) - {"pdf"}:
            status = helper.get(f"{AT}print/{name}.{kind}").status_code
            assert status == (200 if name in PRINTED_BY_HELPERS else 403), name
    assert "Siegerehrung" not in helper.get(AT + "print/").text


def test_a_draft_is_refused_and_the_draw_tab_shows_the_last_published_round(helper):
    evening = evening_of()
    evening.do(draws.draw, seed=1)
    assert "Eichel" not in helper.get(AT + "draw/").text
    evening.do(draws.publish, 1)
    evening.play(until=1).do(draws.draw, seed=1)
    assert helper.get(AT + "draw/").context["round"].number == 1
    for page in ("draw/2/", "draw/2/replay/"):
        assert helper.get(AT + page).status_code == 403
    assert "Eichel" not in helper.get(AT + "print/pairings.html?round=2").text


def test_held_standings_are_refused_until_they_are_released(helper):
    evening = evening_of(format="knockout").play()
    for held, status in ((True, 403), (False, 200)):
        evening.do(tournaments.update, standings_held=held)
        for page in ("standings/", "standings/bracket/"):
            assert helper.get(AT + page).status_code == status
