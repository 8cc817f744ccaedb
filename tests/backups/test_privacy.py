import gzip
from pathlib import Path

import pytest
from django.db import connection
from django.urls import reverse

from tests.evening import BY, Evening
from watten_turnier.backups import cleaning, export, upkeep
from watten_turnier.backups.capture import capture
from watten_turnier.backups.privacy import erase, erase_deleted, unreached
from watten_turnier.backups.snapshots import before_migration
from watten_turnier.backups.stick import forget
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments import state
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.queries import replay

from .backup_aids import (
    Stick,
    fill_the_disk,
    full_evening,
    move_to_the_spare,
    restore_bytes,
    snapshots,
    table_of,
)

pytestmark = pytest.mark.django_db(transaction=True)
CONTACT, NAME = b"0171/", b"geheim"


def texts(*folders):
    files = (path for folder in folders for path in folder.rglob("*.watten"))
    return b"".join(gzip.decompress(path.read_bytes()) for path in files).lower()


def database():
    """Its very bytes, where it is a file."""
    files = Path(connection.settings_dict["NAME"])
    on_disk = files.parent.glob(f"{files.name}*") if connection.vendor == "sqlite" else ()
    stored = b"".join(path.read_bytes() for path in on_disk if not path.name.endswith("-shm"))
    return (gzip.decompress(export.everything()) + stored).lower()


def places(erasures):
    return [Path(erasure.stick.folder) if erasure.stick else "here" for erasure in erasures]


def test_contacts_go_everywhere_and_names_stay(tmp_path):
    Stick(tmp_path)
    evening = full_evening()
    upkeep.catch_up()
    assert CONTACT in texts(tmp_path / "drives")
    assert erase(evening.tournament, BY, "contacts", " probeabend") == []
    assert CONTACT not in texts(tmp_path) + database()
    assert evening.state.teams[2].players[0] == "Geheimer 2"


def test_names_go_everywhere_while_places_and_replays_stay(tmp_path):
    stick, evening = Stick(tmp_path), full_evening()
    before_migration()
    upkeep.catch_up()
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
    assert len(snapshots()) == len(snapshots(stick.root)) == count
    restore_bytes(snapshots()[0].path.read_bytes())
    assert table_of(evening) == table


def test_a_missing_stick_is_named_and_cleaned_when_it_is_back(tmp_path):
    stick, evening = Stick(tmp_path), full_evening()
    upkeep.catch_up()
    stick.pull()
    assert places(erase(evening.tournament, BY, "names", "Probeabend")) == [stick.folder]
    stick.plug_in()
    assert NAME in texts(stick.folder)
    upkeep.catch_up()
    assert NAME not in texts(stick.folder)
    assert unreached(evening.tournament.owner) == []


def test_a_snapshot_still_on_its_way_is_cleaned_and_a_damaged_one_removed(tmp_path):
    evening = full_evening()
    on_its_way, damaged = capture(evening.tournament.pk), snapshots()[0].path
    damaged.write_bytes(damaged.read_bytes()[:-9])
    erase(evening.tournament, BY, "names", "Probeabend")
    assert on_its_way.store("draw").exists()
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
    assert b"eichel 1" in texts(*tmp_path.glob("data/backups/*/anderer.*"))


def test_snapshots_that_could_not_be_cleaned_are_owned_up_to(monkeypatch):
    evening = Evening(4).draw()
    fill_the_disk(monkeypatch)
    assert places(erase(evening.tournament, BY, "names", "Probeabend")) == ["here"]


def test_an_erasure_that_a_kill_cut_short_is_resumed(tmp_path, monkeypatch):
    def die():
        raise KeyboardInterrupt

    stick, evening = Stick(tmp_path), full_evening()
    upkeep.catch_up()
    with monkeypatch.context() as killed, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        killed.setattr(cleaning, "clean_here", die)
        erase(evening.tournament, BY, "names", "Probeabend")
    assert NAME in texts(tmp_path / "data")
    assert places(unreached(evening.tournament.owner)) == ["here", stick.folder]
    upkeep.catch_up()
    assert NAME not in texts(tmp_path) + database()
    assert unreached(evening.tournament.owner) == []


def test_a_stick_that_is_no_longer_named_is_not_forgotten(tmp_path):
    stick, evening = Stick(tmp_path), full_evening()
    upkeep.catch_up()
    forget()
    stick.pull()
    assert places(erase(evening.tournament, BY, "names", "Probeabend")) == [stick.folder]
    assert erase(Evening(2, slug="danach").tournament, BY, "names", "Probeabend") == []
    stick.plug_in("F")
    assert erase(evening.tournament, BY, "names", "Probeabend") == []
    assert NAME not in texts(tmp_path)


def test_a_deleted_tournament_can_be_erased_and_its_namesake_stays(tmp_path, organiser):
    Stick(tmp_path)
    gone = full_evening()
    gone.do(tournaments.delete, "Probeabend")
    Evening(4).draw()
    upkeep.catch_up()
    with pytest.raises(Refused):
        erase_deleted(organiser, gone.tournament.uid, "names", "Probe")
    assert erase_deleted(organiser, gone.tournament.uid, "names", "Probeabend") == []
    assert NAME not in texts(tmp_path) + database()
    assert b"eichel 1" in texts(tmp_path / "drives")


@pytest.mark.parametrize("is_named_first", [False, True])
@pytest.mark.parametrize("is_a_copy", [False, True])
def test_erasing_a_trial_on_the_spare_leaves_tonights_only_copy(
    tmp_path, settings, is_named_first, is_a_copy
):
    stick, tonight = Stick(tmp_path), Evening(4)
    unplayed = export.everything()
    tonight.do(tournaments.update, place="Beim Wirt")
    tonight.play(until=1).draw()
    upkeep.catch_up()
    only_copies = stick.files()
    move_to_the_spare(settings)
    trial = restore_bytes(unplayed)[0].after if is_a_copy else Evening(4).draw()
    if is_named_first:
        stick.name()
    left = erase(trial.tournament, BY, "names", "Probeabend")
    stick.name()
    assert upkeep.catch_up()
    assert len(only_copies) > 3
    assert only_copies.items() <= stick.files().items()
    assert [erasure.spared for erasure in left] == (
        [len(only_copies) - 1] if is_a_copy and is_named_first else []
    )


@pytest.mark.parametrize("is_away", [False, True])
def test_after_a_takeover_the_first_laptops_files_are_erased_but_never_unasked(tmp_path, settings, is_away):
    stick = Stick(tmp_path)
    full_evening()
    upkeep.catch_up()
    move_to_the_spare(settings)
    tournament = restore_bytes(snapshots(stick.root)[0].path.read_bytes())[0].after.tournament
    stick.name()
    if is_away:
        stick.pull()
        erase(tournament, BY, "names", "Probeabend")
        stick.plug_in()
        upkeep.catch_up()
        assert NAME in texts(stick.folder)
        assert unreached(tournament.owner)[0].spared
    assert erase(tournament, BY, "names", "Probeabend") == []
    assert NAME not in texts(stick.folder)


@pytest.mark.parametrize("ticked", [{}, {"with_contacts": "on"}])
def test_next_years_copy_takes_contacts_along_only_if_asked_to(desk, ticked):
    full_evening()
    form = {"name": "Danach", "date": "2028-03-19", "with_teams": "on", **ticked}
    desk.post(reverse("copy-tournament", args=["abend"]), form)
    assert {bool(team.contact) for team in state.find("danach").teams.values()} == {bool(ticked)}
