import gzip
from datetime import UTC, datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.backups.backup_aids import Stick, snapshots
from tests.evening import Evening
from watten_turnier.accounts import logins
from watten_turnier.backups import export, second_folder
from watten_turnier.backups.shelf import local_shelf
from watten_turnier.tournaments.actions import rulings, tournaments
from watten_turnier.tournaments.models import LogEntry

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
    assert "schon vergeben" in refused
    assert "Probeabend" not in refused


@with_commits
def test_a_deleted_tournaments_snapshots_are_for_its_owner_alone(desk, organiser):
    evening = Evening(4).draw()
    evening.do(tournaments.delete, "Probeabend")
    path = snapshots()[0].path
    restore, download = (url(name, "abend", path.name) for name in ("snapshot-restore", "snapshot-download"))

    desk.force_login(logins.add_organiser("nachbar"))
    assert url("snapshots", "abend") not in desk.get(url("backups")).text
    assert path.name not in desk.get(url("snapshots", "abend")).text
    assert {desk.get(download).status_code, desk.post(restore).status_code} == {404}

    desk.force_login(organiser)
    assert "nur als Sicherung" in desk.get(url("backups")).text
    assert "vor dem Löschen" in desk.get(url("snapshots", "abend")).text
    assert desk.get(download).getvalue() == path.read_bytes()
    assert "Es ersetzt nichts" in desk.get(restore).text
    desk.post(restore)
    assert len(evening.state.matches) == 2


def test_helpers_and_strangers_reach_none_of_these_pages(client, organiser):
    Evening(2)
    pages = [url("backups"), url("backup-download"), url("backup-restore", "abc"), url("snapshots", "abend")]
    pages += [url("log", "abend"), url("privacy", "abend"), url("snapshot-download", "abend", "x")]
    pages += [url("backup-upload"), url("backup-forget-folder"), url("snapshot-restore", "abend", "x")]
    assert {client.post(page).url.partition("?")[0] for page in pages} == {url("login")}
    client.force_login(logins.add_helper(organiser, "helfer"))
    assert {client.post(page).status_code for page in pages} == {403}


def test_a_second_folder_gets_the_present_state_at_once(desk, tmp_path):
    Evening(2)
    assert "gibt es nicht" in desk.post(url("backups"), {"folder": str(tmp_path / "nowhere")}).text
    assert "kommt jetzt auch" in desk.post(url("backups"), {"folder": f'"{tmp_path}"'}, follow=True).text
    assert len(snapshots(second_folder.named(local_shelf()))) == 1
    desk.post(url("backup-forget-folder"))
    assert second_folder.named(local_shelf()) is None


def test_a_hosted_server_has_no_second_folder(desk, tmp_path, settings):
    settings.HOSTED = True
    assert "USB" not in desk.post(url("backups"), {"folder": str(tmp_path)}).text
    assert not (tmp_path / second_folder.SUBFOLDER).exists()


@with_commits
def test_a_pulled_stick_shows_at_the_desk_and_when_erasing(desk, tmp_path):
    evening, stick = Evening(2), Stick(tmp_path)
    assert "Steck den Stick ein" not in desk.get(url("overview", "abend")).text
    stick.pull()
    assert "Steck den Stick ein" in desk.get(url("overview", "abend")).text
    assert "nichts gelöscht" in desk.post(url("privacy", "abend"), {"what": "names", "name": "Abend"}).text
    erased = desk.post(url("privacy", "abend"), {"what": "names", "name": "Probeabend"}, follow=True)
    assert "aber noch nicht in" in erased.text
    assert str(evening.state.teams[1]) == "1a / 1b"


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
