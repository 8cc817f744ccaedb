import errno
import gzip
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.operations import RemoveField
from django.utils import timezone

from tests.evening import Evening
from watten_turnier import disk
from watten_turnier.backups import export, file, shelf, status, upkeep
from watten_turnier.backups.snapshots import BETWEEN_TIMED, before_migration
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments import demo, rulesets
from watten_turnier.tournaments.actions import teams, tournaments
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.transactions import writing

from .backup_aids import fill_the_disk, reasons, restore_bytes, snapshots, table_of

pytestmark = pytest.mark.django_db(transaction=True)
WON = ("15:4", "15:2", "15:3")


def newest(table):
    return file.load(snapshots()[0].path).tournaments[0][table]


def test_a_snapshot_comes_before_the_draw_and_after_the_round_but_not_with_every_result():
    evening = Evening(6).draw()
    assert (reasons(), newest("match")) == (["draw"], [])
    for match in evening.matches():
        evening.enter(match, *WON)
    assert (reasons(), len(newest("resultevent"))) == (["draw", "round"], 3)


@pytest.mark.parametrize("is_damaged", [False, True])
def test_the_snapshot_before_a_draw_is_whole_whatever_has_become_of_the_one_after_the_round(is_damaged):
    evening = Evening(6).play(until=1)
    after_round = snapshots()[0]
    content = file.load(after_round.path).tournaments
    if is_damaged:
        after_round.path.write_bytes(after_round.path.read_bytes()[:-20])
    evening.draw()
    assert reasons()[-2:] == ["round", "draw"]
    assert file.load(snapshots()[0].path).tournaments == content


def test_every_change_is_saved_and_one_is_kept_every_few_minutes(monkeypatch):
    evening = Evening(12).draw()
    for match in evening.matches()[:4]:
        evening.enter(match, *WON)
        upkeep.catch_up()
    assert (reasons(), len(newest("resultevent"))) == (["draw", "latest", "latest", "latest"], 4)
    later = timezone.now() + BETWEEN_TIMED
    monkeypatch.setattr(timezone, "now", lambda: later)
    evening.enter(evening.matches()[4], *WON)
    upkeep.catch_up()
    assert (reasons()[-1], len(newest("resultevent"))) == ("timer", 5)


def test_the_worker_saves_what_has_changed_and_only_that():
    evening = Evening(2)
    upkeep.catch_up()
    upkeep.catch_up()
    evening.add(TeamRow(("An der", "Tür")))
    upkeep.catch_up()
    assert (reasons(), len(newest("team"))) == (["timer", "latest"], 3)


def test_work_that_is_rolled_back_leaves_no_snapshot():
    evening = Evening(6)

    def try_things():
        evening.add(TeamRow(("Nie", "Dagewesen")))
        evening.do(teams.remove_team, 1)
        evening.play(until=1)

    with writing():
        try_things()
        transaction.set_rollback(True)
    with pytest.raises(Refused):
        restore_bytes(export.everything()[:-3])
    assert reasons() == []


def test_many_rounds_in_one_transaction_are_captured_at_its_start_and_end():
    demo.create("lang", rulesets.shaped(rulesets.shipped()["preiswatten"], rounds=5), team_count=8, seed=1)
    assert (reasons(), len(newest("round"))) == (["draw", "round"], 5)


def test_a_deleted_tournament_comes_back_and_a_restore_can_be_undone():
    evening = Evening(4).play(until=1)
    table, earliest = table_of(evening), snapshots()[-1]
    evening.do(tournaments.delete, "Probeabend")
    restore_bytes(snapshots()[0].path.read_bytes())
    assert table_of(evening) == table
    restore_bytes(earliest.path.read_bytes())
    assert not evening.state.rounds
    restore_bytes(next(entry for entry in snapshots() if entry.reason == "restore").path.read_bytes())
    assert table_of(evening) == table


def test_on_a_full_disk_play_goes_on_but_nothing_is_deleted_or_replaced(monkeypatch):
    evening, data = Evening(4), export.everything()
    with monkeypatch.context() as disk:
        fill_the_disk(disk)
        evening.play(until=1)
        with pytest.raises(Refused, match="keine Sicherung"):
            evening.do(tournaments.delete, "Probeabend")
        with pytest.raises(Refused, match="keine Sicherung"):
            restore_bytes(data)
    assert evening.state.has_results
    assert not list(shelf.local_root().glob("*/*/*"))
    assert "nicht geklappt" in status.warnings()[0]
    upkeep.catch_up()
    assert (reasons(), status.warnings()) == (["timer"], [])


def test_the_snapshot_before_a_migration_reads_the_old_schema(monkeypatch):
    Evening(4).draw()
    today = MigrationLoader(connection).project_state()
    older, step = today.clone(), RemoveField("team", "present")
    step.state_forwards("tournaments", older)
    monkeypatch.setattr(MigrationLoader, "project_state", lambda *_: older)
    with connection.schema_editor() as editor:
        step.database_forwards("tournaments", editor, today, older)
    try:
        before_migration()
    finally:
        with connection.schema_editor() as editor:
            step.database_backwards("tournaments", editor, older, today)
    assert reasons()[-1] == "migration"
    assert b'"present"' not in gzip.decompress(snapshots()[0].path.read_bytes())
    assert len(restore_bytes(snapshots()[0].path.read_bytes())[0].after.matches) == 2


def test_thinning_keeps_the_last_of_each_reason_and_of_each_hour():
    end = datetime(2027, 3, 19, 23, 59, tzinfo=UTC)
    timed = [shelf.Snapshot(end - timedelta(minutes=2 * n), "timer", "", Path()) for n in range(3000)]
    deletion = timed[-1]._replace(reason="deletion")
    kept = shelf.worth_keeping([*timed, deletion])
    assert kept == [*timed[:12], *timed[30 : 30 * 24 : 30], deletion]


def test_a_lock_on_the_folder_is_not_called_a_full_disk(monkeypatch):
    def locked(*_paths):
        raise PermissionError(errno.EACCES, "used by another process")

    monkeypatch.setattr(Path, "replace", locked)
    monkeypatch.setattr(disk, "PAUSES_FOR_A_SCANNER", ())
    Evening(4).draw()
    assert "Virenscanner" in status.warnings()[0]
