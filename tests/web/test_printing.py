import io
import re
import sys
from threading import Event, Semaphore, Timer

import pytest
from django.test import Client
from PIL import Image

from tests.documents.reading import need_pango, pages_of, picture_file, qr_codes
from tests.evening import Evening
from watten_turnier.accounts import logins
from watten_turnier.documents import addresses, jobs, pdf
from watten_turnier.tournaments.models import Logo
from watten_turnier.web import downloads

PRINT, LOGO = "/desk/abend/print/", "/desk/abend/logo/"
BROWSER = {"Accept": "text/html,*/*"}


@pytest.fixture
def evening(organiser):
    return Evening(4).draw()


@pytest.fixture
def press(monkeypatch):
    """Stands in for the worker, and holds each page until it is set."""
    go = Event()
    go.pages = []

    def convert(page):
        go.pages.append(page)
        go.wait(60)
        return b"%PDF"

    monkeypatch.setattr(pdf, "convert", convert)
    monkeypatch.setattr(downloads, "BROWSER_PATIENCE", 0)
    yield go
    go.set()


def links(response):
    return re.findall(rf'href="{PRINT}([^"]+)"', response.text)


def test_what_is_needed_now_comes_first_and_every_link_works(desk, press):
    press.set()
    evening = Evening(4)
    for step, first in (
        (list, "teams.pdf"),
        (evening.draw, "pairings.pdf?round=1"),
        (evening.play, "standings.pdf"),
    ):
        step()
        offered = links(desk.get(PRINT))
        assert offered[0] == first
        assert {desk.get(PRINT + link).status_code for link in offered} == {200}
    assert links(desk.get(PRINT, {"round": 2}))[0] == "pairings.pdf?round=2"


def test_an_empty_tournament_offers_no_list(desk):
    Evening(0)
    assert set(links(desk.get(PRINT))) == {
        "teams-template.xlsx",
        "rules.pdf",
        "poster.pdf",
        "invitation.pdf",
        "sign-up-sheet.pdf",
        "notice.pdf",
    }


def test_a_helper_prints_but_has_no_door_list_and_draws_nothing(client, organiser, evening):
    client.force_login(logins.add_helper(organiser, "zenzi"))
    page = client.get(PRINT).text
    assert ("sheets.pdf" in page, "print/door." in page, "draw-ahead" in page) == (True, False, False)
    assert client.get(PRINT + "door.csv").status_code == 403
    assert client.post(PRINT + "draw-ahead/").status_code == 403


def test_the_pack_button_draws_all_rounds(desk, evening):
    assert "draw-ahead" in desk.get(PRINT).text
    assert desk.post(PRINT + "draw-ahead/").url == PRINT + "pack.pdf"
    assert len(evening.state.published_rounds) == 3
    assert "draw-ahead" not in desk.get(PRINT).text


@pytest.mark.parametrize("address", ["tafel.pdf", "sheets.csv", "sheets.pdf?round=9", "cards.pdf?teams=²"])
def test_what_does_not_exist_is_not_found(desk, evening, address):
    assert desk.get(PRINT + address).status_code == 404


def test_a_pdf_is_made_once_a_revision_and_language(desk, evening, press):
    press.set()
    for _ in range(2):
        response = desk.get(PRINT + "standings.pdf")
    assert response.headers["Content-Disposition"] == 'inline; filename="abend-rangliste.pdf"'
    assert (response.content, len(press.pages)) == (b"%PDF", 1)
    desk.cookies["django_language"] = "en"
    desk.get(PRINT + "standings.pdf")
    assert "<title>Standings" in press.pages[-1]
    evening.play(until=1)
    desk.get(PRINT + "standings.pdf")
    assert len(press.pages) == 3


def test_a_browser_sees_progress_and_gets_its_pdf_though_results_arrive(desk, evening, press):
    waiting = desk.get(PRINT + "sheets.pdf?round=1", headers=BROWSER)
    assert (waiting.status_code, addresses.printed(evening.state)) == (202, [])
    evening.play(until=1)
    press.set()
    assert desk.get(waiting.headers["Refresh"].partition("url=")[2]).content == b"%PDF"
    assert (len(press.pages), len(addresses.printed(evening.state))) == (1, 1)


def test_no_more_threads_wait_than_there_is_room_for_and_the_queue_ends(desk, evening, press, monkeypatch):
    monkeypatch.setattr(downloads.desk_jobs, "_waiting_room", Semaphore(0))
    monkeypatch.setattr(jobs, "MOST_IN_THE_MAKING", 1)
    assert desk.get(PRINT + "teams.pdf").headers["Retry-After"] == "1"
    busy = desk.get(PRINT + "seats.pdf")
    assert (busy.status_code, "viele PDFs" in busy.text) == (503, True)


