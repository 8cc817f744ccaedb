"""The commands in the docs work, and their links lead somewhere."""

import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from watten_turnier import paths
from watten_turnier.cli import serve
from watten_turnier.cli.main import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMAND = re.compile(r"^(?:\./run|run\.bat|watten-turnier)(?= |$)(.*)", re.MULTILINE)


def commands(page):
    """Those in code blocks, but for patterns with a PLACEHOLDER."""
    blocks = "".join(re.findall(r"(?ms)^```.*?^```", page.read_text(encoding="utf-8")))
    found = (shlex.split(line, comments=True) for line in COMMAND.findall(blocks))
    return [words for words in found if not any(word.isupper() for word in words)]


@pytest.mark.skipif(sys.platform == "win32", reason="a PDF needs Pango")
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_the_commands_of_a_page_work_in_their_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(serve, "run", lambda args: None)  # it would never end; its options are still read
    shutil.copy(paths.RULESETS / "preiswatten.toml", "club.toml")
    for words in commands(page):
        assert main(words) == 0, words


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
