"""These run on SQLite and on PostgreSQL."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier, Event

import pytest
from django.db import connection

from tests.cli.processes import finish, start
from tests.evening import Evening, games
from tests.faults.invariants import picture, read_afresh
from watten_turnier import paths
from watten_turnier.core.problems import Refused
from watten_turnier.core.results import Source
from watten_turnier.tournaments.actions import draws, late_changes, results
from watten_turnier.tournaments.queries.standings import standings
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*jobs):
    """Each in a thread with a connection of its own. Gives what each returned, or its refusal."""
    ready = Barrier(len(jobs))

    def run(job):
        ready.wait()
        try:
            return job()
        except Refused as refused:
            return refused
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_draws_at_once_give_one():
    evening = Evening(9)
    assert at_once(*[partial(evening.do, draws.draw, number=1, publish=True)] * 4) == [None] * 4
    assert (len(evening.state.rounds), len(evening.state.matches)) == (1, 5)


def test_teams_added_at_once_get_different_numbers():
    evening = Evening(0)
    added = at_once(*(partial(evening.add, TeamRow((f"Gras {n}",))) for n in range(6)))
    assert sorted(team.number for (team,) in added) == [1, 2, 3, 4, 5, 6]


def test_both_sides_of_many_tables_report_at_once_and_all_is_stored():
    evening = Evening(26, games=1).draw()
    report = partial(evening.do, results.report, seen=0)
    at_once(
        *(
            partial(report, match.id, card, games(f"15:{match.table + 1}"), token=f"{match.id}{card}")
            for match in evening.matches()
            for card in (Source.FIRST, Source.SECOND)
        )
    )
    assert [(m.is_final, m.games[0].score) for m in evening.matches()] == [
        (True, (15, lost)) for lost in range(2, 15)
    ]
    assert picture(evening.state) == picture(read_afresh(evening))


def test_of_two_desks_with_different_scores_one_is_told():
    evening = Evening(4, games=1).draw()
    decide = partial(evening.do, results.decide, evening.match(table=1).id, seen=0)
    answers = at_once(partial(decide, games("15:2")), partial(decide, games("2:15")))
    (stored,) = (answer for answer in answers if not isinstance(answer, Refused))
    assert evening.match(table=1).games == stored.games


def test_readers_see_neither_half_a_draw_nor_a_preview():
    evening, is_over = Evening(12, games=1), Event()

    def write():
        try:
            for number in (1, 2, 3):
                evening.draw().do(draws.take_back, number)
                evening.draw(seed=2)
                evening.preview(late_changes.withdraw, 1)
                for match in evening.matches(number):
                    evening.enter(match, "15:9")
        finally:
            is_over.set()

    def read():
        while not is_over.wait(0.002):
            for state in (evening.state, read_afresh(evening)):
                assert len(state.active_teams) == len(standings(state)) == 12
                for round_ in state.rounds:
                    assert [len(match.teams) for match in state.matches_in(round_)] == [2] * 6

    assert at_once(write, read, read) == [None] * 3
    assert sum(row.tally.wins for row in evening.standings) == 18


def test_other_processes_share_the_database(tmp_path):
    evening = Evening(8, rounds=2, games=1)
    assert not evening.state.rounds
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        (tmp_path / "shared_settings.py").write_text(
            f"from watten_turnier.settings import *\nDATABASES['default']['NAME'] = {str(name)!r}\n", "utf-8"
        )
        shared = {"DJANGO_SETTINGS_MODULE": "shared_settings"}
        shared["PYTHONPATH"] = os.pathsep.join([str(tmp_path), str(paths.PACKAGE.parent)])
    else:
        shared = {"DATABASE_URL": f"{os.environ['DATABASE_URL'].rpartition('/')[0]}/{name}"}
    others = [start(tmp_path, "draw", evening.slug, **shared) for _ in range(3)]
    assert sorted(finish(other).stderr for other in others) == ["", "", "All rounds have been drawn.\n"]
    assert len({frozenset(match.teams) for match in evening.state.matches.values()}) == 8
