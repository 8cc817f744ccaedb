"""Whatever happened on an evening, its exported teams and results can be imported again."""

from contextlib import suppress
from random import Random

import pytest

from tests.documents.reading import csv_rows, render
from tests.evening import Evening
from tests.faults import invariants
from tests.faults.walk import STEPS, Walk
from watten_turnier.core.formats import FORMATS
from watten_turnier.core.problems import Refused
from watten_turnier.imports import results, teams
from watten_turnier.tournaments.actions import late_changes, rulings
from watten_turnier.tournaments.actions.result_files import import_results
from watten_turnier.tournaments.actions.team_lists import import_teams
from watten_turnier.tournaments.models import Decider

pytestmark = pytest.mark.django_db
WITH_FINALS = [name for name, format in FORMATS.items() if not format.why_nothing_follows]


class UncheckedWalk(Walk):
    """The random evenings check every step. Here only the end matters."""

    do = Evening.do


def imported(evening):
    again = Evening(0, rules=evening.state.rules, slug="import")
    again.do(import_teams, teams.from_file(render(evening.state, "teams", "csv")).teams)
    return again, again.do(import_results, results.from_file(render(evening.state, "results", "csv")))


def games_of(evening):
    """Round, teams and score."""
    return sorted((row[0], *row[2:7]) for row in csv_rows(evening.state, "results")[1:] if row[3])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("format", WITH_FINALS)
def test_a_random_evening_with_finals_comes_back_with_no_decider_made_up(format, seed):
    rng = Random(seed)
    walk = UncheckedWalk(rng.choice([5, 7, 9]), format=format, games=1, finals=4)
    for _ in range(20):
        with suppress(Refused):
            getattr(walk, rng.choice(STEPS))(Random(rng.random()))
    invariants.play_to_the_end(walk)
    again, _notices = imported(walk)
    assert games_of(again) == games_of(walk)
    assert not Decider.objects.filter(stage__tournament=again.tournament).exists()


def test_finals_that_a_deduction_decided_come_back_with_a_notice():
    evening = Evening(6, rounds=2, games=1, finals=2).play(until=2)
    evening.do(rulings.deduct, evening.standings[0].team.number, 100, "Spicken")
    again, notices = imported(evening.play())
    assert [notice.code for notice in notices] == ["gone-on-by-file"]
    assert again.state.is_final
    assert again.figures()[:2] == evening.figures()[:2]


@pytest.mark.parametrize(
    "scores", [("15:9", "15:9", "15:9"), ("15:9", "15:7", "15:4")], ids=["tie at the line", "no tie"]
)
def test_finals_with_fewer_teams_than_planned_come_back(scores):
    """The file does not say that the others had gone home."""
    evening = Evening(6, rounds=1, games=1, finals=4).draw()
    for match, score in zip(evening.matches(), scores, strict=True):
        evening.enter(match, score)
    for row in evening.standings[1:-1]:
        evening.do(late_changes.withdraw, row.team.number)
    again, notices = imported(evening.play())
    assert [notice.code for notice in notices] == ["gone-on-by-file"]
    assert games_of(again) == games_of(evening)
    assert again.state.is_final
