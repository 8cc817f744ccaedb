from itertools import cycle
from random import Random

import pytest
from django.utils import translation

from tests.documents.reading import render
from tests.evening import Evening
from watten_turnier.core.formats import FORMATS
from watten_turnier.core.games import Game, Kind, walkover
from watten_turnier.core.slate import Entry
from watten_turnier.imports import results as result_files
from watten_turnier.imports import teams as team_files
from watten_turnier.tournaments import demo, rulesets
from watten_turnier.tournaments.actions import results, tickets
from watten_turnier.tournaments.actions.result_files import import_results
from watten_turnier.tournaments.actions.team_lists import import_teams
from watten_turnier.tournaments.rows import TeamRow

from .reading import csv_rows

pytestmark = pytest.mark.django_db
ODD_GAMES = [Game((8, 11), Kind.CLOCK), Game((15, 6), penalties=(Entry(0, "misdeal"),)), walkover(0)]
SHAPES = [*({"format": name} for name in FORMATS), {"format": "lot", "finals": 4}]
WAYS = [("csv", "de"), ("xlsx", "en"), ("xlsx", "de"), ("csv", "en")]


def played(shape):
    evening = Evening(0, **shape)
    invented = demo.invent_teams(10, Random(3), with_tickets=evening.state.sells_tickets)
    evening.add(TeamRow(("=1+1", "<b>Größl</b>"), 20, "'s Kleeblatt", tags=("Damen", "Au")), *invented)
    evening.do(tickets.close_sale)
    evening.draw()
    return evening


def copy_of(evening, kind, **shape):
    copy = Evening(0, slug="kopie", **shape)
    games = "standings" if kind == "xlsx" else "results"
    copy.do(import_teams, team_files.from_file(render(evening.state, "teams", kind)).teams)
    copy.do(import_results, result_files.from_file(render(evening.state, games, kind)))
    return copy


@pytest.mark.parametrize(("shape", "way"), list(zip(SHAPES, cycle(WAYS), strict=False)), ids=str)
def test_exported_teams_and_results_import_to_the_same_standings(shape, way):
    kind, language = way
    evening = played(shape)
    evening.do(results.decide, evening.state.unsettled[0].id, ODD_GAMES, seen=0)
    evening.play()
    with translation.override(language):
        copy = copy_of(evening, kind, **shape)
    assert copy.state.is_final
    assert any(match.games == tuple(ODD_GAMES) for match in copy.state.matches.values())
    for name in ("standings", "results", "teams"):
        assert csv_rows(copy.state, name) == csv_rows(evening.state, name)


def test_a_zruckschneider_and_a_double_walkover_survive():
    usual = rulesets.shipped()["preiswatten"]
    rules = usual.model_copy(update={"points": usual.points.model_copy(update={"zruckschneider": 5})})
    evening = played({"rules": rules})
    first, second, *_others = evening.state.unsettled
    comeback = Game((15, 12), comeback=True)
    evening.do(results.decide, first.id, [comeback] * 3, seen=0)
    evening.do(results.decide, second.id, [walkover(0, 1)] * 3, seen=0)
    evening.play(until=1)
    assert "Zruckschneider" in csv_rows(evening.state, "results")[0]
    copy = copy_of(evening, "csv", rules=rules)
    assert csv_rows(copy.state, "standings") == csv_rows(evening.state, "standings")
