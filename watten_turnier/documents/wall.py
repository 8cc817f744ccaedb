"""Fits lists to A4. Widths are worked out here, since WeasyPrint is slow at measuring a table itself."""

from dataclasses import dataclass
from math import ceil

from django.utils.safestring import SafeString

from .listing import Cell, Column, Listing, as_text, html_rows

WIDTH, HEIGHT = 527, 665  # the room for a table on the first page, in points
DIGIT, LINE, ROW_PADDING = 0.497, 1.2, 0.26  # in em, as in print.css
# In digits, which is CSS's `ch`: an average letter, a bold digit, and a cell's padding.
LETTER, BOLD, PADDING = 0.97, 1.1, 1.4
SIZES = (14, 13, 12, 11, 10.5, 10, 9.5, 9, 8.5, 8)
BODY_SIZE = 9.5  # for lists of several pages
MOST_ON_ONE_PAGE = 56
SHORT_TEXT, LONG_TEXT = 15, 45  # letters that never wrap, and letters beyond which a column gets no wider
SHORT_HEADING = 8
FIGURE_SPACE = "\u2007"  # as wide as a digit


@dataclass(frozen=True)
class FittedList:
    listing: Listing
    size: float  # of the type, in points
    widths: list[int]  # in digits

    def fixed_widths(self) -> list[int | None]:
        """The widest takes what is left, so that the others are exact in any typeface."""
        widest = self.widths.index(max(self.widths))
        return [None if at == widest else width for at, width in enumerate(self.widths)]

    def rows(self) -> SafeString:
        """WeasyPrint's time goes by cells, so in a long list neighbouring numbers share one."""
        if len(self.listing.rows) <= MOST_ON_ONE_PAGE:
            return self.listing.html_rows()
        runs = _runs(self.listing.columns)
        columns = [_shared(self.listing.columns[run[0]], len(run)) for run in runs]
        return html_rows(columns, ([self._joined(row, run) for run in runs] for row in self.listing.rows))

    def sums(self) -> SafeString:
        return html_rows(self.listing.columns, [self.listing.sums])

    def _joined(self, row: tuple[Cell, ...], run: list[int]) -> str:
        """Padded, so that each number still stands under its heading."""
        text = as_text(row[run[0]])
        for at in run[1:]:
            text += as_text(row[at]).rjust(self.widths[at], FIGURE_SPACE)
        return text


def _runs(columns: list[Column]) -> list[list[int]]:
    """The positions of the columns, with those that share a cell together."""
    runs = [[0]]
    for at in range(1, len(columns)):
        if _can_share(columns[at - 1]) and _can_share(columns[at]):
            runs[-1].append(at)
        else:
            runs.append([at])
    return runs


def _can_share(column: Column) -> bool:
    """A table number keeps its own cell and its bold type: it is what people look for."""
    return column.numeric and column.key != "table"


def _shared(first: Column, span: int) -> Column:
    return first if span == 1 else Column("numbers", "", numeric=True, span=span)


def fitted(listing: Listing, largest: float = SIZES[0]) -> FittedList:
    """In the largest type that keeps the list on one page, if any does."""
    listing = listing.for_reading()
    lengths = [[len(as_text(cell)) for cell in row] for row in (*listing.rows, listing.sums) if row]
    usual = [
        max(_usual([row[at] for row in lengths], c.numeric), c.room) for at, c in enumerate(listing.columns)
    ]
    tables = [FittedList(listing, size, _widths(listing, usual, size)) for size in SIZES if size <= largest]
    unbroken = [table for table in tables if table.size > BODY_SIZE and _most_lines(table, usual) == 1]
    legible = [table for table in tables[:-1] if _most_lines(table, usual) <= 2] + tables[-1:]
    if len(lengths) <= MOST_ON_ONE_PAGE:
        for table in unbroken + legible:
            if _height(table, lengths) <= HEIGHT:
                return table
    return next(table for table in legible if table.size <= BODY_SIZE)


def _usual(lengths: list[int], numeric: bool) -> int:
    """A number must fit, but the odd endless name may wrap rather than shrink the whole list."""
    filled = sorted(filter(None, lengths)) or [0]
    return filled[-1] if numeric else min(filled[len(filled) * 5 // 6], LONG_TEXT)


def _widths(listing: Listing, usual: list[int], size: float) -> list[int]:
    """Numbers and headings get what they need, and longer texts share the rest."""
    least, shares, yielding = [], [], []
    for column, letters in zip(listing.columns, usual, strict=True):
        words = column.heading.split() if len(column.heading) > SHORT_HEADING else [column.heading]
        heading = max(map(len, words)) * LETTER
        content = letters * BOLD if column.numeric else min(letters, SHORT_TEXT)
        least.append(round(max(heading, content) + PADDING + 0.3))
        shares.append(0 if column.numeric else max(0.1, letters - SHORT_TEXT))
        yielding.append(0 if column.numeric else max(0, content - heading))
    spare = WIDTH / size / DIGIT - sum(least)
    if spare < 0:  # a text can wrap, but a heading would run into the next
        shares = yielding
    return [
        int(width + spare * share / (sum(shares) or 1)) for width, share in zip(least, shares, strict=True)
    ]


def _lines(letters: int, width: int) -> int:
    needed = letters * LETTER / max(1, width - PADDING)
    # A line that breaks between words is not full.
    return 1 if needed <= 1 else ceil(needed * 1.1)


def _most_lines(table: FittedList, lengths: list[int]) -> int:
    return max(map(_lines, lengths, table.widths))


def _height(table: FittedList, lengths: list[list[int]]) -> float:
    lines = (_most_lines(table, row) for row in lengths)
    return table.size * sum(count * LINE + ROW_PADDING for count in (2, *lines))
