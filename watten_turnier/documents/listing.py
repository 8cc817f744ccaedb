"""A list, defined once. Pages, PDFs, workbooks and CSV files all show its columns and rows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from operator import itemgetter
from typing import NamedTuple, Self

from django.utils.formats import number_format
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from watten_turnier.tournaments.state import State
from watten_turnier.wording.entrants import team_word

from .patterns import Pattern

Cell = str | int | Decimal | None


class Column(NamedTuple):
    key: str
    heading: str
    numeric: bool = False
    short: str = ""  # the heading for readers, where that of the files would puzzle them
    in_csv: str = ""  # the heading for programs, where the other changes with the tournament
    span: int = 1  # more where the numbers of several columns share its cells
    room: int = 0  # letters to leave room for, where people write by hand

    @property
    def looks(self) -> str:
        """The classes of its cells."""
        return f"{self.key} num" if self.numeric else self.key


def team_column(state: State) -> Column:
    return Column("team", team_word(state), in_csv=_("Team"))


@dataclass(frozen=True)
class Listing:
    title: str
    columns: list[Column]
    rows: list[tuple[Cell, ...]]
    note: str = ""  # the ranking rule, or how the round was drawn
    provisional: bool = False
    status: str = ""  # "provisional" or "final", in words, on lists that can be either
    reading_order: tuple[str, ...] = ()  # the columns for walls and screens, unless they suit as they are
    sums: tuple[Cell, ...] = ()  # a closing row
    least_type: float = 9  # on paper, in points; it grows where there is room
    grows: bool = True  # not one that is read in the hand

    def records(self) -> list[dict[str, Cell]]:
        keys = [column.key for column in self.columns]
        return [dict(zip(keys, row, strict=True)) for row in self.rows]

    def pick(self, *keys: str) -> Self:
        """Two columns or more, in this order. Any that the list lacks are passed over."""
        index = {column.key: at for at, column in enumerate(self.columns)}
        picked = itemgetter(*(index[key] for key in keys if key in index))
        rows, sums = list(map(picked, self.rows)), self.sums and picked(self.sums)
        return replace(self, columns=list(picked(self.columns)), rows=rows, sums=sums)

    def without_empty(self, *keys: str) -> Self:
        """Drops those of these columns in which no row says anything."""
        needed = (
            column.key
            for at, column in enumerate(self.columns)
            if column.key not in keys or any(row[at] for row in self.rows)
        )
        return self.pick(*needed)

    def for_reading(self) -> Self:
        """As it goes on a wall or a screen."""
        listing = self.pick(*self.reading_order) if self.reading_order else self
        return replace(listing, columns=[c._replace(heading=c.short or c.heading) for c in listing.columns])

    def html_rows(self) -> SafeString:
        return html_rows(self.columns, self.rows)


def html_rows(columns: list[Column], rows: Iterable[Iterable[Cell]]) -> SafeString:
    pattern = Pattern("documents/row.html", columns=columns)
    return pattern.fill_rows(map(_shown, row) for row in rows)


def as_text(cell: Cell) -> str:
    if isinstance(cell, Decimal):
        return number_format(cell, 2)
    return "" if cell is None else str(cell)


def _shown(cell: Cell) -> str | int:
    return cell if isinstance(cell, (int, str)) else as_text(cell)
