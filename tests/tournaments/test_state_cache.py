"""What readers see, and have to read, while somebody writes."""

import gc
from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.evening import BY, Evening
from watten_turnier.core.ranking import Tally
from watten_turnier.tournaments.actions import door, rulings
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.models import Match, Seat
from watten_turnier.tournaments.state import MatchInfo, TeamInfo
from watten_turnier.transactions import writing

pytestmark = pytest.mark.django_db(transaction=True)


def as_a_phone(evening):
    """Whether it sees a result, and how many queries that takes on a connection of its own."""

    def look():
        with CaptureQueriesContext(connection) as queries:
            has_results = evening.state.has_results
        connection.close()
        return has_results, len(queries)

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(look).result()


def test_a_phone_reads_nothing_anew_during_a_commit_or_after_it():
    evening = Evening(6).draw()
    match = evening.match(table=1)
    with writing():
        evening.enter(match, "15:9")
        assert as_a_phone(evening) == (False, 1)
    assert as_a_phone(evening) == (True, 1)


def test_what_many_ask_for_at_once_is_worked_out_once():
    state, rankings = Evening(4).state, []

    def rank():
        sleep(0.05)
        rankings.append(object())
        return rankings[-1]

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: state.remember("ranking", rank), range(4)))
    assert answers == 4 * rankings


def test_a_draw_and_its_results_leave_the_earlier_rounds_alone():
    evening = Evening(6).play(until=2)
    earlier = evening.state.plays
    evening.play()
    assert len(evening.state.plays) == 3
    assert evening.state.plays[:2] == earlier


def test_a_match_that_comes_back_under_its_old_id_is_read():
    evening = Evening(6).play(until=1).draw()
    first = evening.match(table=1).id
    row, seats = Match.objects.get(pk=first), list(Seat.objects.filter(match=first))
    with changing(evening.tournament, BY):
        Match.objects.filter(pk=first).delete()
    with changing(evening.tournament, BY):
        row.save(force_insert=True)
        Seat.objects.bulk_create(seats)
    assert first in evening.state.matches


def test_an_old_state_and_its_standings_are_freed_without_the_garbage_collector():
    """It would stop the whole server for a fifth of a second after every ten results of a large field."""
    evening = Evening(6).play(until=1).draw()
    gc.collect()
    gc.disable()
    try:
        for number in (1, 2, 3):
            assert evening.standings
            evening.do(rulings.deduct, number, 1, "Lärm")
            evening.do(door.check_in, number, present=True)
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        assert not {Tally, MatchInfo, TeamInfo} & set(map(type, gc.garbage))
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
        gc.enable()
