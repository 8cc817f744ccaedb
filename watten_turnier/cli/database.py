"""Brings the data folder and the database up to this release."""

from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.secret_key import secret_key
from watten_turnier.transactions import write_lock

Migrations = set[tuple[str, str]]


def create_data_dir() -> None:
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)


def prepare() -> None:
    """Costs two queries when there is nothing to do."""
    create_data_dir()
    # A new database is opened under the lock only: SQLite does not wait while it switches to WAL.
    if not (settings.DATA_DIR / "secret-key").exists() or not is_current():
        from filelock import FileLock

        with FileLock(settings.DATA_DIR / "prepare.lock"):
            _migrate()
            secret_key(settings.DATA_DIR)


def is_current() -> bool:
    return _applied() == _shipped()


def back_up() -> str:
    """For a program that is about to end. Says what could not be written."""
    from watten_turnier.backups import upkeep

    return upkeep.finish()


def _migrate() -> None:
    from django.core.management import call_command

    applied, shipped = _applied(), _shipped()
    if applied - shipped:
        raise Refused(_("This data comes from a newer release of Watten-Turnier. Install that release."))
    if applied == shipped:
        return
    from watten_turnier.backups import first_release, snapshots

    if any(app == "tournaments" for app, _name in applied):
        snapshots.before_migration()
    with write_lock():
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    first_release.adopt()


def _shipped() -> Migrations:
    """By file name, which spares importing every migration at every start."""
    return {
        (app.label, file.stem)
        for app in apps.get_app_configs()
        for file in Path(app.path, "migrations").glob("[0-9]*.py")
    }


def _applied() -> Migrations:
    with connection.cursor() as cursor:
        if "django_migrations" not in connection.introspection.table_names(cursor):
            return set()
        cursor.execute("SELECT app, name FROM django_migrations")
        return set(cursor.fetchall())
