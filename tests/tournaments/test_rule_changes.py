import pytest

from tests.evening import Evening
from watten_turnier.core.games import Game
from watten_turnier.core.problems import Refused
from watten_turnier.core.slate import Entry
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.actions import results
from watten_turnier.tournaments.actions.rules import change_rules
from watten_turnier.wording import explain


@pytest.fixture
def evening(db):
    return Evening(4, rounds=2, games=1).draw()


def change(evening, **sections):
    values = evening.state.rules.model_dump()
    for section, settings in sections.items():
        values[section] |= settings
    evening.do(change_rules, rulesets.validated(values))


def decide(evening, game):
    evening.do(results.decide, evening.match(table=1).id, [game], seen=0)


def points(evening):
    return [row.tally.points for row in evening.standings[:2]]


def test_new_points_rescore_stored_results(evening):
    decide(evening, Game((15, 9)))
    change(evening, points={"win": 25, "loser-keeps-score": True})
    assert points(evening) == [25, 9]


def test_a_score_written_as_points_stays_the_score_it_was_read_as(evening):
    decide(evening, Game((20, 9)))
    change(evening, points={"win": 30})
    assert evening.match(table=1).games[0].score == (15, 9)
    assert points(evening) == [30, 0]


def test_a_preview_leaves_nothing_behind(evening):
    decide(evening, Game((15, 9)))
    before = evening.state
    tried = evening.preview(change_rules, rulesets.shaped(rulesets.shipped()["preiswatten-summe"], games=1))
    assert tried.after.rules.points.loser_keeps_score
    assert (evening.state.revision, evening.state.rules) == (before.revision, before.rules)


@pytest.mark.parametrize(
    ("game", "sections"),
    [
        (Game((15, 9)), {"game": {"target": 18}}),
        (Game((15, 9), penalties=(Entry(0, "misdeal"),)), {"penalties": {"misdeal": 0}}),
        (Game(slate=(Entry(1, "misdeal"), *[Entry(0, 2)] * 7)), {"penalties": {"misdeal": 3}}),
    ],
)
def test_rules_under_which_a_stored_game_cannot_stand_are_refused(evening, game, sections):
    decide(evening, game)
    before = evening.state.rules
    with pytest.raises(Refused) as refused:
        change(evening, **sections)
    assert "Tisch 1" in explain(refused.value)[0]
    assert evening.state.rules == before


@pytest.mark.parametrize("shape", [{"format": "swiss"}, {"games": 3}])
def test_a_shape_that_contradicts_what_was_played_is_refused(evening, shape):
    decide(evening, Game((15, 9)))
    with pytest.raises(Refused):
        evening.do(change_rules, rulesets.shaped(evening.state.rules, **shape))
