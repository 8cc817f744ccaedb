import csv
import io
import itertools

import pytest
from django.utils import translation

from watten_turnier.core.ruleset import OFFENCES
from watten_turnier.core.slate import Entry
from watten_turnier.imports import teams
from watten_turnier.wording import columns

from .files import xlsx

NAMES = ["=1+1", "<b>", "'x", "''", "007", "Eichel, Ada", "A/B", "Ada und Bert Gras", '"Weli"; Ada', "- Ada"]
NAMES += ["@ada", "+1", "1. Ada", "Summe", "Spieler 1", "Maiwatten 2031", "a|b"]
TEAMS = [(name,) for name in NAMES] + list(itertools.pairwise(NAMES))
HEAD = ["Nr.", "Spieler 1", "Spieler 2"]


def test_odd_names_survive_csv():
    rows = [[number, *map(columns.guard, team), ""][:3] for number, team in enumerate(TEAMS, 1)]
    csv.writer(buffer := io.StringIO(), delimiter=";").writerows([HEAD, *rows])
    assert [team.players for team in teams.from_file(buffer.getvalue().encode("utf-8-sig")).teams] == TEAMS


def test_odd_names_survive_a_workbook():
    data = xlsx(Teams=[HEAD, *([number, *team] for number, team in enumerate(TEAMS, 1))])
    assert [team.players for team in teams.from_file(data).teams] == TEAMS


def test_unguard_undoes_guard():
    for text in map("".join, itertools.product(["", "'", "=", "+", "-", "@", "\t", "x"], repeat=3)):
        assert not columns.guard(text).startswith(("=", "+", "-", "@", "\t"))
        assert columns.unguard(columns.guard(text)) == text


def test_groups_are_letters():
    assert [columns.write_group(group) for group in (0, 1, 26, 27, 703)] == ["", "A", "Z", "AA", "AAA"]
    assert all(columns.read_group(columns.write_group(group)) == group for group in range(2049))


@pytest.mark.parametrize(("language", "start"), [("de", "Team 1: Vergeben, "), ("en", "Team 1: misdeal, ")])
def test_penalties_are_read_as_written(language, start):
    penalties = tuple(Entry(side, what) for side in (0, 1) for what in (*OFFENCES, "maschine"))
    with translation.override(language):
        text = columns.write_penalties(penalties)
    assert text.startswith(start)
    assert columns.read_penalties(text) == penalties
    assert columns.read_penalties(" ".join(map(str, penalties))) == penalties
