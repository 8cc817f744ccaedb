"""The real database file is made full, locked and read-only."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from django.db import connection

from tests.evening import Evening
from tests.faults.invariants import picture, read_afresh
from watten_turnier.cli.main import main

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="These are faults of the laptop's file"),
]


@contextmanager
def pragma(name, value):
    database = connection.connection
    (before,) = database.execute(f"PRAGMA {name}").fetchone()
    database.execute(f"PRAGMA {name} = {value}")
    try:
        yield
    finally:
        database.execute(f"PRAGMA {name} = {before}")


@contextmanager
def full():
    """The log entry, which an action writes last, needs more pages than are left."""
    database = connection.connection
    database.executescript(
        """
        CREATE TABLE ballast (load);
        CREATE TRIGGER weigh AFTER INSERT ON tournaments_logentry
        BEGIN INSERT INTO ballast VALUES (zeroblob(100000000)); END;
        """
    )
    try:
        with pragma("max_page_count", 1):  # which means the present size
            yield
    finally:
        database.executescript("DROP TRIGGER weigh; DROP TABLE ballast")


@contextmanager
def locked():
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other, pragma("busy_timeout", 1):
        other.execute("BEGIN IMMEDIATE")
        yield


def read_only():
    return pragma("query_only", 1)


faults = pytest.mark.parametrize(
    ("fault", "cause"), [(full, "ist voll"), (locked, "gesperrt"), (read_only, "schreibgeschützt")]
)


@pytest.fixture
def evening(organiser):
    return Evening(6, games=1).play(until=1).draw()


@faults
def test_a_page_names_the_cause_loses_nothing_and_works_once_it_is_gone(desk, evening, fault, cause):
    def save():
        return desk.post(f"/desk/abend/results/{evening.match(2, table=1).key}/", {"seen": 0, "g1_1": 9})

    before = picture(evening.state)
    with fault():
        assert desk.get("/desk/abend/standings/").status_code == 200
        answer = save()
    assert answer.status_code == 503
    assert cause in answer.text
    assert picture(evening.state) == picture(read_afresh(evening)) == before
    assert save().status_code == 302
    assert evening.match(2, table=1).games[0].score == (15, 9)


@faults
def test_a_command_names_the_cause_loses_nothing_and_works_once_it_is_gone(evening, capsys, fault, cause):
    before = picture(evening.state)
    with fault():
        assert main(["draw", "abend"]) == 1
    (sentence,) = capsys.readouterr().err.splitlines()
    assert cause in sentence
    assert picture(evening.state) == picture(read_afresh(evening)) == before
    assert main(["draw", "abend"]) == 0
    assert len(evening.state.rounds) == 3
