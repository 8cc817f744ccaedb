"""Lays lists out on A4 pages, in the largest type that those allow. Measures are in points."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.safestring import SafeString

from . import typeface
from .listing import Listing
from .typesetting import WIDTH, Manuscript, Row, Setting

HEIGHT = 718  # between a page's head and its foot, as in print.css
NOTE_SIZE = 8.5
CAPTION = 34  # above each list that shares its page
MOST_GROWING_PAGES = 6  # a longer list fills its pages anyway
AIR = 0.6  # of each point that the type grows, so much is added between the rows


@dataclass(frozen=True)
class Table:
    """What one page holds of a list."""

    setting: Setting
    rows: list[Row]
    padding: float  # of a row, above and below together
    caption: str = ""
    sums: Row | None = None

    @property
    def listing(self) -> Listing:
        return self.setting.manuscript.listing

    def headings(self) -> list[tuple[str, bool]]:
        both = zip(self.setting.headings, self.listing.columns, strict=True)
        return [("\n".join(lines), column.numeric) for lines, column in both]

    def size(self) -> str:
        return f"{self.setting.size}pt"

    def line(self) -> str:
        return f"{self.setting.size * typeface.LINE:.2f}pt"

    def half_padding(self) -> str:
        return f"{self.padding / 2}pt"

    def html_rows(self) -> SafeString:
        return self.setting.html_rows(self.rows)

    def html_sums(self) -> str:
        return self.setting.html_rows([self.sums]) if self.sums else ""

    def note(self) -> str:
        return "\n".join(_note(self.listing))


class Leaf(NamedTuple):
    """A page."""

    title: str
    status: str
    tables: list[Table]


def leaves(listing: Listing, *further: Listing) -> list[Leaf]:
    """The first list has pages of its own, if it grows. The further ones share theirs."""
    if listing.grows:
        pages = [*([table] for table in _grown(Manuscript(listing.for_reading()))), *_sharing(further)]
    else:
        pages = list(_sharing((listing, *further)))
        pages[0][0] = replace(pages[0][0], caption="")  # the page's head says it
    return [Leaf(listing.title, listing.status, tables) for tables in pages]


def _grown(manuscript: Manuscript) -> list[Table]:
    """On the fewest pages, the type grows as long as no name breaks. Then the rows spread."""
    least = Setting(manuscript, manuscript.listing.least_type)
    count = len(_tables(least, 0))
    setting = least
    if count <= MOST_GROWING_PAGES:
        broken = least.bad_breaks()

        def air(grown: Setting) -> float:
            return (grown.size - least.size) * AIR

        def is_too_large(grown: Setting) -> bool:
            return not grown.fits or grown.bad_breaks() > broken or len(_tables(grown, air(grown))) > count

        larger = [Setting(manuscript, least.size + step / 2) for step in range(1, int(2 * least.size) + 1)]
        setting = [least, *larger][bisect(larger, False, key=is_too_large)]
    paddings = [step / 4 for step in range(int(12 * setting.size))]
    fitting = bisect(paddings, count, key=lambda padding: len(_tables(setting, padding)))
    return _tables(setting, paddings[fitting - 1])


def _sharing(listings: tuple[Listing, ...]) -> Iterator[list[Table]]:
    page: list[Table] = []
    left = 0.0
    for listing in listings:
        setting = Setting(Manuscript(listing.for_reading()), listing.least_type)
        padding = setting.size / 4
        height = CAPTION + _frame(setting) + sum(setting.heights) + padding * len(setting.rows)
        for table in _tables(setting, padding, HEIGHT - CAPTION):
            if page and height > left:
                yield page
                page = []
            left = (left if page else HEIGHT) - height
            page.append(replace(table, caption=listing.title))
    if page:
        yield page


def _tables(setting: Setting, padding: float, height: float = HEIGHT) -> list[Table]:
    """One for each page."""
    pages: list[list[Row]] = [[]]
    left = room = height - _frame(setting)
    for row, text in zip(setting.rows, setting.heights, strict=True):
        if text + padding > left and pages[-1]:
            pages.append([])
            left = room
        pages[-1].append(row)
        left -= text + padding
    sums = pages[-1].pop() if setting.manuscript.listing.sums else None
    return [Table(setting, rows, padding, sums=sums if rows is pages[-1] else None) for rows in pages]


def _frame(setting: Setting) -> float:
    """The height of what every page repeats."""
    note = _note(setting.manuscript.listing)
    return setting.heading_height + (len(note) * typeface.LINE * NOTE_SIZE + 3 if note else 0)


def _note(listing: Listing) -> list[str]:
    return typeface.lines(listing.note, WIDTH / NOTE_SIZE) if listing.note else []
