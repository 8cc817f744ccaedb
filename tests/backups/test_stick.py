import threading
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.evening import Evening, games
from watten_turnier import disk
from watten_turnier.accounts import logins
from watten_turnier.backups import file, shelf, status, takeover, upkeep, worker
from watten_turnier.backups.stick import named
from watten_turnier.core.problems import Refused
from watten_turnier.core.results import Source
from watten_turnier.tournaments.actions import results, teams
from watten_turnier.tournaments.rows import TeamRow

from .backup_aids import Stick, move_to_the_spare, reasons, restore_bytes, snapshots, table_of

pytestmark = pytest.mark.django_db(transaction=True)
WON = ("15:4", "15:2", "15:3")


def names(root=None):
    return [snapshot.path.name for snapshot in snapshots(root)]


def test_both_folders_are_thinned_and_a_clock_put_back_loses_nothing(tmp_path, monkeypatch):
    evening, stick, now = Evening(2), Stick(tmp_path), timezone.now()
    monkeypatch.setattr(shelf, "KEPT_OF_A_REASON", 2)
    for days in range(1, 6):
        monkeypatch.setattr(timezone, "now", lambda days=days: now - timedelta(days))
        evening.add(TeamRow((f"Ober {days}",)))
        upkeep.catch_up()
    assert (len(snapshots()), len(file.load(snapshots()[0].path).tournaments[0]["team"])) == (2, 7)
    assert names(stick.root) == names()


def test_another_laptops_files_are_never_thinned_even_on_the_same_shelf(tmp_path, monkeypatch):
    evening, stick = Evening(2), Stick(tmp_path)
    theirs = snapshots(stick.root)[0].path
    theirs = theirs.rename(theirs.with_name(f"2001{theirs.name[4:]}"))
    monkeypatch.setattr(shelf, "KEPT_OF_A_REASON", 1)
    monkeypatch.setattr(shelf, "KEPT_HOURS", 1)
    evening.play(until=2)
    upkeep.catch_up()
    assert theirs.exists()


def test_a_second_laptop_whose_clock_is_behind_is_still_the_furthest(tmp_path, settings, monkeypatch):
    evening, stick, now = Evening(4), Stick(tmp_path), timezone.now()
    move_to_the_spare(settings)
    ticks = iter(range(10**6))
    monkeypatch.setattr(timezone, "now", lambda: now - timedelta(days=900, milliseconds=-next(ticks)))
    evening.tournament = restore_bytes(snapshots(stick.root)[0].path.read_bytes())[0].after.tournament
    stick.name()
    revision = evening.draw().state.revision
    upkeep.catch_up()
    move_to_the_spare(settings, "third")
    (find,) = takeover.search(logins.first_organiser())
    assert find.snapshot.revision == revision


def test_an_idle_evening_writes_nothing(tmp_path, monkeypatch):
    Evening(4).draw()
    Stick(tmp_path)
    monkeypatch.delattr(disk, "write_whole")
    assert upkeep.catch_up()


@pytest.mark.parametrize("drive", [None, "F"])
def test_a_pulled_stick_stops_nothing_and_catches_up_under_any_letter(tmp_path, drive):
    stick, evening = Stick(tmp_path), Evening(4)
    stick.pull()
    evening.play(until=1)
    assert not upkeep.catch_up()
    assert reasons() == ["draw", "round"]
    assert not list(stick.folder.iterdir())
    assert "fehlt" in status.warnings()[0]
    stick.plug_in(drive)
    assert upkeep.catch_up()
    assert (len(snapshots(stick.root)), status.warnings(), named().folder) == (2, [], str(stick.folder))


def test_somebody_elses_stick_under_the_same_letter_gets_nothing(tmp_path):
    strangers = Stick(tmp_path, "other")
    own = Stick(tmp_path)
    own.pull()
    own.folder.rmdir()
    strangers.folder.rename(own.folder)
    Evening(4).draw()
    assert not upkeep.catch_up()
    assert snapshots(own.root) == []


def test_a_file_that_pulling_cut_short_is_written_again(tmp_path):
    Evening(4).draw()
    stick = Stick(tmp_path)
    last = snapshots(stick.root)[0].path
    whole = last.read_bytes()
    last.write_bytes(whole[:100])
    stick.pull()
    upkeep.catch_up()
    stick.plug_in()
    upkeep.catch_up()
    assert last.read_bytes() == whole


@pytest.mark.parametrize("typed", ["stick", "{0}/nowhere", "{0}/data", "{0}/a\0b"])
def test_the_second_folder_must_exist_outside_the_data_folder(tmp_path, typed):
    with pytest.raises(Refused):
        upkeep.name_stick(typed.format(tmp_path))
    assert named() is None


def test_organisers_who_share_a_laptop_do_not_see_each_other_on_its_stick(tmp_path, organiser):
    Evening(2, owner=logins.add_organiser("nachbar"))
    stick = Stick(tmp_path)
    for copies in shelf.local_root().glob("copies-*"):
        copies.unlink()
    assert snapshots(stick.root)
    assert takeover.search(organiser) == []


def test_the_end_of_the_program_writes_first_and_owns_up_to_a_missing_stick(tmp_path):
    stick, evening = Stick(tmp_path), Evening(4).draw()
    assert upkeep.finish() == ""
    assert snapshots(stick.root)[0].revision == evening.state.revision
    stick.pull()
    assert str(stick.folder) in upkeep.finish()


def test_a_hanging_stick_holds_up_no_page_and_no_snapshot(desk, tmp_path, monkeypatch):
    stick, evening = Stick(tmp_path), Evening(4)
    hangs, is_pulled, save = threading.Event(), threading.Event(), disk.save

    def save_or_hang(path, data):
        if path.is_relative_to(stick.folder):
            hangs.set()
            is_pulled.wait()
        save(path, data)

    monkeypatch.setattr(disk, "save", save_or_hang)
    monkeypatch.setattr(worker, "PATIENCE", 1e-9)
    monkeypatch.setattr(status, "SECONDS_UNTIL_HANGING", 0)
    upkeep.keep_watch()
    try:
        assert hangs.wait(60)
        evening.do(teams.remove_team, 4)
        evening.draw()
        assert reasons()[-2:] == ["deletion", "draw"]
        for page in (reverse("overview", args=["abend"]), reverse("backups"), reverse("carry-on")):
            assert "antwortet nicht" in desk.get(page).text
    finally:
        is_pulled.set()
        monkeypatch.setattr(worker, "PATIENCE", 60)
        worker.stop()


def test_when_the_laptop_dies_in_round_two_another_carries_on_from_the_stick(tmp_path, settings):
    evening = Evening(8)
    Stick(tmp_path)
    evening.play(until=1).draw()
    evening.enter(evening.match(2, table=1), *WON)
    upkeep.catch_up()
    table, sheet, cards = table_of(evening), evening.match(2, table=2), evening.state.teams

    move_to_the_spare(settings)
    (find,) = takeover.search(logins.first_organiser())
    evening.tournament = restore_bytes(find.snapshot.path.read_bytes())[0].after.tournament

    assert table_of(evening) == table
    assert [team.code for team in evening.state.teams.values()] == [team.code for team in cards.values()]
    (match,) = (match for match in evening.matches(2) if match.code == sheet.code)
    assert evening.do(results.report, match.id, Source.SHEET, games(*WON), seen=0, token="t").has_result
    assert evening.play().state.is_final
