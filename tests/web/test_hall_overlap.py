"""The hall while one round's slow tables play on beside the next."""

import re

import pytest

from tests.evening import Evening
from tests.web.test_hall import listed, text
from tests.web.test_hall_screen import SCREEN, projector, slides
from watten_turnier.tournaments.actions import late_changes
from watten_turnier.tournaments.queries.hall import hall_round

pytestmark = pytest.mark.django_db


@pytest.fixture
def evening():
    """Round 2 is published while table 1 still plays round 1."""
    evening = Evening(8, games=1).draw()
    for match in evening.matches()[1:]:
        evening.enter(match, "15:9")
    return evening.draw()


def test_the_projector_seats_the_newest_round_and_names_the_stragglers(evening):
    assert slides() == ["seats", "playing-1", "standings"]
    assert re.findall(r"<h1>(Runde \d)", projector()) == ["Runde 2", "Runde 1"]
    evening.enter(evening.match(table=1), "15:9")
    assert slides() == ["seats", "standings"]


def test_a_search_gives_the_new_table_and_a_stragglers_old_one_too(evening):
    quick, slow = (evening.pairs()[table][0] for table in (2, 1))
    new = {team: list(evening.pairs(2)[evening.match(2, team=team).table]) for team in (quick, slow)}
    assert listed(f"/t/abend/?q={quick}") == new[quick]
    assert listed(f"/t/abend/?q={slow}") == [*new[slow], *evening.pairs()[1]]


def test_each_round_has_its_own_clock(evening, desk):
    assert re.findall(r"Uhr für Runde (\d)", desk.get(SCREEN).text) == ["2", "1"]
    desk.post(SCREEN, {"do": "start", "round": 2, "minutes": 45})
    clocks = ["data-ends" in slide for slide in projector().split("<section")[1:]]
    assert clocks == [True, False, True]


def test_taking_out_an_old_result_does_not_throw_the_hall_back():
    evening = Evening(8, games=1).play(until=2).draw()
    evening.enter(evening.match(table=1))
    assert hall_round(evening.state).number == 3
    assert slides()[:2] == ["seats", "playing-1"]


def test_rounds_drawn_ahead_wait_until_half_the_tables_are_done():
    evening = Evening(8, games=1).draw().draw().draw()
    assert slides() == ["seats"]
    evening.enter(evening.match(table=1), "15:9")
    assert (hall_round(evening.state).number, slides()[:2]) == (1, ["playing", "coming"])
    assert "<h2>Runde 2" in text("/t/abend/?q=1")
    evening.enter(evening.match(table=2), "15:9")
    assert hall_round(evening.state).number == 2


def test_walkovers_in_rounds_drawn_ahead_do_not_move_the_hall():
    evening = Evening(4, games=1).draw().draw().draw()
    evening.do(late_changes.withdraw, 3, no_show=True)
    assert hall_round(evening.state).number == 1
