import subprocess
import sys
from concurrent.futures import wait
from zlib import crc32

import pypdfium2
import pytest

from tests.evening import Evening
from watten_turnier.core.problems import Refused
from watten_turnier.documents import DOCUMENTS, browser, halves, jobs, pdf
from watten_turnier.documents.selection import Selection, Wifi

from .reading import need_pango, pages_of, picture_file, render

ECHO = """
import os, pickle, sys, time
while (page := pickle.load(sys.stdin.buffer)) != "die":
    time.sleep(600 * (page == "hang"))
    pickle.dump(("done", str(os.getpid()).encode()), sys.stdout.buffer)
    sys.stdout.flush()
"""


@pytest.fixture
def worker():
    yield (own := pdf.Worker())
    own.stop()


@pytest.mark.parametrize("fate", ["hang", "die"])
def test_a_worker_is_kept_until_it_fails_and_is_then_replaced(worker, monkeypatch, fate):
    monkeypatch.setattr(pdf, "COMMAND", [sys.executable, "-c", ECHO])
    first = worker.convert("page")
    assert worker.convert("page") == first
    with monkeypatch.context() as impatient:
        impatient.setattr(pdf, "SECONDS", 0.1)
        with pytest.raises(Refused, match="noch einmal versuchen"):
            worker.convert(fate)
    assert worker.convert("page") != first


def test_without_pango_and_a_browser_the_worker_says_so(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(browser, "installed", list)
    (tmp_path / "weasyprint.py").write_text("print('Help!')\nraise OSError('pango')", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(pdf.Unavailable, match=r"Pango.*\.html"):
        worker.convert("page")


def test_the_worker_ends_when_its_parents_pipe_closes():
    assert subprocess.run(pdf.COMMAND, input=b"", capture_output=True, timeout=120).returncode == 0


def test_the_worker_reads_no_file(tmp_path):
    need_pango()
    (path := tmp_path / "picture.png").write_bytes(picture_file().read())
    assert not pages_of(pdf.convert(f'<img src="{path.as_uri()}">'))[0].images


def test_finished_pdfs_are_kept_within_bounds_and_a_wifi_password_not_at_all(db, monkeypatch):
    monkeypatch.setattr(pdf, "convert", lambda page: b"x" * 10)
    monkeypatch.setattr(jobs, "MOST_BYTES", 25)
    state, queue = Evening(4).state, jobs.Jobs()

    def order(name, **selection):
        made = queue.order(state, DOCUMENTS[name], Selection("pdf", **selection))
        wait([made.pdf])
        return made

    orders = [order("cards", teams=(number,)) for number in (1, 2, 3, 4)]
    assert order("cards", teams=(4,)) is orders[-1]
    assert order("cards", teams=(1,)) is not orders[0]
    poster = order("poster", wifi=Wifi("Wirt", "geheim"))
    claim = queue.claim(poster, "here")
    queue.collect(poster)
    assert queue.redeem(claim, "here") is None


def as_seen(content):
    with pypdfium2.PdfDocument(content) as pages:
        pictures = [crc32(page.render(grayscale=True).buffer) for page in pages]
        return pages.get_metadata_value("Title"), pictures


@pytest.mark.parametrize("name", ["pack", "results"])
def test_a_long_document_made_in_halves_is_the_same(db, monkeypatch, name):
    need_pango()
    monkeypatch.setattr(halves, "SHORTEST_HALF", 1)
    page = render(Evening(30).play(until=2).draw().state, name, "html").decode()
    whole = pdf.convert(page)
    monkeypatch.setattr(pdf, "_own", pdf._OwnWorker())
    pdf.warm_up()
    joined = pdf.convert(page)
    assert halves.cut(page)
    assert pdf._own.partner
    assert as_seen(joined) == as_seen(whole)


def test_a_short_document_stays_whole(db):
    assert halves.cut(render(Evening(12).draw().state, "pack", "html").decode()) is None
