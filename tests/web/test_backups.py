import gzip
import re
from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.backups.backup_aids import Stick, move_to_the_spare, snapshots
from tests.evening import Evening
from watten_turnier.accounts import logins
from watten_turnier.accounts.models import Organiser
from watten_turnier.backups import export, upkeep
from watten_turnier.backups.stick import SUBFOLDER, named
from watten_turnier.tournaments.actions import door, rulings, tournaments
from watten_turnier.tournaments.models import LogEntry, Tournament

with_commits = pytest.mark.django_db(transaction=True)


def url(name, *args):
    return reverse(name, args=args)


def upload(desk, data):
    return desk.post(url("backup-upload"), {"file": SimpleUploadedFile("abend.watten", data)}, follow=True)


def test_ones_own_download_is_restored_after_a_confirmation(desk):
    evening = Evening(4)
    Evening(2, slug="fremd", owner=logins.add_organiser("nachbar"))
    data = desk.get(url("backup-download")).getvalue()
    assert b"fremd" not in gzip.decompress(data)
    evening.play(until=1)
    asked = upload(desk, data)
    assert "Teams: 4, Runden: 1, Ergebnisse: 2" in asked.text
    assert "Teams: 4, Runden: 0, Ergebnisse: 0" in asked.text
    assert evening.state.rounds
    assert desk.post(asked.request["PATH_INFO"]).url == url("overview", "abend")
    assert not evening.state.rounds
    assert "schon verwendet" in desk.post(asked.request["PATH_INFO"], follow=True).text


def test_a_bad_upload_and_anothers_tournament_are_refused_in_words(desk):
    Evening(2, slug="fremd", owner=logins.add_organiser("nachbar"))
    assert "keine Sicherung von" in upload(desk, b"Nr.;Spieler 1").text
    assert "Wähle zuerst" in desk.post(url("backup-upload"), follow=True).text
    refused = upload(desk, export.everything()).text
    assert "gehört hier einer anderen" in refused
    assert "Probeabend" not in refused


@with_commits
def test_a_deleted_tournaments_snapshots_are_for_its_owner_alone(desk, organiser):
    evening = Evening(4).draw()
    evening.do(tournaments.delete, "Probeabend")
    path = snapshots()[0].path
    uid = evening.tournament.uid
    restore, download = (url(name, uid, path.name) for name in ("snapshot-restore", "snapshot-download"))

    desk.force_login(logins.add_organiser("nachbar"))
    assert url("snapshots", uid) not in desk.get(url("backups")).text
    assert desk.get(url("snapshots", uid)).status_code == 404
    assert desk.post(url("snapshots-erase", uid), {"what": "names", "name": "Probeabend"}).status_code == 404
    assert {desk.get(download).status_code, desk.post(restore).status_code} == {404}

    desk.force_login(organiser)
    assert "nur als Sicherung" in desk.get(url("backups")).text
    assert "vor dem Löschen" in desk.get(url("snapshots", uid)).text
    assert desk.get(download).getvalue() == path.read_bytes()
    assert "Es ersetzt nichts" in desk.get(restore).text
    desk.post(restore)
    assert len(evening.state.matches) == 2


def test_helpers_and_strangers_reach_none_of_these_pages(client, organiser):
    uid = Evening(2).tournament.uid
    pages = [url("backups"), url("backup-download"), url("backup-restore", "abc"), url("snapshots", uid)]
    pages += [url("carry-on"), url("snapshots-erase", uid)]
    pages += [url("log", "abend"), url("privacy", "abend"), url("snapshot-download", uid, "x")]
    pages += [url("backup-upload"), url("backup-forget-folder"), url("snapshot-restore", uid, "x")]
    assert {client.post(page).url.partition("?")[0] for page in pages} == {url("login")}
    client.force_login(logins.add_helper(organiser, "helfer"))
    assert {client.post(page).status_code for page in pages} == {403}


def test_a_second_folder_gets_the_present_state_at_once(desk, tmp_path):
    Evening(2)
    assert "gibt es nicht" in desk.post(url("backups"), {"folder": str(tmp_path / "nowhere")}).text
    assert "kommt jetzt auch" in desk.post(url("backups"), {"folder": f'"{tmp_path}"'}, follow=True).text
    assert len(snapshots(tmp_path / SUBFOLDER)) == 1
    desk.post(url("backup-forget-folder"))
    assert named() is None


def test_a_hosted_server_has_no_second_folder(desk, tmp_path, settings):
    settings.HOSTED = True
    assert "USB" not in desk.post(url("backups"), {"folder": str(tmp_path)}).text
    assert not (tmp_path / SUBFOLDER).exists()
    assert desk.get(url("carry-on")).status_code == 404


@with_commits
def test_a_pulled_stick_shows_at_the_desk_and_when_erasing(desk, tmp_path):
    evening, stick = Evening(2), Stick(tmp_path)
    assert "Steck den Stick ein" not in desk.get(url("overview", "abend")).text
    stick.pull()
    upkeep.catch_up()
    assert "Steck den Stick ein" in desk.get(url("overview", "abend")).text
    assert "nichts gelöscht" in desk.post(url("privacy", "abend"), {"what": "names", "name": "Abend"}).text
    erased = desk.post(url("privacy", "abend"), {"what": "names", "name": "Probeabend"}, follow=True)
    assert f"Noch nicht gelöscht in {stick.folder}" in erased.text
    assert str(evening.state.teams[1]) == "1a / 1b"


