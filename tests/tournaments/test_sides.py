"""A side of two entrants, from the draw to the pages, played in a format that exists only here."""

import re

import pytest

from tests.documents.reading import csv_rows, render
from tests.evening import Evening
from tests.phones import Phone, text_of
from watten_turnier.core.formats import FORMATS
from watten_turnier.core.formats.base import Draw, Pairing
from watten_turnier.core.formats.chosen_rounds import ChosenRounds
from watten_turnier.tournaments.actions import by_hand
from watten_turnier.tournaments.queries import replay

pytestmark = pytest.mark.django_db


class FourAtATable(ChosenRounds):
    """The first of each table plays with the third, then with the second."""

    side_size = 2

    def draw(self, field, rng):
        round, numbers = field.rounds_drawn + 1, [entrant.number for entrant in field.active]
        pairings = []
        for slot in range(len(numbers) // 4):
            a, b, c, d = numbers[4 * slot : 4 * slot + 4]
            sides = [[c, a], [b, d]] if round == 1 else [[a, b], [c, d]]
            pairings.append(Pairing.of(round, slot, slot + 1, sides))
        return Draw(tuple(pairings))


@pytest.fixture
def evening(monkeypatch, organiser):
    monkeypatch.setitem(FORMATS, "rotation", FourAtATable())
    return Evening(8, format="rotation", rounds=2, games=1).draw()


def sides(match):
    return [side.number for side in match.sides]


def test_a_side_goes_by_the_numbers_and_names_of_both(evening):
    match, teams = evening.match(table=1), evening.state.teams
    assert sides(match) == ["1+3", "2+4"]
    assert match.sides[0].label == f"{teams[1]} + {teams[3]}"
    assert [match.side_of(teams[number]) for number in (1, 2, 3, 4)] == [0, 1, 0, 1]
    assert match.side_against(teams[4]) is match.sides[0]
    assert (match.is_bye, match.first_dealer) == (False, 1)


def test_each_entrant_is_credited_with_all_that_its_side_earns(evening):
    evening.enter(evening.match(table=1), "15:9")
    evening.draw().enter(evening.match(2, table=1), "15:4")
    tallies = [evening.row(number).tally for number in (1, 2, 3, 4)]
    assert [(each.points, each.scored, each.conceded) for each in tallies] == [
        (40, 30, 13),
        (20, 24, 19),
        (20, 19, 24),
        (0, 13, 30),
    ]
    assert [opponent for opponent, _ in tallies[0].meetings] == [2, 4, 3, 4]


def test_a_draw_of_sides_is_replayed_and_a_swap_moves_one_entrant(evening):
    state = evening.draw().state
    assert [table.is_same for table in replay.compare(state, state.rounds[1], 1)] == [True, True]
    assert evening.do(by_hand.swap, 2, (2, 7)) == []
    assert [sides(match) for match in evening.matches(2)] == [["1+7", "3+4"], ["5+6", "2+8"]]


def test_documents_go_by_sides(evening):
    evening.enter(evening.match(table=1), "15:9")
    state = evening.state
    assert csv_rows(state, "pairings")[1][:4] == ["1", "1", "1+3", "2+4"]
    assert csv_rows(state, "results")[1][:7] == ["1", "1", "1+3", "2+4", "1", "15", "9"]
    seats = csv_rows(state, "seats")[1:5]
    assert [(row[0], row[5]) for row in seats] == [("1", "2+4"), ("2", "1+3"), ("3", "2+4"), ("4", "1+3")]
    assert "Nr. 6+8" in render(state, "sheets", "html").decode()


def test_either_partner_speaks_for_the_side(evening, desk):
    teams = evening.state.teams
    reporter, opponent = Phone(teams[1]), Phone(teams[4])
    assert "gegen 2+4" in reporter.text
    assert "Nr. 1+3 gegen Nr. 2+4: 15:9" in text_of(reporter.report(evening.match(table=1), "15:9"))
    assert not evening.match(table=1).is_final
    opponent.post(evening.match(table=1), action="confirm")
    match = evening.match(table=1)
    assert (match.is_final, match.winning_side.number) == (True, "1+3")
    assert "Nr. 1+3 gegen Nr. 2+4" in text_of(desk.get("/desk/abend/log/"))


@pytest.mark.parametrize("page", ["/t/abend/", "/desk/abend/results/", "/desk/abend/draw/"])
def test_pages_go_by_sides(evening, desk, page):
    names = re.escape(evening.match(table=2).sides[0].label)
    assert re.search(rf"5\+7 ?{names}", text_of(desk.get(page, follow=True)))
