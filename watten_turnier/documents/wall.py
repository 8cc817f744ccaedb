"""Fits lists to A4. Widths are worked out here, since WeasyPrint is slow at measuring a table itself."""

from dataclasses import dataclass
from math import ceil

from django.utils.safestring import SafeString

from .listing import Listing, as_text

# The room for a table on the first page, in points, and the measures of print.css, in em.
WIDTH, HEIGHT = 527, 665
LETTER, DIGIT, PADDING, LINE, ROW_PADDING = 0.5, 0.62, 0.7, 1.2, 0.26
HEADING = 0.5  # a letter of a heading, which is smaller but bold
SIZES = (14, 13, 12, 11, 10.5, 10, 9.5, 9, 8.5, 8)
SIZE_OF_LONG_LISTS = 9.5
MOST_ON_ONE_PAGE = 56
SHORT_TEXT, LONG_TEXT = 10, 45  # letters that never wrap, and letters beyond which a column gets no wider


@dataclass(frozen=True)
class Table:
    listing: Listing
    size: float  # of the type, in points
    widths: list[float]  # in points

    def style(self) -> str:
        return f"font-size: {self.size}pt"

    def headings(self) -> list[tuple[str, bool, str]]:
        columns = zip(self.listing.columns, self.widths, strict=True)
        return [(c.heading, c.numeric, f"width: {width / WIDTH:.2%}") for c, width in columns]

    def sums(self) -> SafeString:
        return self.listing.html_rows([self.listing.sums])


def fitted(listing: Listing, largest: float = SIZES[0]) -> Table:
    """In the largest type that keeps the list on one page, if any does."""
    listing = listing.for_reading()
    lengths = [[len(as_text(cell)) for cell in row] for row in (*listing.rows, listing.sums) if row]
    longest = [max((row[at] for row in lengths), default=0) for at in range(len(listing.columns))]
    for size in SIZES if len(lengths) <= MOST_ON_ONE_PAGE else ():
        table = Table(listing, size, _widths(listing, longest, size))
        if size <= largest and _is_legible(table, longest) and _height(table, lengths) <= HEIGHT:
            return table
    tables = (Table(listing, s, _widths(listing, longest, s)) for s in SIZES if s <= SIZE_OF_LONG_LISTS)
    return next(table for table in tables if _is_legible(table, longest) or table.size == SIZES[-1])


def _widths(listing: Listing, longest: list[int], size: float) -> list[float]:
    """Numbers and headings get what they need, and longer texts share the rest."""
    least, shares = [], []
    for column, letters in zip(listing.columns, longest, strict=True):
        heading = max(map(len, column.heading.split())) * HEADING
        content = letters * DIGIT if column.numeric else min(letters, SHORT_TEXT) * DIGIT
        least.append((max(heading, content) + PADDING) * size)
        # A column that is empty throughout is there to be written in.
        shares.append(0 if column.numeric else max(0.1, min(letters, LONG_TEXT) - SHORT_TEXT))
    spare = WIDTH - sum(least)
    if spare < 0 or not any(shares):
        return [width * WIDTH / sum(least) for width in least]
    return [width + spare * share / sum(shares) for width, share in zip(least, shares, strict=True)]


def _lines(letters: int, width: float, size: float) -> int:
    needed = letters * LETTER / (width / size - PADDING)
    # A line that breaks between words is not full.
    return 1 if needed <= 1 else ceil(needed * 1.1)


def _is_legible(table: Table, longest: list[int]) -> bool:
    """A single name keeps to one line, and a team to two."""
    return all(
        _lines(min(letters, LONG_TEXT), width, table.size) <= (1 if letters < LONG_TEXT * 0.6 else 2)
        for letters, width in zip(longest, table.widths, strict=True)
    )


def _height(table: Table, lengths: list[list[int]]) -> float:
    lines = (max(_lines(n, w, table.size) for n, w in zip(row, table.widths, strict=True)) for row in lengths)
    return table.size * sum(count * LINE + ROW_PADDING for count in (2, *lines))
