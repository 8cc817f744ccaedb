import errno
import sqlite3
from contextlib import closing

import pytest
from django.db import connection
from django.db.utils import DatabaseErrorWrapper

from tests.cli.processes import command, finish, free_port, start
from watten_turnier.cli import main as entry
from watten_turnier.cli import score
from watten_turnier.cli.main import main
from watten_turnier.core.problems import Refused


@pytest.fixture
def failing(monkeypatch, capsys):
    """What the user reads when a command's work goes wrong."""

    def run(work):
        monkeypatch.setattr(score, "run", lambda args: work())
        assert main(["score", "15:9"]) == 1
        return capsys.readouterr().err

    return run


def raising(error):
    def work():
        raise error

    return work


def test_help_lists_every_command(capsys):
    assert main(["--help"]) == 0
    assert set(entry.COMMANDS) <= set(capsys.readouterr().out.split())


def test_an_unknown_command_is_named(capsys):
    assert main(["schafkopf"]) == 2
    assert "schafkopf" in capsys.readouterr().err


def test_every_reason_of_a_refusal_gets_a_line(failing):
    assert failing(raising(Refused("Erstens.", "Zweitens."))) == "Erstens.\nZweitens.\n"


def test_messages_are_german_unless_english_is_asked_for(failing, monkeypatch):
    full = raising(OSError(errno.ENOSPC, "No space left on device"))
    assert failing(full).startswith("Die Festplatte ist voll.")
    monkeypatch.setenv("WATTEN_LANGUAGE", "en")
    assert failing(full).startswith("The disk is full.")


def test_an_impossible_file_name_is_not_taken_for_a_closed_pipe(failing):
    impossible = raising(OSError(errno.EINVAL, "Invalid argument", "wer?.csv"))
    assert failing(impossible).startswith("wer?.csv ist hier als Name nicht möglich.")


def test_a_missing_file_is_named(failing, tmp_path):
    missing = tmp_path / "größe.csv"
    assert f"{missing} gibt es nicht" in failing(missing.read_bytes)


@pytest.mark.parametrize(
    ("cause", "preparation"),
    [
        ("gesperrt", "BEGIN EXCLUSIVE"),
        ("schreibgeschützt", "PRAGMA query_only=ON"),
        ("voll", "PRAGMA max_page_count=1"),
    ],
)
def test_a_database_that_cannot_be_written_gets_one_sentence(failing, tmp_path, cause, preparation):
    def work():
        with (
            closing(sqlite3.connect(tmp_path / "db", timeout=0)) as ours,
            closing(sqlite3.connect(tmp_path / "db")) as other,
            DatabaseErrorWrapper(type("SQLite", (), {"Database": sqlite3})()),
        ):
            (other if cause == "gesperrt" else ours).execute(preparation)
            ours.execute("CREATE TABLE results (score)")

    [sentence] = failing(work).splitlines()
    assert cause in sentence


def test_a_damaged_database_is_reported_and_left_alone(tmp_path):
    damaged = tmp_path / "watten.sqlite3"
    damaged.write_bytes(b"Kaffeefleck" * 1000)
    done = command(tmp_path, "password")
    assert done.returncode == 1
    assert done.stderr.startswith(f"The database {damaged} is damaged.")
    assert damaged.read_bytes() == b"Kaffeefleck" * 1000


def test_a_data_folder_that_cannot_be_made_is_named_but_stops_no_command_that_needs_none(tmp_path):
    blocked = tmp_path / "Würfel"
    blocked.touch()
    done = command(blocked, "password")
    assert done.returncode == 1
    assert done.stderr.startswith(f"{blocked} cannot be used")
    assert command(blocked, "score", "15:9").returncode == 0


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs the PostgreSQL driver")
def test_an_unreachable_postgresql_gets_one_line_without_the_password(tmp_path):
    done = command(tmp_path, "password", DATABASE_URL=f"postgres://a:geheim@127.0.0.1:{free_port()}/b")
    [sentence] = done.stderr.splitlines()
    assert sentence.startswith("The database cannot be used")
    assert "geheim" not in sentence


def test_a_closed_pipe_is_quiet(tmp_path):
    with start(tmp_path, "score", "15:9") as process:
        process.stdout.close()
        assert process.stderr.read() == ""


def test_commands_started_together_on_a_new_folder_all_succeed(tmp_path):
    processes = [start(tmp_path / "new", "password") for _ in range(3)]
    assert [(done.returncode, done.stderr) for done in map(finish, processes)] == [(0, "")] * 3
