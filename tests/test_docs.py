"""The commands in the docs work, and their links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import polib
import pytest

from tests import catalog
from tests.documents.reading import need_pango
from watten_turnier import paths
from watten_turnier.cli import serve
from watten_turnier.cli.main import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
WORDS_A_MINUTE = 145
COMMAND = re.compile(r"^(?:\./run|run\.bat|watten-turnier)(?= |$)(.*)", re.MULTILINE)


def commands(page):
    """Those in code blocks, but for patterns with a PLACEHOLDER."""
    blocks = "".join(re.findall(r"(?ms)^```.*?^```", page.read_text(encoding="utf-8")))
    found = (shlex.split(line, comments=True) for line in COMMAND.findall(blocks))
    return [words for words in found if not any(word.isupper() for word in words)]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_the_commands_of_a_page_work_in_their_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(serve, "run", lambda args: None)  # it would never end; its options are still read
    shutil.copy(paths.RULESETS / "preiswatten.toml", "club.toml")
    for words in commands(page):
        if any(word.endswith(".pdf") for word in words):
            need_pango()
        assert main(words) == 0, words


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def words_in(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8").split()


def test_the_manual_reads_in_a_quarter_of_an_hour():
    assert len(words_in("anleitung.md")) <= 15 * WORDS_A_MINUTE


def test_every_label_that_the_manual_quotes_is_in_the_german_interface():
    labels = {entry.msgstr for entry in polib.pofile(str(catalog.GERMAN))}
    manual = " ".join(words_in("anleitung.md") + words_in("nachschlagen.md"))
    quoted = {label for path in re.findall(r"\*\*(.+?)\*\*", manual) for label in path.split(" → ")}
    assert quoted - labels == {"fett"}  # which explains the bold type
