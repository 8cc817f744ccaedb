import pytest

from tests.evening import Evening, games, refusal
from tests.faults.invariants import picture, read_afresh
from watten_turnier.tournaments.actions import draws
from watten_turnier.tournaments.actions.result_files import import_results
from watten_turnier.tournaments.rows import MatchRow
from watten_turnier.wording import explain

pytestmark = pytest.mark.django_db


def load(evening, text):
    """`1:3-4` is a row: in round 1, no. 3 beats no. 4. Rows count from 1."""
    rows = []
    for line, row in enumerate(text.split(), 1):
        round, first, second = map(int, row.replace(":", "-").split("-"))
        rows.append(MatchRow(round, None, first, second, tuple(games("15:9")), line=line))
    return evening.do(import_results, rows)


@pytest.mark.parametrize(
    ("format", "text", "row"),
    [
        ("lot", "1:1-2 1:3-1", 2),
        ("lot", "1:1-2 1:3-3", 2),
        ("lot", "1:1-2 1:2-1", 2),
        ("lot", "1:1-2 1:3-9", 2),
        ("lot", "1:1-2 1:3-4 3:1-3", 3),
        ("lot", "1:1-2 2:1-3 3:1-4 4:2-3", 4),
        ("knockout", "1:1-2 1:3-4 2:1-4 2:2-3", 3),
        ("knockout", "1:1-2 1:3-4 2:1-3 3:1-2", 4),
        ("tickets", "1:1-2 1:3-4 2:1-4", 3),
        ("tickets", "1:1-2 1:3-4 3:1-3", 3),
    ],
)
def test_a_refusal_names_the_row_and_stores_nothing(format, text, row):
    evening = Evening(4, format=format, games=1)
    before = picture(evening.state)
    reasons = explain(refusal(load, evening, text))
    assert reasons[0].startswith(f"Zeile {row}: ")
    assert all(reason.startswith("Zeile ") for reason in reasons)
    assert picture(read_afresh(evening)) == before


def test_an_open_draft_stays_a_draft_if_the_file_contradicts_it():
    evening = Evening(4, games=1)
    evening.do(draws.draw)
    (one, _), (other, _) = evening.pairs().values()
    for round in (1, 2):
        assert explain(refusal(load, evening, f"{round}:{one}-{other}"))[0].startswith("Zeile 1: ")
    assert evening.state.draft


def test_a_round_can_come_in_two_files():
    evening = Evening(5, games=1)
    assert [notice.params["teams"] for notice in load(evening, "1:1-2")] == [(3, 4, 5)]
    assert load(evening, "1:1-2 1:3-4") == []
    assert evening.pairs() == {1: (1, 2), 2: (3, 4), 0: (5,)}


def test_a_knockout_file_need_not_list_its_byes():
    evening = Evening(6, format="knockout", games=1)
    assert load(evening, "1:3-6 1:4-5 2:1-4 2:2-3 3:4-3 3:2-1") == []
    assert evening.state.is_final
    assert [row.team.number for row in evening.standings[:4]] == [2, 1, 4, 3]


def test_a_file_shows_which_of_two_level_teams_went_on():
    evening = Evening(4, rounds=2, games=1, finals=2)
    (notice,) = load(evening, "1:1-2 1:3-4 2:1-3 2:2-4 3:3-1")
    assert (notice.params["teams"], evening.state.stages[0].deciders) == ((1, 3), [])
    assert [figures[:2] for figures in evening.figures()] == [(1, 3), (2, 1), (3, 2), (4, 4)]


def test_a_typed_file_whose_finalist_has_not_qualified_is_refused():
    evening = Evening(4, rounds=1, games=1, finals=2)
    assert refusal(load, evening, "1:1-2 1:3-4 2:1-4").codes == ["no-free-seat"]


def test_a_ticket_file_sells_the_tickets_that_it_plays():
    evening = Evening(3, format="tickets", games=1)
    load(evening, "1:1-2 1:3-1 2:3-1")
    assert evening.state.is_final
    assert [row.team.number for row in evening.standings[:2]] == [3, 1]


def test_a_team_that_is_not_playing_is_named_once():
    reasons = explain(refusal(load, Evening(4, games=1), "1:1-2 1:3-9 2:9-1 3:2-9"))
    assert reasons == ["Zeile 2: Ein Team mit der Startnummer 9 spielt nicht mit."]


def test_no_more_faults_are_named_than_anybody_would_read():
    reasons = explain(refusal(load, Evening(4), " ".join(f"1:1-{team}" for team in range(10, 60))))
    assert (len(reasons), reasons[-1]) == (21, "Es gibt noch mehr Fehler.")
