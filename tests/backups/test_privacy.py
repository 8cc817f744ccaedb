import gzip
from pathlib import Path

import pytest
from django.db import connection

from tests.evening import BY, Evening
from watten_turnier.backups import background, export, second_folder, timer
from watten_turnier.backups.capture import capture
from watten_turnier.backups.privacy import erase
from watten_turnier.backups.shelf import local_shelf
from watten_turnier.backups.snapshots import before_migration
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.models import Tournament
from watten_turnier.tournaments.queries import replay

from .backup_aids import Stick, fill_the_disk, full_evening, restore_bytes, snapshots, table_of

pytestmark = pytest.mark.django_db(transaction=True)
CONTACT, NAME = b"0171/", b"geheim"


def texts(*folders):
    background.wait()
    files = (path for folder in folders for path in folder.rglob("*.watten"))
    return b"".join(gzip.decompress(path.read_bytes()) for path in files).lower()


def database():
    """Its very bytes, where it is a file."""
    files = Path(connection.settings_dict["NAME"])
    on_disk = files.parent.glob(f"{files.name}*") if connection.vendor == "sqlite" else ()
    stored = b"".join(path.read_bytes() for path in on_disk if not path.name.endswith("-shm"))
    return (gzip.decompress(export.everything()) + stored).lower()


def test_contacts_go_everywhere_and_names_stay(tmp_path):
    Stick(tmp_path)
    evening = full_evening()
    assert CONTACT in texts(tmp_path)
    assert erase(evening.tournament, BY, "contacts", " probeabend") is None
    assert CONTACT not in texts(tmp_path) + database()
    assert evening.state.teams[2].players[0] == "Geheimer 2"


def test_names_go_everywhere_while_places_and_replays_stay(tmp_path):
    stick, evening = Stick(tmp_path), full_evening()
    before_migration()
    table, count = table_of(evening), len(snapshots())
    assert NAME in texts(stick.folder)
    assert NAME in database()
    erase(evening.tournament, BY, "names", "Probeabend")
    left = texts(tmp_path) + database()
    assert NAME not in left
    assert CONTACT not in left
    assert table_of(evening) == table
    assert [str(evening.state.teams[number]) for number in (1, 2)] == ["Team 1 (1a / 1b)", "2a / 2b"]
    for round_ in evening.state.rounds:
        assert all(table.is_same for table in replay.compare(evening.state, round_, round_.seed))
    assert len(snapshots()) == len(snapshots(stick.shelf)) == count
    restore_bytes(snapshots()[0].path.read_bytes())
    assert table_of(evening) == table


def test_a_missing_stick_is_named_and_cleaned_when_it_is_back(tmp_path):
    stick, evening = Stick(tmp_path), full_evening()
    stick.pull()
    assert erase(evening.tournament, BY, "names", "Probeabend") == stick.folder
    stick.plug_in()
    assert NAME in texts(stick.folder)
    timer.save_changes()
    assert NAME not in texts(stick.folder)


def test_a_snapshot_still_on_its_way_is_cleaned_and_a_damaged_one_removed(tmp_path):
    evening = full_evening()
    on_its_way, damaged = capture(evening.tournament.pk), snapshots()[0].path
    damaged.write_bytes(damaged.read_bytes()[:-9])
    erase(evening.tournament, BY, "names", "Probeabend")
    assert local_shelf().store(on_its_way, "draw").exists()
    assert NAME not in texts(tmp_path)
    assert not damaged.exists()


def test_it_needs_the_name_works_when_locked_and_spares_other_tournaments(tmp_path):
    evening, other = Evening(4).play(), Evening(4, slug="anderer").draw()
    evening.do(tournaments.set_locked, locked=True)
    with pytest.raises(Refused):
        erase(evening.tournament, BY, "names", "Probe")
    assert evening.state.teams[1].players[0] == "Eichel 1"
    erase(evening.tournament, BY, "names", "Probeabend")
    assert (evening.state.teams[1].players[0], other.state.teams[1].players[0]) == ("1a", "Eichel 1")
    assert b"eichel 1" in texts(*tmp_path.glob("data/backups/*-anderer"))


def test_snapshots_that_could_not_be_cleaned_are_owned_up_to(monkeypatch):
    evening = Evening(4).draw()
    fill_the_disk(monkeypatch)
    with pytest.raises(Refused, match="noch einmal"):
        erase(evening.tournament, BY, "names", "Probeabend")


@pytest.mark.parametrize("is_named_first", [False, True])
def test_an_erasure_spares_a_namesake_from_another_laptop(tmp_path, settings, is_named_first):
    stick, tonight = Stick(tmp_path), full_evening()
    only_copies = {entry.path: entry.path.read_bytes() for entry in snapshots(stick.shelf)}
    Tournament.objects.filter(pk=tonight.tournament.pk).delete()
    settings.DATA_DIR = tmp_path / "spare"
    settings.DATA_DIR.mkdir()
    trial = Evening(4).draw()
    background.wait()
    if is_named_first:
        second_folder.choose(local_shelf(), str(stick.folder))
    erase(trial.tournament, BY, "names", "Probeabend")
    second_folder.choose(local_shelf(), str(stick.folder))
    assert timer.save_changes()
    assert only_copies
    assert {path: path.read_bytes() for path in only_copies} == only_copies
