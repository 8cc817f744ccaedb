"""The clock ends a match before its last game."""

import pytest

from tests.evening import Evening
from tests.phones import Phone, text_of
from watten_turnier.imports.results import from_file

pytestmark = pytest.mark.django_db


def reported(evening, *scores, **fields):
    match = evening.draw().match(table=1)
    return text_of(Phone(match).report(match, *scores, **fields))


def test_a_match_stopped_in_game_two_is_reported_and_game_three_counts_for_nobody():
    evening = Evening(4)
    assert "15:9, 4:7 nach Zeit, 0:0 nicht begonnen" in reported(evening, "15:9", "4:7", g2_kind="clock")
    match = evening.match(table=1)
    assert match.is_reported
    assert match.is_complete
    assert [(worth.points, worth.scored, worth.conceded, worth.games) for worth in match.worth] == [
        (20, 19, 16, 2),
        (20, 16, 19, 2),
    ]
    assert Phone(match.teams[0]).post(match, action="confirm").status_code == 200


def test_the_results_file_carries_a_game_that_was_not_begun(desk):
    evening = Evening(4)
    reported(evening, "15:9", "4:7", g2_kind="clock")
    [row] = from_file(desk.get("/desk/abend/print/results.csv").getvalue())
    assert row.games == evening.match(table=1).games


def test_the_time_may_run_out_between_two_games():
    evening = Evening(4)
    reported(evening, "15:9", g2_kind="not-begun")
    assert evening.match(table=1).winning_side is evening.match(table=1).sides[0]


@pytest.mark.parametrize(
    ("shape", "scores", "fields", "reason"),
    [
        ({}, (), {"g1_kind": "not-begun"}, "nur die letzten Spiele"),
        ({}, ("15:9", ":", "15:9"), {"g2_kind": "not-begun"}, "nur die letzten Spiele"),
        ({}, ("15:9", "15:9"), {"g2_kind": "not-begun"}, "hat keinen Stand"),
        ({"format": "knockout", "games": 3}, ("15:9", "4:7"), {"g2_kind": "clock"}, "einen Sieger"),
    ],
)
def test_what_cannot_be_left_out_is_refused(shape, scores, fields, reason):
    evening = Evening(4, **shape)
    assert reason in reported(evening, *scores, **fields)
    assert not evening.state.has_results