def test_the_confirmation_lists_what_would_be_lost_and_the_log_keeps_it(desk):
    evening = Evening(4)
    data = export.everything()
    evening.do(door.set_paid, 3, paid=True)
    evening.play(until=1)
    asked = upload(desk, data)
    assert "Was für 2 Tische eingetragen wurde" in asked.text
    assert re.search(r"<li>[^<]*Nr. 3[^<]*bezahlt", asked.text)
    desk.post(asked.request["PATH_INFO"])
    assert re.search("Nr. 3[^<]*bezahlt[^<]*zurückgenommen", desk.get(url("log", "abend")).text)
    assert "Es geht nichts verloren" in upload(desk, data).text


def test_a_confirmation_that_is_out_of_date_asks_once_more(desk):
    evening = Evening(4)
    page, seen = upload(desk, export.everything()).request["PATH_INFO"], evening.state.revision
    evening.draw()
    again = desk.post(page, {"seen": seen}).text
    assert "inzwischen geändert" in again
    assert 'name="seen"' not in again
    assert evening.state.rounds


def test_one_tournament_of_several_can_be_chosen(desk):
    first, second = Evening(4, slug="eins"), Evening(4, slug="zwei")
    page = upload(desk, export.everything()).request["PATH_INFO"]
    first.draw()
    second.draw()
    assert "mindestens ein Turnier" in desk.post(page).text
    desk.post(page, {"tournament": "0"})
    assert (len(first.state.rounds), len(second.state.rounds)) == (1, 0)


@with_commits
def test_a_new_database_beside_old_snapshots_shows_none_of_them(client, settings):
    old = Evening(4).draw().tournament
    name = snapshots()[0].path.name
    move_to_the_spare(settings, settings.DATA_DIR.name)
    newcomer = User.objects.create(pk=old.owner_id, username="neu")
    Organiser.objects.create(user=newcomer)
    client.force_login(newcomer)
    assert str(old.uid) not in client.get(url("backups")).text
    assert client.get(url("snapshot-download", old.uid, name)).status_code == 404


@with_commits
def test_names_can_be_erased_on_deleting_and_afterwards(desk, tmp_path):
    def has_names(slug):
        return any(b"Eichel" in gzip.decompress(path.read_bytes()) for path in tmp_path.rglob(f"{slug}.*/*"))

    Evening(4, slug="eins").draw()
    desk.post(url("delete-tournament", "eins"), {"name": "Probeabend", "erase_names": "on"})
    later = Evening(4, slug="zwei").draw().tournament.uid
    desk.post(url("delete-tournament", "zwei"), {"name": "Probeabend"})
    assert (Tournament.objects.count(), has_names("eins"), has_names("zwei")) == (0, False, True)
    desk.post(url("snapshots-erase", later), {"what": "names", "name": "Probeabend"})
    assert not has_names("zwei")


@with_commits
def test_the_spare_offers_the_furthest_state_whatever_its_clock_and_its_own_copy(client, tmp_path, settings):
    stick, evening = Stick(tmp_path), Evening(4)
    unplayed = export.everything()
    evening.play(until=1)
    upkeep.catch_up()
    move_to_the_spare(settings)
    client.force_login(logins.first_organiser())
    client.post(upload(client, unplayed).request["PATH_INFO"])
    offered = client.post(url("backups"), {"folder": stick.folder}, follow=True)
    assert offered.request["PATH_INFO"] == url("carry-on")
    (button,) = re.findall(r'<form[^>]*action="(\?file=[^"]+)"', offered.text)
    assert "Teams: 4, Runden: 1, Ergebnisse: 2" in offered.text
    assert client.post(url("carry-on") + button).url == url("overview", "abend")
    assert evening.state.has_results
    assert "schon alles" in client.get(url("carry-on")).text
    assert client.get(url("carry-on") + button[:-1]).url == url("carry-on")


def test_the_log_is_paged_newest_first_in_local_time(desk):
    evening = Evening(2)
    desk.get(url("log", "abend"))
    with CaptureQueriesContext(connection) as short:
        desk.get(url("log", "abend"))
    few = len(short)
    entry = {"by": ":team:2", "what": "sale-closed", "at": datetime(2027, 3, 19, 19, 5, tzinfo=UTC)}
    LogEntry.objects.bulk_create(LogEntry(tournament=evening.tournament, **entry) for _ in range(150))
    with CaptureQueriesContext(connection) as long:
        desk.get(url("log", "abend"))
    assert len(long) == few
    evening.do(rulings.deduct, 1, 2, "<b>Deuten")
    text = desk.get(url("log", "abend")).text
    assert text.index("&lt;b&gt;Deuten") < text.index("20:05:00")
    assert "angelegt" not in text
    assert "Das Turnier wurde angelegt." in desk.get(url("log", "abend"), {"page": 2}).text
