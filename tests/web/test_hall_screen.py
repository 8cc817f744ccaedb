"""What the projector shows, and the desk's page for it."""

import re

import pytest
from django.test import Client

from tests.evening import Evening
from watten_turnier.tournaments.actions import late_changes

pytestmark = pytest.mark.django_db
SCREEN = "/desk/abend/screen/"


def projector():
    return Client().get("/t/abend/projector/").text


def slides():
    return re.findall(r'data-key="([\w-]+)"', projector())


def test_the_projector_follows_the_evening():
    evening = Evening(8, games=1, rounds=2)
    assert slides() == ["idle"]
    evening.draw()
    assert slides() == ["seats"]
    evening.enter(evening.match(table=1), "15:9")
    assert slides() == ["playing", "results", "standings"]
    evening.play(until=1)
    assert slides() == ["standings", "results"]
    evening.draw()
    assert slides() == ["seats", "standings"]
    evening.play()
    assert slides() == ["standings"]


def test_a_walkover_does_not_take_the_seats_off_the_screen():
    evening = Evening(8).draw()
    evening.do(late_changes.withdraw, 3, no_show=True)
    assert slides()[0] == "seats"


@pytest.mark.parametrize("size", [9, 80])
def test_every_team_finds_its_table(size):
    evening = Evening(size).draw()
    seats = re.findall(r'start-number">(\d+)</span>.*?<b>\s*(?:<span.*?>)?(\w+)', projector(), re.S)
    tables = {number: table for table, pair in evening.pairs().items() for number in pair}
    assert seats == [(str(number), str(tables[number] or "Freilos")) for number in range(1, size + 1)]


def test_groups_and_then_the_bracket_take_the_place_of_the_standings():
    evening = Evening(12, "tirol").play(until=1)
    assert slides() == ["groups", "results"]
    evening.play(until=6)
    assert slides() == ["bracket-0", "results"]


def test_with_tickets_the_newest_call_comes_first():
    evening = Evening(8, "josefi").draw()
    evening.enter(evening.match(table=2), "11:4")
    playing = sorted((match for match in evening.state.unsettled), key=lambda match: -match.id)
    assert slides() == ["called"]
    assert re.findall(r"</small> (\d+)", projector()) == [str(match.table) for match in playing]


def test_the_desk_announces_and_takes_it_down(desk):
    Evening().draw()
    desk.post(SCREEN, {"do": "announce", "announcement": "Brotzeit um neun"})
    assert "Brotzeit um neun" in projector()
    assert "Brotzeit um neun" in desk.get("/t/abend/").text
    assert "x" * 301 in desk.post(SCREEN, {"do": "announce", "announcement": "x" * 301}).text
    assert "Brotzeit um neun" in projector()
    desk.post(SCREEN, {"do": "silence"})
    assert "Brotzeit" not in projector()


def test_the_clock_runs_from_the_desks_click_until_it_is_stopped_or_the_round_is_in(desk):
    evening = Evening().draw()
    start = {"do": "start", "round": 1, "minutes": 45}
    assert desk.post(SCREEN, start | {"minutes": 0}).context["clock"].errors
    desk.post(SCREEN, start)
    ends = evening.state.round(1).clock_started.timestamp() + 45 * 60
    assert f'data-ends="{round(ends * 1000)}"' in projector()
    desk.post(SCREEN, start | {"do": "stop"})
    assert "data-ends" not in projector()
    desk.post(SCREEN, start)
    evening.play(until=1)
    assert "data-ends" not in projector()


def test_the_desk_holds_back_and_releases_the_standings(desk):
    Evening().play()
    desk.post(SCREEN, {"do": "hold"})
    assert slides() == ["idle"]
    assert "Rangliste freigeben" in desk.get(SCREEN).text
    desk.post(SCREEN, {"do": "release"})
    assert slides() == ["standings"]
