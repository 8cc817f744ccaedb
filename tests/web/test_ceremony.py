import re
from decimal import Decimal

import pytest
from django.test import Client

from tests.evening import Evening
from tests.tournaments.level import level_evening
from watten_turnier.accounts import logins
from watten_turnier.tournaments.actions import prizes
from watten_turnier.tournaments.queries.ties import open_ties

pytestmark = pytest.mark.django_db
CEREMONY, TIES, PRIZES = "/desk/abend/ceremony/", "/desk/abend/ties/", "/desk/abend/prizes/"
REVEAL, STEP = f"{CEREMONY}reveal/", f"{CEREMONY}step/"
NO_TIES = (2, 4, 6, 8)


def ranked(evening):
    return [row.team.number for row in evening.standings]


def named_to_guests():
    pages = (Client().get(f"/t/abend/{page}/").text for page in ("projector", "standings"))
    return [int(number) for page in pages for number in re.findall(r"Eichel (\d+)", page)]


def settle(desk, tie, **fields):
    return desk.post(TIES, {"tie": tie.key} | {f"{tie.key}-{k}": v for k, v in fields.items()}, follow=True)


def test_prizes_are_added_changed_and_removed(desk):
    evening = level_evening(NO_TIES)
    page = desk.post(PRIZES, {"kind": "place", "place": 1, "money": "12,50", "tag": "x"}, follow=True)
    [prize] = evening.state.layout.prizes
    assert (prize.money, prize.tag) == (Decimal("12.50"), "")
    assert page.context["form"]["place"].value() == 2
    assert f"Eichel {ranked(evening)[0]}" in page.text
    assert 'value="12,50"' in desk.get(f"{PRIZES}{prize.pk}/").text
    desk.post(f"{PRIZES}{prize.pk}/", {"kind": "last", "place": 1, "goods": "Brezn"})
    assert [(p.kind, p.place, p.money, p.goods) for p in evening.state.layout.prizes] == [
        ("last", 0, 0, "Brezn")
    ]
    desk.post(f"{PRIZES}{prize.pk}/remove/")
    assert evening.state.layout.prizes == []


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "place", "goods": "Brezn"},
        {"kind": "tag", "goods": "Brezn"},
        {"kind": "last"},
        {"kind": "last", "money": "-1"},
        {"kind": "last", "money": "1.0000"},
        {"kind": "last", "money": "NaN"},
        {"goods": "Brezn"},
    ],
)
def test_an_incomplete_prize_is_refused(desk, fields):
    evening = Evening(2)
    assert desk.post(PRIZES, fields).context["form"].errors
    assert evening.state.layout.prizes == []


def test_another_tournaments_prize_cannot_be_touched(desk):
    other, _ = Evening(2, slug="anders"), Evening(2)
    other.do(prizes.save, place=1, goods="Pokal")
    [prize] = other.state.layout.prizes
    assert desk.post(f"{PRIZES}{prize.pk}/", {"kind": "last", "goods": "x"}).status_code == 404
    desk.post(f"{PRIZES}{prize.pk}/remove/")
    assert [prize.goods for prize in other.state.layout.prizes] == ["Pokal"]


@pytest.mark.parametrize("side", [0, 1])
def test_a_tie_for_third_is_flagged_and_only_a_decider_settles_it(desk, side):
    evening = level_evening()
    assert [row.place for row in evening.standings][:5] == [1, 2, 3, 3, 5]
    assert "Auf Platz 3 gibt es einen Gleichstand" in desk.get(CEREMONY).text
    desk.post(REVEAL, {"do": "start"})
    assert evening.state.tournament.revealed is None

    tie = open_ties(evening.state)[0]
    winner, loser = tie.entrants[side], tie.entrants[1 - side]
    assert "Kein Gleichstand steht" in settle(desk, tie, winner=winner.number, kind="game").text
    assert (evening.row(winner.team.number).place, evening.row(loser.team.number).place) == (3, 4)
    assert "Siegerehrung beginnen" in desk.get(CEREMONY).text

    desk.post(f"{TIES}{evening.state.stage.deciders[0].pk}/undo/")
    assert evening.row(loser.team.number).place == 3


def test_three_level_teams_each_need_a_place_of_their_own(desk):
    evening = level_evening((9, 9, 9))
    tie = open_ties(evening.state)[0]
    a, b, c = (f"place{entrant.number}" for entrant in tie.entrants)
    assert settle(desk, tie, kind="lot", **{a: 1, b: 1, c: 3}).context["forms"]
    assert evening.state.stage.deciders == []
    settle(desk, tie, kind="lot", **{a: 3, b: 1, c: 2})
    assert [evening.row(entrant.team.number).place for entrant in tie.entrants] == [3, 1, 2]


def test_any_other_tie_is_settled_if_asked_and_a_second_click_draws_no_second_lot(desk):
    evening = level_evening()
    key = open_ties(evening.state)[1].key
    assert "Gleichstand auf Platz 5" not in desk.get(TIES).text
    assert "Gleichstand auf Platz 5" in desk.get(TIES, {"tie": key}).text
    for _ in range(2):
        desk.post(TIES, {"tie": key, "by-program": ""})
    assert [row.place for row in evening.standings] == [1, 2, 3, 3, 5, 6, 7, 8]
    assert [decider.kind for decider in evening.state.stage.deciders] == ["lot"]


