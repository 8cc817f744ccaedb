"""Sets a list in type of one size: how wide each column is, and where each line ends.

Nothing is left for WeasyPrint or a browser to decide, so both give the same page, and quickly.
A cell may hold several entries, parted by newlines, which stay level with those of its neighbours.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from math import ceil

from django.utils.safestring import SafeString

from . import typeface
from .listing import Cell, Column, Listing, as_text, html_rows
from .typeface import FIGURE_SPACE, LINE, ems

WIDTH = 525  # of the page, in points, less what a browser loses by rounding
GAP = " " * 4  # as wide as the padding of two cells in print.css
SHORT_HEADING = 8  # letters; a longer one may take several lines
BOLD = {"place": 1, "points": 1, "prize": 1, "table": 1.35}  # what people look for, and how much larger

Row = list[list[str]]  # for each column, its entries or its lines


class Manuscript:
    """A list as text, measured once for all sizes."""

    def __init__(self, listing: Listing) -> None:
        self.listing, self.columns = listing, listing.columns
        rows = [*listing.rows, listing.sums] if listing.sums else listing.rows
        self.rows: list[Row] = [list(map(_entries, self.columns, row)) for row in rows]
        self.texts = [[text for row in self.rows for text in row[at]] for at in range(len(self.columns))]
        self.wishes = list(map(self._wishes, self.columns, self.texts))

    def is_bold(self, column: Column) -> bool:
        """For measuring. The sums are bold throughout."""
        return column.key in BOLD or bool(self.listing.sums)

    @cached_property
    def runs(self) -> list[list[int]]:
        """Each cell's columns. WeasyPrint's time goes by cells, so figures share one with what follows."""
        runs = [[0]]
        for at, column in enumerate(self.columns[1:], 1):
            if self._lines_up(at - 1) and (
                self._lines_up(at) or not (column.numeric or column.room or self.is_bold(column))
            ):
                runs[-1].append(at)
            else:
                runs.append([at])
        return runs

    def _lines_up(self, at: int) -> bool:
        column, figures = self.columns[at], set("".join(self.texts[at]))
        return column.numeric and not self.is_bold(column) and all(ems(one) == ems("0") for one in figures)

    def _wishes(self, column: Column, texts: list[str]) -> list[float]:
        """In em, the most pressing first: most words, most names, all words, all names, whole entries."""
        filled = set(texts) - {""} or {""}
        scale, bold = BOLD.get(column.key, 1), self.is_bold(column)

        def widths(parts: list[str] | set[str]) -> list[float]:
            return sorted(ems(part, bold=bold) * scale for part in parts)

        whole = widths(filled)
        if column.room:
            return [column.room * ems("n")] * 6
        if column.numeric:
            return [whole[-1]] * 6
        names = [name for text in filled for name in typeface.names_in(text)]
        words = widths([word for name in names for word in typeface.words_in(name)])
        by_name = widths(names)
        return [_usual(words), _usual(by_name), words[-1], by_name[-1], _usual(whole), whole[-1]]


@dataclass(frozen=True)
class Setting:
    manuscript: Manuscript
    size: float  # in points

    @property
    def heading_size(self) -> float:
        return min(11, max(8, self.size * 0.62))

    @cached_property
    def rooms(self) -> list[float]:
        """For each column's text, in em. Figures get what they need, and texts share the rest."""
        wishing = list(zip(self.manuscript.columns, self.manuscript.wishes, strict=True))
        rooms = [self._least_room(column, wishes) for column, wishes in wishing]
        spare = WIDTH / self.size - ems(GAP) * len(rooms) - sum(rooms)
        # What is left over at the end goes to the texts in proportion.
        wide = [0 if column.numeric else WIDTH * (wishes[-1] + 1) for column, wishes in wishing]
        for wishes in (*zip(*self.manuscript.wishes, strict=True), wide):
            lacking = [max(0, wish - room) for wish, room in zip(wishes, rooms, strict=True)]
            share = min(1, max(0, spare) / (sum(lacking) or 1))
            rooms = [room + share * lack for room, lack in zip(rooms, lacking, strict=True)]
            spare -= share * sum(lacking)
        return rooms

    @cached_property
    def widths(self) -> list[float]:
        return [(room + ems(GAP)) * self.size for room in self.rooms]

    @cached_property
    def headings(self) -> list[list[str]]:
        return [
            typeface.lines(column.heading, room * self.size / self.heading_size + 0.01, bold=True)
            for column, room in zip(self.manuscript.columns, self.rooms, strict=True)
        ]

    @cached_property
    def rows(self) -> list[Row]:
        return list(map(self._in_lines, self.manuscript.rows))

    @cached_property
    def heights(self) -> list[float]:
        """Of the rows' text."""
        return [max(map(len, row)) * LINE * self.size for row in self.rows]

    @property
    def heading_height(self) -> float:
        return max(map(len, self.headings)) * LINE * self.heading_size + 3

    @property
    def fits(self) -> bool:
        """Whether the figures and headings leave room for the texts."""
        return sum(self.widths) <= WIDTH + 0.01

    def bad_breaks(self) -> int:
        """Lines that end within a name, or within one of a cell's several entries."""
        manuscript = self.manuscript
        return sum(
            len(typeface.lines(part, room, bold=manuscript.is_bold(column))) - 1
            for row in manuscript.rows
            for column, entries, room in zip(manuscript.columns, row, self.rooms, strict=True)
            if not column.numeric
            for part in (entries if len(entries) > 1 else typeface.names_in(entries[0]))
        )

    def html_rows(self, rows: list[Row]) -> SafeString:
        runs, columns = self.manuscript.runs, self.manuscript.columns
        cells = [columns[run[-1]]._replace(span=len(run)) for run in runs]
        return html_rows(cells, ([self._shared(row, run) for run in runs] for row in rows))

    def _least_room(self, column: Column, wishes: list[float]) -> float:
        heading = column.heading
        words = typeface.words_in(heading) if len(heading) > SHORT_HEADING else [heading]
        room = max(ems(word, bold=True) for word in words) * self.heading_size / self.size
        return ceil(max(room, wishes[0]) / ems("0") - 1e-6) * ems("0") + 1e-6 if column.numeric else room

    def _in_lines(self, row: Row) -> Row:
        columns, is_bold = self.manuscript.columns, self.manuscript.is_bold
        broken = [
            [
                [text] if column.numeric else typeface.lines(text, room, bold=is_bold(column))
                for text in entries
            ]
            for column, room, entries in zip(columns, self.rooms, row, strict=True)
        ]
        stacked = (entries for entries in broken if len(entries) > 1)
        depths = [max(map(len, level)) for level in zip_longest(*stacked, fillvalue=[])]
        return [_level(entries, depths) for entries in broken]

    def _shared(self, row: Row, run: list[int]) -> str:
        """Padded, so that each figure still stands under its heading."""
        if len(run) == 1:
            return "\n".join(row[run[0]])
        digits = [
            round(self.rooms[at] / ems("0")) if self.manuscript.columns[at].numeric else 0 for at in run
        ]
        return "\n".join(
            GAP.join(text.rjust(count, FIGURE_SPACE) for text, count in zip(line, digits, strict=True))
            for line in zip_longest(*(row[at] for at in run), fillvalue="")
        )


def _entries(column: Column, cell: Cell) -> list[str]:
    """Handwriting takes three lines."""
    return ["", "", FIGURE_SPACE] if column.room and not cell else as_text(cell).split("\n")


def _usual(widths: list[float]) -> float:
    """The odd endless name may wrap rather than take the room of all others."""
    return widths[len(widths) * 9 // 10]


def _level(entries: list[list[str]], depths: list[int]) -> list[str]:
    """A cell's lines, with empty ones where a neighbour's entry takes more."""
    found: list[str] = []
    for lines, depth in zip(entries[:-1], depths, strict=False):
        found += lines + [""] * (depth - len(lines))
    return found + entries[-1]
