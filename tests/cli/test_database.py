import sys

import pytest
from django.core import management
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from watten_turnier.backups import snapshots
from watten_turnier.cli import database
from watten_turnier.core.problems import Refused

pytestmark = pytest.mark.django_db


@pytest.fixture
def steps(monkeypatch):
    taken = []
    monkeypatch.setattr(snapshots, "before_migration", lambda: taken.append("backup"))
    monkeypatch.setattr(management, "call_command", lambda name, **options: taken.append(name))
    return taken


def test_file_names_tell_the_same_migrations_as_django():
    assert database._shipped() == set(MigrationLoader(None).disk_migrations)


def test_a_current_database_costs_two_queries(steps, django_assert_num_queries):
    database.prepare()
    with django_assert_num_queries(2):
        database.prepare()
    assert steps == []


def test_an_older_database_is_backed_up_before_it_is_migrated(steps):
    MigrationRecorder(connection).record_unapplied("sessions", "0001_initial")
    database.prepare()
    assert steps == ["backup", "migrate"]


def test_an_empty_database_needs_no_backup(steps):
    MigrationRecorder(connection).flush()
    database.prepare()
    assert steps == ["migrate"]


def test_a_database_from_a_newer_release_is_refused_untouched(steps):
    MigrationRecorder(connection).record_applied("tournaments", "9999_future")
    with pytest.raises(Refused, match="neueren Version"):
        database.prepare()
    assert steps == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_the_data_folder_and_the_secret_key_are_private(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "new"
    database.prepare()
    assert settings.DATA_DIR.stat().st_mode & 0o777 == 0o700
    assert (settings.DATA_DIR / "secret-key").stat().st_mode & 0o777 == 0o600
