"""Changing partners, from the desk to the players' phones, their paper and the files."""

import pytest

from tests.documents.reading import csv_rows, render
from tests.evening import Evening, refusal, renew
from tests.phones import Phone, text_of
from watten_turnier.core.problems import Refused
from watten_turnier.imports import results as result_files
from watten_turnier.tournaments import demo, rulesets, state
from watten_turnier.tournaments.actions import by_hand, draws, late_changes, rules
from watten_turnier.tournaments.actions.result_files import import_results
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.wording import press

pytestmark = pytest.mark.django_db
HEADINGS = "Runde;Tisch;Team 1;Team 2;Spiel;Punkte 1;Punkte 2\n"


def players(count):
    evening = Evening(0, format="partners", games=1)
    evening.add(*(TeamRow((f"Eichel {number}",)) for number in range(1, count + 1)))
    return evening


def seated(count):
    """1 and 2 against 3 and 4, and so on."""
    evening = players(count)
    evening.do(by_hand.enter_lot, range(1, count + 1), number=1)
    evening.do(draws.publish, 1)
    return evening


def sides(evening):
    return [[side.number for side in match.sides] for match in evening.matches()]


def imported(evening, rows):
    evening.do(import_results, result_files.from_file((HEADINGS + rows).encode()))


def test_a_table_takes_four(organiser):
    assert [problem.code for problem in refusal(players(3).draw).problems] == ["too-few-players"]


def test_phone_card_list_and_projector_say_table_and_partner(client, organiser):
    evening = seated(9)
    assert "Tisch 2 mit 6 Eichel 6 gegen 7+8" in Phone(evening.state.teams[5]).text
    cards = render(evening.state, "cards", "html").decode()
    assert "R1: Tisch 2 mit Nr. 6" in cards
    assert "R1: Freilos" in cards
    assert csv_rows(evening.state, "seats")[5][:6] == ["5", "Eichel 5", "2", "6", "Eichel 6", "7+8"]
    assert "Freilos" in render(evening.state, "seats", "html").decode()
    assert "2 mit 6" in client.get("/t/abend/projector/").text


@pytest.mark.parametrize(("format", "team_size"), [("partners", 2), ("lot", 1)])
def test_whoever_enters_alone_is_called_a_player(desk, format, team_size):
    evening = Evening(4, format=format).play(until=1)
    renew(evening.tournament, team_size=team_size)
    assert "Nr. Spieler" in text_of(desk.get("/desk/abend/standings/"))
    assert "Übersicht Spieler Auslosung" in text_of(page := desk.get("/desk/abend/teams/"))
    assert "second" not in page.context["form"].fields
    for name in ("standings", "seats", "pairings", "teams"):
        assert ">Spieler</th>" in render(evening.state, name, "html").decode()
    assert "4 Spieler" in press.report(evening.state)
    assert "Spieler 3</h1>" in render(evening.state, "cards", "html").decode()


def test_stand_ins_fill_the_last_table(desk):
    evening = players(5)
    assert "Mit Springern auslosen" in desk.get("/desk/abend/draw/").text
    desk.post("/desk/abend/draw/1/draw/", {"stand_in": ""})
    assert [len(match.teams) for match in evening.matches()] == [4, 4]


def test_a_player_leaves_and_a_late_one_fills_the_table_again(organiser):
    evening = seated(8)
    renew(evening.tournament, printed_address="http://laptop.test/")
    evening.do(late_changes.withdraw, 2)
    assert sides(evening) == [["5+6", "7+8"], [1], [3], [4]]
    before = evening.state
    evening.add(TeamRow(("Spät",)))
    assert sides(evening) == [["1+3", "4+9"], ["5+6", "7+8"]]
    assert evening.match(table=2).code in before.layout.by_code
    assert {1, 3, 4} <= set(evening.preview(late_changes.withdraw, 9).reprint.teams)


def test_a_swap_within_a_table_changes_the_partners_and_a_repeated_one_is_told(organiser):
    evening = seated(4)
    evening.do(by_hand.enter_lot, [1, 3, 2, 4], number=2)
    assert [problem.code for problem in refusal(evening.do, by_hand.swap, 1, (1, 2)).problems] == [
        "same-table"
    ]
    assert [problem.code for problem in evening.do(by_hand.swap, 1, (2, 3))] == ["partner-again"]
    assert sides(evening) == [["1+3", "2+4"]]


def test_a_file_may_name_sides_and_partners_in_any_order(organiser):
    evening = seated(5)
    imported(evening, "1;1;4+3;2 + 1;1;15;9\n2;1;5+1;2+3;1;15;2\n")
    assert [evening.row(number).tally.points for number in range(1, 6)] == [20, 0, 20, 40, 40]


@pytest.mark.parametrize(
    "row", ["1;1;1;3", "1;1;1+2;3", "1;1;1+1;3+4", "1;1;1+2;2+3", "1;1;1+3;2+4", "1;1;1+2;3+9"]
)
def test_a_row_that_is_no_table_of_this_round_is_refused(organiser, row):
    evening = seated(4)
    with pytest.raises(Refused):
        imported(evening, f"{row};1;15;9\n")
    assert not evening.state.has_results


def test_fixed_teams_take_no_sides_of_two(organiser):
    refused = refusal(imported, Evening(4, games=1), "1;1;1+2;3+4;1;15;9\n")
    assert [problem.code for problem in refused.problems] == ["side-is-one"]


def test_the_demo_enters_single_players():
    rules = rulesets.shaped(rulesets.shipped()["preiswatten"], format="partners")
    played = state.current(demo.create("abend", rules, team_count=10, seed=1))
    assert (played.is_final, [len(team.players) for team in played.teams.values()]) == (True, [1] * 10)


def test_a_player_pays_the_whole_fee_of_an_entry(organiser):
    evening = players(4)
    renew(evening.tournament, fee=10)
    assert [account.owed for account in fees.accounts(evening.state).values()] == [10] * 4


def test_the_draw_warns_of_entries_with_two_names(desk):
    Evening(4, format="partners")
    assert "zwei Namen" in desk.get("/desk/abend/draw/").text


def test_partners_cannot_change_while_pairs_are_entered():
    evening = Evening(4)
    changing = rulesets.shaped(evening.state.rules, format="partners")
    assert refusal(evening.do, rules.change_rules, changing).reasons[0].code == "pair-among-singles"
    assert not evening.state.changes_partners
