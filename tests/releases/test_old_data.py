"""Each folder here holds a database and a backup that a release made, and what it showed of them.

None of its files is ever written again. 1.0.0 has eight small tournaments, finished or in mid-play, in every
format. Among them are finals, deductions, a withdrawal, a disqualification, a stand-in, payments, prizes, a
decider, a replaced card, a dispute and a helper. 2.0.0 adds lives, changing partners, clubs, a cash book, a
series, and next year's copy with invited teams and a sign-up.
"""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection

from tests.cli.processes import command, start
from tests.releases.reading import shown
from watten_turnier.cli.main import main

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/shown.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    found = json.loads((release / "shown.json").read_text(encoding="utf-8"))
    if release.name == "1.0.0":
        # It listed a ticket a level too low until that was called. The first eight have won twice.
        standings = found["lose"]["lists"]["standings"]
        standings[1:9] = [row.rpartition(";")[0] + ";3" for row in standings[1:9]]
    return found


def assert_same(found, expected):
    """Part by part, so that a failure is short enough to read."""
    assert found.keys() == expected.keys()
    for slug, parts in expected.items():
        for part, content in parts.items():
            assert found[slug][part] == content, (slug, part)


def assert_everybody_is_in_the_register(cursor):
    """And nobody stands for two players of one tournament."""
    cursor.execute(
        "SELECT person_id, tournament_id FROM tournaments_player JOIN tournaments_team t ON t.id = team_id"
    )
    players = cursor.fetchall()
    assert len({(person, tournament) for person, tournament in players if person}) == len(players) > 0


def test_a_database_is_upgraded_with_its_lists_codes_draws_and_logins(release, expected, tmp_path):
    (tmp_path / "watten.sqlite3").write_bytes(gzip.decompress((release / "watten.sqlite3.gz").read_bytes()))
    # Any command upgrades the database first.
    first = command(tmp_path, "export", "los", "standings", "-")
    assert first.returncode == 0, first.stderr

    with start(tmp_path, program=[sys.executable, "-m", "tests.releases.reading"]) as reader:
        output, errors = reader.communicate(json.dumps(expected), timeout=120)
    assert reader.returncode == 0, errors
    found = json.loads(output)
    assert_same(found["shown"], expected)
    assert found["doors"] == {"turnierleitung": [200, 200], "kasse": [200, 403]}
    with closing(sqlite3.connect(tmp_path / "watten.sqlite3")) as database:
        assert_everybody_is_in_the_register(database.cursor())


@pytest.mark.django_db(transaction=True)
def test_a_backup_restores_with_its_lists_codes_and_draws(release, expected, client):
    assert main(["restore", str(release / "backup.watten")]) == 0
    assert_same(shown(expected), expected)
    assert_everybody_is_in_the_register(connection.cursor())
    printed = expected["los"]["printed"]
    for code in (*printed["cards"], *printed["sheets"]["3"]):
        assert client.get(f"/c/{code}", follow=True).status_code == 200, code
