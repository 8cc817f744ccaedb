"""Finds the headings of a list among its titles, and knows what people write below one."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import cells, names, typed
from .grid import Row, Sheet

SEARCHED_ROWS = 30
_CLOSING = re.compile(
    r"(?:(?:zwischen|gesamt)?summe|gesamt|insgesamt|total|sum|anzahl|count|hinweis|anmerkung|notes?|stand"
    r"|seite|page|datum|date|quelle|source)\b(?:$|.*[\d:]| teams$)"
    r"|(?:erstellt|gedruckt|exportiert|exported|generated|created|printed)\b|# |\d+ (?:teams|mannschaften)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Arrangement:
    headings: list[str]  # one for each column, empty where there is none
    heading_rows: list[Row]  # as often as they stand in the sheet
    body: list[Row]


def find(sheet: Sheet, weight: Callable[[str], int]) -> Arrangement:
    """A row of headings weighs at least 2."""
    rows = sheet.rows
    width = max(len(row.cells) for row in rows)
    scores = [_score(row, weight) for row in rows[:SEARCHED_ROWS]]
    best: int | None = scores.index(max(scores))
    if max(scores) <= 2:
        is_heading = max(scores) == 2 and not _holds_entries(rows[:best])
        best = _above_figures(rows[:SEARCHED_ROWS], otherwise=best if is_heading else None)
    if best is None:
        return Arrangement([""] * width, [], list(rows))
    own = list(rows[best - 1 : best + 1]) if best and scores[best - 1] > 2 else [rows[best]]  # in two rows
    headings = [own[-1].at(column) or own[0].at(column) for column in range(width)]
    below = rows[best + 1 :]
    repeated = [row for row in below if row.cells == own[-1].cells]
    return Arrangement(headings, own + repeated, [row for row in below if row.cells != own[-1].cells])


def is_closing(row: Row) -> bool:
    """A total, a date of printing, a footnote or a rule."""
    if worded := [text for text in row.filled if cells.has_letters(text)]:
        return bool(_CLOSING.match(worded[0])) and not any(names.are_names([text]) for text in worded[1:])
    return not any(character.isalnum() for text in row.filled for character in text)


def _is_numbered(row: Row) -> bool:
    return cells.number(row.filled[0]) is not None or typed.parse(row.filled[0]).is_marked


def _holds_entries(rows: Sequence[Row]) -> bool:
    """One line with a slash may be a title; two are part of the list."""
    return any(map(_is_numbered, rows)) or sum(typed.parse(row.filled[0]).is_pair for row in rows) > 1


def _above_figures(rows: Sequence[Row], otherwise: int | None) -> int | None:
    """Words that we do not know are headings too, if they stand above the first number or date."""
    first = next((index for index, row in enumerate(rows) if _is_numbered(row) or _is_dated(row)), 0)
    if first and not cells.has_letters(rows[first].filled[0]):
        above = rows[first - 1]
        if len(above.filled) > 1 and all(
            cells.has_letters(above.at(index)) for index, text in enumerate(rows[first].cells) if text
        ):
            return first - 1
    return otherwise


def _is_dated(row: Row) -> bool:
    return len(row.filled) > 1 and row.filled[0][0].isdigit()


def _score(row: Row, weight: Callable[[str], int]) -> int:
    weights = [found for text in row.filled if (found := weight(text))]
    if row.filled[0].isdecimal() or (len(weights) < 2 and _is_numbered(row)):
        return 0
    return sum(weights)
