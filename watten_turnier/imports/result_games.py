"""The games that one row of a results file holds."""

import re

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.games import Game, Kind, walkover
from watten_turnier.core.slate import SIDES, Score
from watten_turnier.wording.columns import KINDS, read_penalties

from . import cells
from .cells import Faults
from .grid import Row
from .result_columns import Columns, Heading, Key

HIGHEST_SCORE = 999
KIND_OF = {word.casefold(): kind for kind, words in KINDS.items() for word in words} | {
    "": Kind.PLAYED,
    "time": Kind.CLOCK,
    "spielfrei": Kind.BYE,
    "frei": Kind.BYE,
}
_SCORE = re.compile(r"(\d{1,3}) ?(?:[-:–/]|zu|to) ?(\d{1,3})(?::00)?")


class GameReader:
    def __init__(self, columns: Columns, faults: Faults, own_penalty: str) -> None:
        self.columns = columns
        self.faults = faults
        self.own_penalty = own_penalty
        self.numbered = sorted(key for key in columns.index if isinstance(key, int))

    def number(self, row: Row, field: Heading, least: int, most: int) -> int | None:
        text = self.columns.text(row, field)
        if (found := cells.number(text)) is not None and least <= found <= most:
            return found
        if text:
            self.faults.add(cells.no_number(text, self.columns.heading(field), least, most), row.line)
        return None

    def kind(self, row: Row) -> Kind:
        text = self.columns.text(row, Heading.KIND)
        if (kind := KIND_OF.get(text.casefold().rstrip("."))) is None:
            sentence = _("“%(value)s” is not a kind of game. Write gespielt, Zeit, kampflos or Freilos.")
            self.faults.in_row(row, sentence, text)
        return kind or Kind.PLAYED

    def games(self, row: Row, kind: Kind) -> dict[int | None, Game]:
        """The games by their number, which is None in a file that does not count them."""
        before = len(self.faults)
        scores: dict[int | None, Score | None]
        if self.numbered:
            scores = {number: self._joint_score(row, number) for number in self.numbered}
        else:
            scores = {self.number(row, Heading.GAME, 1, limits.GAMES): self._score(row)}
        games = {number: self._game(row, kind, score) for number, score in scores.items() if score}
        if len(games) > 1 and any(game.penalties or game.comeback for game in games.values()):
            self.faults.in_row(row, _("To note a penalty or a Zruckschneider, give each game its own row."))
        if not games and kind in (Kind.WALKOVER, Kind.CLOCK) and len(self.faults) == before:
            self.faults.in_row(row, _("“%(value)s” needs a score."), self.columns.text(row, Heading.KIND))
        return games

    def _score(self, row: Row) -> Score | None:
        if Heading.SCORE in self.columns.index:
            return self._joint_score(row, Heading.SCORE)
        fields = (Heading.SCORE_1, Heading.SCORE_2)
        texts = [self.columns.text(row, field) for field in fields]
        if not all(texts):
            if texts[0] and _SCORE.fullmatch(texts[0]):
                return self._joint_score(row, Heading.SCORE_1)
            if any(texts):
                self.faults.in_row(row, _("The other score is missing beside “%(value)s”."), "".join(texts))
            return None
        first, second = (self.number(row, field, 0, HIGHEST_SCORE) for field in fields)
        return None if first is None or second is None else (first, second)

    def _joint_score(self, row: Row, key: Key) -> Score | None:
        text = self.columns.text(row, key)
        if found := _SCORE.fullmatch(text):
            return int(found[1]), int(found[2])
        if text:
            self.faults.in_row(row, _("“%(value)s” is not a score such as 15:9."), text)
        return None

    def _game(self, row: Row, kind: Kind, score: Score) -> Game:
        if kind is Kind.WALKOVER:
            if score[0] == score[1] != 0:
                sentence = _("%(value)s does not show who won the walkover. 0:0 means that both were absent.")
                self.faults.in_row(row, sentence, "{}:{}".format(*score))
            return walkover(*(side for side in SIDES if score[side] <= score[1 - side]))
        noted = self.columns.text(row, Heading.PENALTIES)
        if (penalties := read_penalties(noted, self.own_penalty) if noted else ()) is None:
            self.faults.in_row(row, _("“%(value)s” is not a penalty such as “Team 1: Vergeben”."), noted)
        ticked = self.columns.text(row, Heading.COMEBACK)
        if (comeback := cells.tick(ticked)) is None:
            self.faults.add(cells.no_tick(ticked, self.columns.heading(Heading.COMEBACK)), row.line)
        return Game(score, kind, penalties=penalties or (), comeback=bool(comeback))
