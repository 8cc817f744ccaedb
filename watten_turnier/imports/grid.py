"""Any file as sheets of rows of text, each row with the number that people see beside it."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from pydantic import TypeAdapter, ValidationError

from watten_turnier.core import limits
from watten_turnier.core.problems import Refused
from watten_turnier.wording.columns import unguard

from . import text as plain
from . import workbook
from .workbook import CELLS, COLUMNS, ROWS

CELL_LENGTH = 2000
MEGABYTE = 1024 * 1024
_CARRIED = "watten-grid:"
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    is_hidden: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str
    rows: tuple[Row, ...]  # the filled ones only


@dataclass(frozen=True, slots=True)
class Grid:
    sheets: tuple[Sheet, ...]  # at least one, and none is empty

    def as_text(self) -> str:
        """One line for `from_text`: a form field changes line ends and trims, which would move rows."""
        return _CARRIED + json.dumps(self.sheets, ensure_ascii=False, separators=(",", ":"))

    def edited(self, sheet: int, texts: Mapping[tuple[int, int], str]) -> "Grid":
        """With these texts in the cells of one sheet, each by its row and column."""
        lines = {line for line, _column in texts}

        def row_with_edits(row: Row) -> Row:
            cells = tuple(texts.get((row.line, column), row.at(column)) for column in range(COLUMNS))
            return row._replace(cells=cells)

        sheets = list(self.sheets)
        rows = tuple(row_with_edits(row) if row.line in lines else row for row in sheets[sheet].rows)
        sheets[sheet] = Sheet(sheets[sheet].name, rows)
        return _grid(sheets)


def read(data: bytes) -> Grid:
    _check_size(len(data), limits.LIST_BYTES)
    unreadable = _(
        "This file cannot be read. It may be damaged, far too large or locked by a password. "
        "Save the list as xlsx, ods or CSV."
    )
    try:
        if data.startswith(workbook.SIGNATURES):
            return _grid(workbook.read(data))
        text = plain.decode(data)
    except workbook.TooLarge as error:
        raise _too_large() from error
    except (workbook.Unreadable, UnicodeError) as error:
        raise Refused(unreadable) from error
    if "\0" in text or text.startswith(("%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html")):
        raise Refused(unreadable)
    return from_text(text)


def from_text(text: str) -> Grid:
    if text.startswith(_CARRIED):
        return _carried(text.removeprefix(_CARRIED))
    _check_size(len(text), limits.LIST_BYTES)
    if max(text.count("\n"), text.count("\r")) > ROWS:
        raise _too_large()
    records = enumerate(plain.records(text), 1)
    rows = ((line, [unguard(cell.strip()) for cell in cells], False) for line, cells in records)
    return _grid([("", rows)])


def _carried(text: str) -> Grid:
    _check_size(len(text), 3 * limits.LIST_BYTES)  # room for the quotes and commas
    try:
        return _grid(TypeAdapter(workbook.Sheets).validate_json(text))
    except ValidationError as error:
        raise Refused(_("The list was lost on the way. Please choose it again.")) from error


def _grid(raw: Iterable[tuple[str, Iterable[tuple[int, Sequence[str], bool]]]]) -> Grid:
    sheets, area = [], 0
    for name, records in raw:
        rows, width = [], 0
        for line, cells, is_hidden in records:
            if row := _cleaned(line, cells):
                rows.append(Row(line, row, is_hidden))
                width = max(width, len(row))
                if width > COLUMNS or len(rows) > ROWS or area + width * len(rows) > CELLS:
                    raise _too_large()
        area += width * len(rows)
        if rows:
            sheets.append(Sheet(name, tuple(rows)))
    if not sheets:
        raise Refused(_("The list is empty."))
    return Grid(tuple(sheets))


def _cleaned(line: int, cells: Sequence[str]) -> tuple[str, ...]:
    if max(map(len, cells), default=0) > CELL_LENGTH:
        sentence = _("Row %(line)s: a cell holds more than %(most)s characters.")
        raise Refused(sentence % {"line": line, "most": CELL_LENGTH})
    cleaned = [cell and _clean(cell) for cell in cells]
    while cleaned and not cleaned[-1]:
        cleaned.pop()
    return tuple(cleaned)


def _clean(cell: str) -> str:
    """Single spaces and composed letters. Line breaks stay: they can part two players."""
    if cell.isascii() and cell.isalnum():
        return cell
    lines = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).splitlines()
    return "\n".join(" ".join(words) for line in lines if (words := line.split()))


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise Refused(_("The list is larger than %(most)s MB.") % {"most": limits.LIST_BYTES // MEGABYTE})


def _too_large() -> Refused:
    sentence = _(
        "The table is too large: more than %(rows)s rows, %(columns)s columns, %(cells)s cells or "
        "%(unpacked)s MB unpacked. Copy only the list into a new file."
    )
    unpacked = limits.UNPACKED_BYTES // MEGABYTE
    return Refused(sentence % {"rows": ROWS, "columns": COLUMNS, "cells": CELLS, "unpacked": unpacked})
