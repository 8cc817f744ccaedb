"""What readers see, and have to read, while somebody writes."""

from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.evening import Evening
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
