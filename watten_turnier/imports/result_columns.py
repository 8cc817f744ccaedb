"""Which column of a results file holds what."""

from dataclasses import dataclass
from enum import Enum, auto

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.problems import Refused

from . import cells, layout
from .grid import Grid, Row


class Heading(Enum):
    ROUND = auto()
    TABLE = auto()
    FIRST = auto()
    SECOND = auto()
    GAME = auto()
    SCORE_1 = auto()
    SCORE_2 = auto()
    KIND = auto()
    PENALTIES = auto()
    SCORE = auto()  # both in one cell
    GROUP = auto()
    MATCH = auto()
    COMEBACK = auto()


Key = Heading | int  # a number stands for the column of that game, as in "Spiel 2"

_WORDS = {
    Heading.ROUND: "runde rd durchgang round",
    Heading.TABLE: "tisch table",
    Heading.FIRST: "team mannschaft paar start startnr startnummer nr no heim home",
    Heading.SECOND: "gegner gast opponent away",
    Heading.GAME: "spiel game",
    Heading.SCORE_1: "punkte pkt points score spielstand ergebnis result stand plus",
    Heading.SCORE_2: "minus gegenpunkte",
    Heading.KIND: "art kind type",
    Heading.PENALTIES: "strafen strafe penalties penalty",
    Heading.GROUP: "gruppe group",
    Heading.MATCH: "begegnung match",
    Heading.COMEBACK: "zruckschneider zurueckschneider comeback",
}
_FIELD_OF = {
    word + ending: field
    for field, words in _WORDS.items()
    for word in words.split()
    for ending in ("", "nr", "nummer", "no", "number", "team")
}
_NEEDED = (Heading.ROUND, Heading.FIRST, Heading.SECOND)
_STANDARD: list[Key | None] = [*Heading][:9]


@dataclass(frozen=True, slots=True)
class Columns:
    index: dict[Key, int]
    headings: list[str]
    body: list[Row]

    def text(self, row: Row, key: Key) -> str:
        text = row.at(self.index[key]) if key in self.index else ""
        return "" if text in cells.DASHES else text

    def heading(self, key: Key) -> str:
        return cells.column_name(self.headings[self.index[key]], self.index[key])


def find(grid: Grid) -> Columns:
    """The columns of the sheet that holds results; failing that, of the one with pairings."""
    found = []
    for sheet in grid.sheets:
        table = layout.find(sheet, lambda heading: 0 if _meaning(heading) is None else 1)
        keys = _keys(table.headings) if any(table.headings) else _by_position(table.body)
        if all(field in keys for field in _NEEDED):
            found.append((sheet.name, table, keys))
    if not found:
        raise Refused(
            _(
                "No results were found. They need the headings “Runde”, “Team 1” and “Team 2”, and for "
                "the scores “Spiel”, “Punkte 1” and “Punkte 2”."
            )
        )
    name, table, keys = max(found, key=lambda sheet: (bool(sheet[1].body), len(set(sheet[2]))))
    for other, rival, rival_keys in found:
        if set(rival_keys) == set(keys) and rival.body not in ([], table.body):
            sentence = _("The sheets “%(first)s” and “%(second)s” both hold results. Put them on one sheet.")
            raise Refused(sentence % {"first": name, "second": other})
    return Columns(_index(keys, table.headings), table.headings, table.body)


def _meaning(heading: str) -> Key | None:
    words, side = cells.heading_words(heading)
    field = _FIELD_OF.get("".join(word for word in words if not word.isdecimal()))
    numbers = [int(word) for word in words if word.isdecimal()] if side is None else [side + 1]
    if not numbers or field is None:
        return field
    if field is Heading.GAME and 0 < numbers[0] <= limits.GAMES:
        return numbers[0]
    both = {Heading.FIRST: Heading.SECOND, Heading.SCORE_1: Heading.SCORE_2}
    return None if side is None or field not in both else both[field] if side else field


def _keys(headings: list[str]) -> list[Key | None]:
    keys = [_meaning(heading) for heading in headings]
    for index, heading in enumerate(headings):
        words, side = cells.heading_words(heading)
        if side is None and words in (["nr"], ["no"]):  # counts the rows
            keys[index] = None
        elif side is None and keys[index] is Heading.FIRST and Heading.FIRST in keys[:index]:
            keys[index] = Heading.SECOND
        elif side is None and keys[index] is Heading.SCORE_1 and Heading.SCORE_1 in keys[:index]:
            keys[index] = Heading.SCORE_2
    if Heading.SCORE_2 not in keys:
        keys = [Heading.SCORE if key is Heading.SCORE_1 else key for key in keys]
    return keys


def _by_position(body: list[Row]) -> list[Key | None]:
    """Without headings only the order of our own export is safe, and only if the rows have its width."""
    widths = [len(row.cells) for row in body if cells.number(row.at(0)) is not None]
    if len(widths) * 2 <= len(body) or max(widths) not in (4, 7, 8, 9):
        return []
    return _STANDARD[: max(widths)]


def _index(keys: list[Key | None], headings: list[str]) -> dict[Key, int]:
    index: dict[Key, int] = {}
    for column, key in enumerate(keys):
        if key is not None and index.setdefault(key, column) != column:
            sentence = _("The columns “%(first)s” and “%(second)s” mean the same. Delete one of them.")
            raise Refused(sentence % {"first": headings[index[key]], "second": headings[column]})
    scores = Heading.SCORE in index or {Heading.SCORE_1, Heading.SCORE_2} <= index.keys()
    if not scores and (Heading.GAME in index or Heading.SCORE_2 in index):
        raise Refused(_("The headings “Punkte 1” and “Punkte 2” are missing above the scores."))
    return index