@pytest.mark.parametrize(
    ("failure", "status", "words"), [(pdf.Unavailable, 200, "Strg+P"), (pdf.Failed, 503, "Hin")]
)
def test_a_pdf_that_cannot_be_made_leads_on_and_is_not_remembered(
    desk, evening, monkeypatch, failure, status, words
):
    def convert(page):
        raise failure(page if failure is pdf.Unavailable else "Hin.")

    monkeypatch.setattr(pdf, "convert", convert)
    response = desk.get(PRINT + "teams.pdf")
    assert (response.status_code, words in response.text) == (status, True)
    monkeypatch.setattr(pdf, "convert", lambda page: b"%PDF")
    assert desk.get(PRINT + "teams.pdf").content == b"%PDF"


def test_the_poster_has_the_wifi_only_when_it_is_sent(desk, evening):
    need_pango()
    url, address = PRINT + "poster.pdf", addresses.of(evening.state)
    (page,) = pages_of(desk.post(url, {"wifi_name": "Wirtsstüberl", "wifi_password": "a;b"}).content)
    assert set(qr_codes(page)) == {r"WIFI:T:WPA;S:Wirtsstüberl;P:a\;b;;", address}
    assert qr_codes(pages_of(desk.get(url).content)[0]) == [address]


def test_a_slow_poster_with_wifi_comes_as_the_answer_to_its_own_request(desk, evening, press):
    """A waiting page's next request would carry no Wi-Fi, and might reach another server process."""
    Timer(0.2, press.set).start()
    response = desk.post(PRINT + "poster.pdf", {"wifi_name": "Wirtsstüberl"}, headers=BROWSER)
    assert (response.content, "Wirtsstüberl" in press.pages[0]) == (b"%PDF", True)


def test_a_poster_with_wifi_that_cannot_be_waited_for_is_refused(desk, evening, press, monkeypatch):
    monkeypatch.setattr(downloads.desk_jobs, "_waiting_room", Semaphore(0))
    busy = desk.post(PRINT + "poster.pdf", {"wifi_name": "Wirtsstüberl"}, headers=BROWSER)
    assert (busy.status_code, "viele PDFs" in busy.text, "Refresh" in busy.headers) == (503, True, False)


# Stands in for WeasyPrint, and is busy with the standings until a file appears.
SLOW_WITH_STANDINGS = """
import os, pickle, sys, time
while page := pickle.load(sys.stdin.buffer):
    while "<title>Rangliste" in page and not os.path.exists(sys.argv[1]):
        time.sleep(0.01)
    pickle.dump(("done", b"%PDF"), sys.stdout.buffer)
    sys.stdout.flush()
"""


def test_the_desk_never_waits_for_the_guests_pdfs(desk, evening, monkeypatch, tmp_path):
    monkeypatch.setattr(pdf, "COMMAND", [sys.executable, "-c", SLOW_WITH_STANDINGS, str(tmp_path / "go")])
    monkeypatch.setattr(pdf, "_own", pdf._OwnWorker())
    monkeypatch.setattr(jobs, "MOST_IN_THE_MAKING", 1)
    monkeypatch.setattr(downloads, "BROWSER_PATIENCE", 0)
    guest = Client()
    waiting = guest.get("/t/abend/standings.pdf", headers=BROWSER)
    try:
        assert desk.get(PRINT + "sheets.pdf?tables=1").content == b"%PDF"
        waiting = guest.get(waiting.headers["Refresh"].partition("url=")[2], headers=BROWSER)
        assert waiting.status_code == 202
    finally:
        (tmp_path / "go").touch()
    assert guest.get(waiting.headers["Refresh"].partition("url=")[2]).content == b"%PDF"


def test_a_logo_is_kept_small_until_it_is_removed(desk, evening):
    assert desk.post(LOGO, {"file": picture_file((1800, 900), "JPEG", "CMYK")}).status_code == 302
    kept = Image.open(io.BytesIO(Logo.objects.get().png))
    assert (kept.format, kept.size) == ("PNG", (600, 300))
    assert "data:image/png" in desk.get(PRINT + "teams.html").text
    desk.post(LOGO + "remove/")
    assert "data:image/png" not in desk.get(PRINT + "teams.html").text


def test_a_bad_logo_is_refused_with_its_cause(desk, evening):
    for content, cause in (
        (b"<svg/>", "kein lesbares Bild"),
        (picture_file().read()[:45], "kein lesbares Bild"),
        (bytes(5 * 1024 * 1024 + 1), "5 MB"),
        (picture_file((6000, 6000), mode="1").read(), "25 Millionen"),
    ):
        assert cause in desk.post(LOGO, {"file": io.BytesIO(content)}).text
    assert not Logo.objects.exists()
