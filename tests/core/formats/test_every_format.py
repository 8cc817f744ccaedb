import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.formats.base import Entrant
from watten_turnier.core.formats.outline import outline
from watten_turnier.core.ruleset import StageRules

from .evening import changed, decided, drawn, field_of, order, played, withdrawn


@pytest.mark.parametrize("name", FORMATS)
def test_any_field_is_played_to_a_ranking_while_teams_withdraw(name):
    for teams in range(2, 71):
        rng = Random(teams)
        field = field_of(name, teams, rounds=rng.randint(1, 5), group_size=rng.randint(2, 8))
        if name == "tickets":
            owners = [team for team in range(1, teams + 1) for _ in range(rng.randint(1, 3))]
            field = field._replace(
                entrants=tuple(map(Entrant, range(len(owners)), owners)), tables=teams // 3
            )
        play_with_checks(field, rng)


@pytest.mark.parametrize("name", [name for name in FORMATS if "number" in FORMATS[name].seedings])
def test_any_field_is_played_by_number_while_teams_withdraw(name):
    for teams in range(2, 41):
        rng = Random(teams)
        most = min(4, FORMATS[name].most_entries)
        owners = [team for team in range(1, teams + 1) for _ in range(rng.randint(1, most))]
        entrants = tuple(map(Entrant, range(len(owners)), owners))
        play_with_checks(
            field_of(name, 0, seeding="number")._replace(entrants=entrants, tables=teams // 3), rng
        )


def play_with_checks(field, rng):
    format = FORMATS[field.stage.format]
    team_of = {entrant.number: entrant.team for entrant in field.entrants}
    for seed in range(200):
        if format.is_all_drawn(field):
            break
        before = field
        field, draw = drawn(before, seed)
        if seed < 4:
            assert drawn(before, seed)[1] == draw
        active = {entrant.number for entrant in before.active}
        matches = [pairing for pairing in draw.pairings if pairing.second is not None]
        at_tables = [team_of[number] for match in matches for number in match.seated]
        seated = [number for pairing in draw.pairings for number in pairing.seated]
        assert seated
        assert active >= set(seated)
        assert len(at_tables) == len(set(at_tables))
        assert len({match.table for match in matches} - {0}) == len(matches)
        if format.ranks_by_points and not format.has_groups:
            assert set(seated) == active
        field = decided(field, lambda seated: None if rng.random() < 0.03 else rng.choice(seated))
        if rng.random() < 0.3:
            field = withdrawn(field, rng.choice(field.entrants).team)
    assert format.is_all_drawn(field)
    seats = [(pairing.round, number) for pairing in field.history for number in pairing.seated]
    assert len(seats) == len(set(seats))
    assert len({pairing.key for pairing in field.history}) == len(field.history)
    assert {number for _, number in seats} >= {entrant.number for entrant in field.active}
    assert sorted(order(field)) == sorted(team_of)


@pytest.mark.parametrize("name", FORMATS)
def test_a_stage_ends_when_only_one_team_is_left(name):
    field = withdrawn(decided(drawn(field_of(name, 8))[0]), *range(2, 9))
    assert FORMATS[name].is_all_drawn(field)


@pytest.mark.parametrize("name", FORMATS)
def test_a_pinned_team_always_has_its_table(name):
    field = played(changed(field_of(name, 12), table=lambda number: 5 * (number == 1)))
    assert {p.table for p in field.history if 1 in p.seated and p.second is not None} == {5}


def test_two_pins_that_clash_are_told():
    _, draw = drawn(changed(field_of("lot", 2), table=lambda number: number))
    assert [(notice.code, notice.params) for notice in draw.notices] == [
        ("table-pin-clash", {"team": 2, "table": 2})
    ]


@pytest.mark.parametrize("name", [name for name in FORMATS if name != "lives"])  # where luck decides
def test_the_outline_has_the_rounds_that_are_played(name):
    for sides in (2, 3, 9, 20):
        teams = sides * FORMATS[name].side_size
        field = field_of(name, teams)
        assert outline([field.stage], teams, teams, 0, 20)[0].rounds == played(field).rounds_drawn


def test_the_outline_follows_the_field_into_the_finals():
    stages = [
        StageRules(format="groups", group_size=4, games=1),
        StageRules(format="knockout", best_per_group=2),
    ]
    groups, finals = outline(stages, 16, 0, 4, 20)
    assert (*groups[:4], [notice.code for notice in groups.notices]) == (16, 3, 4, 120, ["too-few-tables"])
    assert finals == (8, 3, 4, 180, ())


def test_a_draw_does_not_depend_on_the_process():
    script = (
        "from tests.core.formats.evening import *\n"
        "for name in FORMATS:\n"
        "    print(played(changed(field_of(name, 10, rounds=9), club=lambda n: 'abc'[n % 3])).history)"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[3],
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    )
    assert first == second
    assert len(first.splitlines()) == len(FORMATS)


@pytest.mark.parametrize("name", FORMATS)
def test_whoever_is_knocked_out_is_not_seated_again(name):
    field, out = field_of(name, 13), set()
    while not FORMATS[name].is_all_drawn(field):
        field, draw = drawn(field)
        assert out.isdisjoint(number for pairing in draw.pairings for number in pairing.seated)
        field = decided(field)
        out |= FORMATS[name].knocked_out(field)
