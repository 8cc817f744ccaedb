"""The preview of a team list as a grid to work in.

The whole list and all decisions travel in a hidden field each, so the server need keep nothing. Only the rows
of one page are fields of their own, so that no list reaches the limit on form fields.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import QueryDict
from django.utils.translation import get_language
from pydantic import TypeAdapter, ValidationError

from watten_turnier.core.problems import Refused
from watten_turnier.imports import teams
from watten_turnier.imports.doubts import Doubt, Entry, digest
from watten_turnier.imports.grid import Grid
from watten_turnier.imports.headings import Role
from watten_turnier.imports.teams import Decisions
from watten_turnier.tournaments.state import State
from watten_turnier.wording import explain

ROWS_ON_A_PAGE, CELLS_ON_A_PAGE = 80, 1000
ALIKE = 3  # so many questions with the same choices can be answered at once
NARROWEST, WIDEST = 3, 36  # a cell, in characters
_CELL = re.compile(r"cell-(\d{1,7})-(\d{1,3})")
_DECISIONS = TypeAdapter(Decisions)


class Cell(NamedTuple):
    name: str
    text: str
    column: str
    size: int
    is_doubted: bool


class ListGrid:
    roles = Role.choices

    def __init__(self, cells: Grid, posted: QueryDict, state: State, *, may_overwrite: bool) -> None:
        self.cells, self.errors = cells, []
        try:
            self.cells = _with_edits(cells, posted)
        except Refused as refused:
            self.errors = explain(refused)
        self.decided = _decisions(posted)
        self.found = self._read(state, may_overwrite=may_overwrite, is_storing="store" in posted)
        size = min(ROWS_ON_A_PAGE, CELLS_ON_A_PAGE // len(self.found.columns))
        self.page = Paginator(sorted(self.found.entries, key=self._urgency), size).get_page(
            posted.get("page")
        )
        listed = [entry for entry in self.found.entries if entry.team]
        self.new_count = sum(not entry.known for entry in listed)
        self.changed_count = sum(bool(entry.changes) for entry in listed)
        self.same_count = len(listed) - self.new_count - self.changed_count
        self.open_count = len(self.found.problems)
        self.left_out_count = sum(bool(e.left_out) for e in self.found.entries) - len(
            self.found.heading_lines
        )
        self.can_be_stored = bool(self.new_count + self.changed_count) and not (
            self.open_count or self.errors
        )

    def _read(self, state: State, *, may_overwrite: bool, is_storing: bool) -> teams.TeamList:
        """The click that stores a list need not wait for it to be read once more."""
        asked = self.cells, self.decided, may_overwrite, get_language()
        last: list[tuple[object, teams.TeamList]] = state.remember("the list last read", list)
        if is_storing and (same := [found for question, found in last if question == asked]):
            return same[0]
        found = teams.read(self.cells, self.decided, state, may_overwrite=may_overwrite)
        last[:] = [(asked, found)]
        return found

    @cached_property
    def plan(self) -> str:
        return digest([(e.team, e.known and e.known.uid, e.changes) for e in self.found.entries if e.team])

    def carried(self) -> dict[str, str]:
        """Hidden fields. What the page showed tells the person's changes from our own guesses."""
        return {
            "text": self.cells.as_text(),
            "decided": _DECISIONS.dump_json(self.decided).decode(),
            "shown_sheet": str(self.found.sheet),
            "shown_roles": " ".join(column.role for column in self.found.columns),
            "shown_out": " ".join(str(entry.row.line) for entry in self.page if entry.left_out),
        }

    def rows(self) -> list[tuple[Entry, list[Cell]]]:
        columns = list(enumerate(self.found.columns))
        samples = [entry.row for entry in self.page if not entry.left_out]
        sizes = [max((len(row.at(at)) + 1 for row in samples), default=0) for at, _column in columns]

        def cell(entry: Entry, at: int, column: teams.Column) -> Cell:
            is_doubted = any(doubt.cell and doubt.cell in entry.row.at(at) for doubt in entry.open_doubts)
            size = min(max(sizes[at], NARROWEST), WIDEST)
            return Cell(
                f"cell-{entry.row.line}-{at}", _in_one_line(entry.row.at(at)), column.name, size, is_doubted
            )

        return [(entry, [cell(entry, at, column) for at, column in columns]) for entry in self.page]

    def alike(self) -> list[tuple[Doubt, int]]:
        """One of each kind of open question that comes often, and how often."""
        doubts = [doubt for entry in self.found.entries for doubt in entry.open_doubts if doubt.choices]
        examples = {doubt.kind: doubt for doubt in reversed(doubts)}
        counts = Counter(doubt.kind for doubt in doubts)
        return [(examples[kind], count) for kind, count in counts.items() if count >= ALIKE]

    def sheets(self) -> list[tuple[int, str]]:
        return [(at, sheet.name) for at, sheet in enumerate(self.cells.sheets[: teams.SEARCHED_SHEETS])]

    def unused(self) -> list[str]:
        return [column.name for column in self.found.columns if column.is_unused]

    def _urgency(self, entry: Entry) -> int:
        if entry.open_doubts:
            return 0
        if entry.left_out or entry.doubts or entry.notes or entry.changes:
            return 1
        return 2 if entry.team and not entry.known else 3


def _in_one_line(text: str) -> str:
    return text.replace("\n", " / ")


def _with_edits(cells: Grid, posted: QueryDict) -> Grid:
    sheet = _number(posted.get("shown_sheet", ""))
    if sheet is None or sheet >= len(cells.sheets):
        return cells
    rows = {row.line: row for row in cells.sheets[sheet].rows}
    typed = {(int(at[1]), int(at[2])): str(posted[name]) for name in posted if (at := _CELL.fullmatch(name))}
    edits = {
        (line, column): text
        for (line, column), text in typed.items()
        if line in rows and text != _in_one_line(rows[line].at(column))
    }
    return cells.edited(sheet, edits) if edits else cells


def _decisions(posted: QueryDict) -> Decisions:
    if (sheet := posted.get("sheet")) not in (None, posted.get("shown_sheet")):
        return Decisions(_number(sheet or ""))
    try:
        decided = _DECISIONS.validate_json(posted.get("decided", ""))
    except ValidationError:
        decided = Decisions()
    roles = [Role(role) if role in Role.values else Role.IGNORE for role in posted.getlist("role")]
    if roles and roles != posted.get("shown_roles", "").split():
        decided = replace(decided, roles=roles)
    ticked, shown = set(posted.getlist("out")), set(posted.get("shown_out", "").split())
    decided.left_out |= {line: text in ticked for text in ticked ^ shown if (line := _number(text))}
    decided.answers |= {
        name.removeprefix("ask-"): str(posted[name]) for name in posted if name.startswith("ask-")
    }
    return decided


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,7}", text) else None
