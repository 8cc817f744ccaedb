"""Which column of a results file holds what."""

from dataclasses import dataclass
from enum import Enum, auto

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.problems import Refused

from . import cells, layout
from .grid import Grid, Row


class Field(Enum):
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


Key = Field | int  # a number stands for the column of that game, as in "Spiel 2"

_WORDS = {
    Field.ROUND: "runde rd durchgang round",
    Field.TABLE: "tisch table",
    Field.FIRST: "team mannschaft paar start startnr startnummer nr no heim home",
    Field.SECOND: "gegner gast opponent away",
    Field.GAME: "spiel game",
    Field.SCORE_1: "punkte pkt points score spielstand ergebnis result stand plus",
    Field.SCORE_2: "minus gegenpunkte",
    Field.KIND: "art kind type",
    Field.PENALTIES: "strafen strafe penalties penalty",
    Field.GROUP: "gruppe group",
    Field.MATCH: "begegnung match",
    Field.COMEBACK: "zruckschneider zurueckschneider comeback",
}
_FIELD_OF = {
    word + ending: field
    for field, words in _WORDS.items()
    for word in words.split()
    for ending in ("", "nr", "nummer", "no", "number", "team")
}
_NEEDED = (Field.ROUND, Field.FIRST, Field.SECOND)
_STANDARD: list[Key | None] = [*Field][:9]


@dataclass(frozen=True, slots=True)
class Columns:
    index: dict[Key, int]
    headings: list[str]
    body: list[Row]

    def text(self, row: Row, key: Key) -> str:
        text = row.at(self.index[key]) if key in self.index else ""
        return "" if text in cells.DASHES else text

    def heading(self, key: Key) -> str:
        index = self.index[key]
        return self.headings[index] or _("Column %(number)s") % {"number": index + 1}


def find(grid: Grid) -> Columns:
    """The columns of the sheet that holds results; failing that, of the one with pairings."""
    found = []
    for sheet in grid.sheets:
        table = layout.find(sheet, _meaning)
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
    if field is Field.GAME and 0 < numbers[0] <= limits.GAMES:
        return numbers[0]
    both = {Field.FIRST: Field.SECOND, Field.SCORE_1: Field.SCORE_2}
    return None if side is None or field not in both else both[field] if side else field


def _keys(headings: list[str]) -> list[Key | None]:
    keys = [_meaning(heading) for heading in headings]
    for index, heading in enumerate(headings):
        words, side = cells.heading_words(heading)
        if side is None and words in (["nr"], ["no"]):  # counts the rows
            keys[index] = None
        elif side is None and keys[index] is Field.FIRST and Field.FIRST in keys[:index]:
            keys[index] = Field.SECOND
        elif side is None and keys[index] is Field.SCORE_1 and Field.SCORE_1 in keys[:index]:
            keys[index] = Field.SCORE_2
    if Field.SCORE_2 not in keys:
        keys = [Field.SCORE if key is Field.SCORE_1 else key for key in keys]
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
    scores = Field.SCORE in index or {Field.SCORE_1, Field.SCORE_2} <= index.keys()
    if not scores and (Field.GAME in index or Field.SCORE_2 in index):
        raise Refused(_("The headings “Punkte 1” and “Punkte 2” are missing above the scores."))
    return index
