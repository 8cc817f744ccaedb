"""PDFs where Pango is missing."""

import os
import socket
import sys

import pytest

from tests.evening import Evening
from watten_turnier.cli.main import main
from watten_turnier.documents import browser, pdf

from .reading import pages_of, text_of

WRITES = """
import sys
(option,) = [word for word in sys.argv if word.startswith("--print-to-pdf=")]
open(option.partition("=")[2], "w", encoding="utf-8").write("\\n".join([*sys.argv, {ending!r}]))
"""
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are scripts")


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    def install(*scripts):
        programs = [tmp_path / f"browser-{number}" for number in range(len(scripts))]
        for program, script in zip(programs, scripts, strict=True):
            program.write_text(f"#!/usr/bin/env python3\n{script}", "utf-8")
            program.chmod(0o700)
        monkeypatch.setattr(browser, "installed", lambda: list(map(str, programs)))

    return install


@pytest.mark.skipif(not browser.installed(), reason="there is no browser")
def test_export_prints_through_the_browser_which_reaches_no_address(db, tmp_path, monkeypatch):
    monkeypatch.setattr(pdf.Worker, "_ask", lambda self, html: ("unavailable", b""))
    evening, convert = Evening(4).play(until=1), browser.convert
    with socket.create_server(("127.0.0.1", 0)) as listener:
        # Ahead of the page, and so of its own ban on loading anything.
        bait = f'<link rel="stylesheet" href="http://127.0.0.1:{listener.getsockname()[1]}/">'
        monkeypatch.setattr(
            browser,
            "convert",
            lambda html, seconds: convert(html.replace("<head>", f"<head>{bait}"), seconds),
        )
        assert main(["export", evening.tournament.slug, "standings", str(tmp_path / "liste.pdf")]) == 0
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    (page,) = pages_of((tmp_path / "liste.pdf").read_bytes())
    assert "Eichel 4" in text_of(page)
    assert "vorläufig" in text_of(page)
    assert "file:" not in text_of(page)


@on_posix
def test_a_browser_that_writes_nothing_or_half_gives_way_to_the_next(stand_ins):
    stand_ins("", WRITES.format(ending="half"), WRITES.format(ending="%%EOF"))
    assert b"browser-2" in browser.convert("page", 60)


@on_posix
@pytest.mark.parametrize("user", [0, 1000])
def test_only_root_goes_without_the_sandbox(stand_ins, monkeypatch, user):
    stand_ins(WRITES.format(ending="%%EOF"))
    monkeypatch.setattr(os, "geteuid", lambda: user)
    assert (b"--no-sandbox" in browser.convert("page", 60)) == (user == 0)


@on_posix
def test_a_browser_that_hangs_is_ended(stand_ins):
    stand_ins("import time; time.sleep(600)")
    assert browser.convert("page", 0.1) is None


@on_posix
def test_edge_is_found_where_windows_keeps_it(tmp_path, monkeypatch):
    (edge := tmp_path / "Microsoft/Edge/Application/msedge.exe").parent.mkdir(parents=True)
    edge.touch(0o700)
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path))
    assert browser.installed()[0] == str(edge)