def test_a_tie_at_the_qualifying_line_decides_who_goes_on_and_then_stands(desk):
    evening = level_evening(finals=3)
    [tie] = open_ties(evening.state)
    assert "wer weiterkommt" in desk.get(TIES).text
    settle(desk, tie, winner=tie.entrants[1].number, kind="game")
    state = evening.draw().state
    assert [entrant.number in state.stage.entrants for entrant in tie.entrants] == [False, True]
    desk.post(f"{TIES}{state.stages[0].deciders[0].pk}/undo/")
    assert len(evening.state.stages[0].deciders) == 1


def test_the_ceremony_waits_for_final_results(desk):
    evening = Evening().play(until=2)
    assert "sobald alle Ergebnisse endgültig" in desk.post(REVEAL, {"do": "start"}, follow=True).text
    assert evening.state.tournament.revealed is None
    assert desk.get(REVEAL).url == CEREMONY


def test_guests_get_the_places_from_last_to_first_and_none_early(desk):
    evening = level_evening(NO_TIES)
    evening.do(prizes.save, place=1, goods="Wanderpokal")
    order = ranked(evening)
    desk.post(REVEAL, {"do": "start"})
    for seen in range(8):
        assert named_to_guests() == order[8 - seen :][:3]
        assert "Wanderpokal" not in Client().get("/t/abend/projector/").text
        desk.post(STEP, {"move": "next", "seen": seen})
    assert named_to_guests() == order[:3]
    assert "Wanderpokal" in Client().get("/t/abend/projector/").text
    desk.post(REVEAL, {"do": "end"})
    assert named_to_guests() == order * 2


def test_a_double_click_is_one_step_and_the_steps_stay_within_the_list(desk):
    evening = level_evening(NO_TIES)
    desk.post(REVEAL, {"do": "start"})
    steps = [("back", 0), ("next", 0), ("next", 0), ("skip", 1), ("back", 5), ("sideways", 4), ("next", "x")]
    reached = []
    for move, seen in steps:
        desk.post(STEP, {"move": move, "seen": seen})
        reached.append(evening.state.tournament.revealed)
    assert reached == [0, 1, 1, 5, 4, 4, 4]


def test_breaking_off_or_a_correction_that_makes_a_tie_gives_nothing_away(desk):
    evening = level_evening(NO_TIES)
    desk.post(REVEAL, {"do": "start"})
    desk.post(STEP, {"move": "skip", "seen": 0})
    evening.enter(evening.match(table=2), "15:2")
    assert named_to_guests() == []
    desk.post(REVEAL, {"do": "break-off"})
    assert named_to_guests() == []


def test_only_the_organiser_reveals(desk, organiser):
    evening = level_evening(NO_TIES)
    desk.post(REVEAL, {"do": "start"})
    helper = Client()
    helper.force_login(logins.add_helper(organiser, "wastl"))
    assert [who.post(STEP, {"move": "next", "seen": 0}).status_code for who in (Client(), helper)] == [
        302,
        403,
    ]
    assert evening.state.tournament.revealed == 0


def test_a_tie_that_was_let_stand_is_no_fault_and_gets_its_report(desk):
    evening = Evening(4, rounds=1, games=1).draw()
    for match in evening.matches():
        evening.enter(match, "15:9")
    before = desk.get(CEREMONY).text
    after = desk.post(f"{CEREMONY}lock/", {"do": "lock", "share": "on"}, follow=True).text
    assert ["Gleichstand entscheiden" in page for page in (before, after)] == [True, False]
    assert ["Den Sieg teilten sich" in page for page in (before, after)] == [False, True]


def test_a_tie_that_was_let_stand_is_revealed_with_each_teams_share(desk):
    evening = level_evening((9, 9))
    for place, money in ((1, 100), (2, 50)):
        desk.post(PRIZES, {"kind": "place", "place": place, "money": money})
    assert "Soll er stehen bleiben" in desk.get(CEREMONY).text
    desk.post("/desk/abend/screen/", {"do": "hold"})
    desk.post(f"{CEREMONY}lock/", {"do": "lock", "share": "on"})
    assert evening.state.tournament.standings_held
    desk.post(REVEAL, {"do": "start"})
    shown = []
    for seen in range(4):
        now = desk.post(STEP, {"move": "next", "seen": seen}, follow=True).context["now"]
        shown.append((now.row.place, [award.prize.money for award in now.awards]))
    assert shown == [(3, []), (3, []), (1, [75]), (1, [75])]
    assert "75" in re.search(r'class="prize">([^<]+)', Client().get("/t/abend/projector/").text)[1]


def test_a_finished_tournament_is_locked_until_reopened(desk):
    evening = level_evening(NO_TIES)
    prize = {"kind": "last", "goods": "Brezn"}
    page = desk.post(f"{CEREMONY}lock/", {"do": "lock"}, follow=True).text
    assert all(f"/{name}" in page for name in ("certificates.pdf", "standings.pdf", "website.html"))
    assert "Der Sieg ging" in page
    assert desk.post(PRIZES, prize).context["form"].non_field_errors()
    desk.post(f"{CEREMONY}lock/", {"do": "reopen"})
    desk.post(PRIZES, prize)
    assert len(evening.state.layout.prizes) == 1
