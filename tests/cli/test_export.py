import errno
import os
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.documents.reading import need_pango, pages_of, render, text_of
from tests.evening import Evening
from watten_turnier.cli.main import main
from watten_turnier.documents import addresses


@pytest.fixture
def evening(db, tmp_path, monkeypatch):
    (folder := tmp_path / "out").mkdir()
    monkeypatch.chdir(folder)
    return Evening(4).play(until=2)


def test_a_dash_gives_csv_on_standard_output(evening, capsysbinary):
    assert main(["export", "abend", "pairings", "-", "--round", "1"]) == 0
    assert capsysbinary.readouterr().out == render(evening.state, "pairings", "csv", round=1)


def test_the_name_chooses_the_kind_and_printed_codes_are_noted(evening):
    need_pango()
    assert main(["export", "abend", "sheets", "Zettel ä.PDF"]) == 0
    assert "Tisch 1 · Runde 2" in text_of(pages_of(Path("Zettel ä.PDF").read_bytes())[0])
    assert addresses.printed(evening.state) == [addresses.of(evening.state)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("morgen teams a.csv", "morgen"),
        ("abend tafel a.csv", "standings, pairings"),
        ("abend teams a.doc", ".pdf, .xlsx, .csv"),
        ("abend sheets -", ".pdf, .html"),
        ("abend results a.csv --round 3", "Runde 3"),
        ("abend results a.csv --round 0", "Runde 0"),
        ("abend teams a.csv --round 1", "--round"),
        ("abend teams fehlt/a.csv", "a.csv"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_file(evening, capsys, words, cause):
    assert main(["export", *words.split()]) == 1
    assert cause in capsys.readouterr().err
    assert not list(Path().iterdir())


def test_a_full_disk_leaves_the_older_file_as_it_was(evening, monkeypatch, capsys):
    (old := Path("a.csv")).write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    assert main(["export", "abend", "teams", "a.csv"]) == 1
    assert "voll" in capsys.readouterr().err
    assert (list(Path().iterdir()), old.read_bytes()) == ([old], b"old")
