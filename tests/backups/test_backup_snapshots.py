import gzip
import threading
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.operations import RemoveField
from django.utils import timezone

from tests.evening import Evening, games
from watten_turnier.backups import background, export, file, second_folder, shelf, timer
from watten_turnier.backups.capture import capture
from watten_turnier.backups.snapshots import SECONDS_BETWEEN, before_migration, has_drawn
from watten_turnier.core.problems import Refused
from watten_turnier.core.results import Source
from watten_turnier.tournaments import demo, rulesets, state
from watten_turnier.tournaments.actions import results, teams, tournaments
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.transactions import writing

from .backup_aids import Stick, fill_the_disk, reasons, restore_bytes, snapshots, table_of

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


def test_a_result_after_a_few_minutes_brings_a_snapshot(monkeypatch):
    evening = Evening(6).draw()
    later = timer.time.monotonic() + SECONDS_BETWEEN + 1
    with monkeypatch.context() as clock:
        clock.setattr("time.monotonic", lambda: later)
        for match in evening.matches()[:2]:
            evening.enter(match, *WON)
    assert (reasons(), len(newest("resultevent"))) == (["draw", "timer"], 1)


def test_the_timer_saves_what_has_changed_and_only_that(monkeypatch):
    evening = Evening(2)
    meanwhile = [lambda: None, lambda: None, lambda: evening.add(TeamRow(("An der", "Tür")))]

    def wait(_seconds):
        meanwhile.pop(0)()

    monkeypatch.setattr(has_drawn, "wait", wait)
    monkeypatch.setattr(threading.Thread, "start", threading.Thread.run)
    with pytest.raises(IndexError):
        timer.keep_watch()
    assert (reasons(), len(newest("team"))) == (["timer", "timer"], 3)


def test_a_draw_wakes_the_timer():
    has_drawn.clear()
    Evening(4).draw()
    assert has_drawn.is_set()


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
    restore_bytes(next(entry for entry in snapshots() if entry.kind == "restore").path.read_bytes())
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
        background.wait()
    assert evening.state.has_results
    assert not list(shelf.local_shelf().root.glob("*/*"))
    assert "nicht geklappt" in background.warnings()[0]
    timer.save_changes()
    assert (reasons(), background.warnings()) == (["timer"], [])


def test_the_snapshot_before_a_migration_reads_the_old_schema(monkeypatch):
    Evening(4).draw()
    today = MigrationLoader(connection).project_state()
    older, step = today.clone(), RemoveField("team", "paid")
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
    assert b'"paid"' not in gzip.decompress(snapshots()[0].path.read_bytes())
    assert len(restore_bytes(snapshots()[0].path.read_bytes())[0].after.matches) == 2


def test_thinning_keeps_the_last_of_each_kind_and_of_each_hour():
    end = datetime(2027, 3, 19, 23, 59, tzinfo=UTC)
    timed = [shelf.Entry(end - timedelta(minutes=2 * n), 1, "a", "timer", "", Path()) for n in range(3000)]
    deletion = timed[-1]._replace(kind="deletion")
    kept = shelf.worth_keeping([*timed, deletion])
    assert kept == [*timed[:12], *timed[30 : 30 * 24 : 30], deletion]


def test_both_folders_are_thinned_and_a_clock_put_back_loses_nothing(tmp_path, monkeypatch):
    evening, stick, now = Evening(2), Stick(tmp_path), timezone.now()
    monkeypatch.setattr(shelf, "KEPT_OF_A_KIND", 2)
    for days in range(5):
        monkeypatch.setattr(timezone, "now", lambda days=days: now - timedelta(days))
        evening.add(TeamRow((f"Ober {days}",)))
        background.store(shelf.local_shelf(), capture(evening.tournament.pk), "timer")
    assert (len(snapshots()), len(newest("team"))) == (2, 7)
    assert [entry.at for entry in snapshots(stick.shelf)] == [entry.at for entry in snapshots()]


def test_a_second_laptop_whose_clock_is_behind_still_reaches_the_stick(tmp_path, settings, monkeypatch):
    evening, stick, now = Evening(2), Stick(tmp_path), timezone.now()
    timer.save_changes()
    settings.DATA_DIR = tmp_path / "second laptop"
    settings.DATA_DIR.mkdir()
    second_folder.choose(shelf.local_shelf(), str(stick.folder))
    monkeypatch.setattr(shelf, "KEPT_OF_A_KIND", 1)
    monkeypatch.setattr(shelf, "KEPT_HOURS", 1)
    monkeypatch.setattr(timezone, "now", lambda: now - timedelta(days=900))
    evening.add(TeamRow(("Ober",)))
    timer.save_changes()
    assert evening.state.revision in {entry.revision for entry in snapshots(stick.shelf)}


def test_a_pulled_stick_stops_nothing_and_catches_up(tmp_path):
    evening, stick = Evening(4), Stick(tmp_path)
    stick.pull()
    evening.play(until=1)
    assert reasons() == ["draw", "round"]
    assert not list(stick.folder.iterdir())
    assert "fehlt" in background.warnings()[0]
    stick.plug_in()
    background.warnings()  # the next page at the desk
    assert (len(snapshots(stick.shelf)), background.warnings()) == (2, [])


@pytest.mark.parametrize("typed", ["stick", "{0}/nowhere", "{0}/data", "{0}/a\0b"])
def test_the_second_folder_must_exist_outside_the_data_folder(tmp_path, typed):
    with pytest.raises(Refused):
        second_folder.choose(shelf.local_shelf(), typed.format(tmp_path))
    assert second_folder.named(shelf.local_shelf()) is None


def test_when_the_laptop_dies_in_round_two_another_carries_on_from_the_stick(tmp_path, settings):
    evening, stick = Evening(8), Stick(tmp_path)
    evening.play(until=1).draw()
    evening.enter(evening.match(2, table=1), *WON)
    timer.save_changes()
    table, sheet, cards = table_of(evening), evening.match(2, table=2), evening.state.teams
    background.wait()

    evening.tournament.delete()
    settings.DATA_DIR = tmp_path / "second laptop"
    settings.DATA_DIR.mkdir()
    second_folder.choose(shelf.local_shelf(), str(stick.folder))
    timer.save_changes()
    restore_bytes(
        second_folder.on_both_shelves(shelf.local_shelf(), evening.tournament.owner_id)[0].path.read_bytes()
    )

    evening.tournament = state.find("abend").tournament
    assert table_of(evening) == table
    assert [team.code for team in evening.state.teams.values()] == [team.code for team in cards.values()]
    (match,) = (match for match in evening.matches(2) if match.code == sheet.code)
    assert evening.do(results.report, match.id, Source.SHEET, games(*WON), seen=0, token="t").has_result
    assert evening.play().state.is_final
