"""Finds the headings and the body of a list among titles and remarks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from . import cells, names
from .grid import Row, Sheet

SEARCHED_ROWS = 30


@dataclass(frozen=True, slots=True)
class Arrangement:
    headings: list[str]  # one for each column, empty where there is none
    body: list[Row]
    skipped: list[Row]  # titles, totals and remarks


def find(sheet: Sheet, is_heading: Callable[[str], object]) -> Arrangement:
    rows = sheet.rows
    width = max(len(row.cells) for row in rows)
    scores = [_heading_score(row, is_heading) for row in rows[:SEARCHED_ROWS]]
    best: int | None = scores.index(max(scores))
    if not max(scores) or (max(scores) == 1 and _holds_entries(rows[:best])):
        best = None
    if max(scores) < 2:
        best = next(_above_numbers(rows[:SEARCHED_ROWS]), best)
    if best is None:
        return Arrangement([""] * width, list(rows), [])
    heading, titles = rows[best], list(rows[:best])
    headings = [heading.at(column) for column in range(width)]
    if best and scores[best - 1] > 1:  # headings in two rows
        above = titles.pop()
        headings = [text or above.at(column) for column, text in enumerate(headings)]
    return Arrangement(headings, [row for row in rows[best + 1 :] if row.cells != heading.cells], titles)


def filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def is_aside(texts: Sequence[str]) -> bool:
    """Whether the filled cells of a row are a title, a total, a rule or a remark."""
    worded = [text for text in texts if cells.has_letters(text)]
    if not worded:
        return not any(character.isalnum() for text in texts for character in text)
    if len(worded) == 1:
        return names.is_remark(worded[0])
    return names.is_total(worded[0]) or worded[0].endswith(":")


def _is_numbered(row: Row) -> bool:
    first = filled(row)[0]
    return cells.number(first) is not None or names.unmarked(first)[0] is not None


def _holds_entries(rows: Sequence[Row]) -> bool:
    """One line with a slash may be a title; two are part of the list."""
    pairs = (row for row in rows if names.is_pair(filled(row)[0]) and not is_aside(filled(row)))
    return any(map(_is_numbered, rows)) or len(list(pairs)) > 1


def _above_numbers(rows: Sequence[Row]) -> Iterator[int]:
    """Words that we do not know are headings too, if they stand above the first numbered row."""
    first = next((index for index, row in enumerate(rows) if _is_numbered(row)), 0)
    if first and cells.number(filled(rows[first])[0]) is not None:
        above = rows[first - 1]
        if all(cells.has_letters(above.at(index)) for index, text in enumerate(rows[first].cells) if text):
            yield first - 1


def _heading_score(row: Row, is_heading: Callable[[str], object]) -> int:
    """How many cells are known headings, or 0 if the row is more likely something else."""
    texts = filled(row)
    known = sum(bool(is_heading(text)) for text in texts)
    if texts[0].isdecimal() or (known < 2 and (known * 2 < len(texts) or _is_numbered(row))):
        return 0
    return known
