"""Watten for three: one plays alone against the other two, in turn, and everyone keeps their own score.

Each hand is judged as one between two sides, of which the pair stands at its higher score.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from . import limits, slate
from .problems import Problem, Refused
from .ruleset import Ruleset

PLAYERS = (0, 1, 2)
LETTERS = "abc"
Players = tuple[int, ...]


class Entry(NamedTuple):
    """A hand's value with all who write it, or one player's Maschine or offence."""

    players: Players
    what: int | str

    def __str__(self) -> str:
        return f"{letters(self.players)}{'' if isinstance(self.what, int) else ':'}{self.what}"

    @classmethod
    def parse(cls, text: str) -> "Entry":
        """Reads `a2`, `ac3` or `b:misdeal`."""
        found = re.fullmatch(r"([abc]{1,2})([0-9]{1,3})|([abc]):([a-z-]+)", text.lower())
        if not found or found[4] not in (None, *slate.NAMED):
            raise Refused(Problem("unreadable-for-three", text=text[:40]))
        return cls(tuple(sorted(map(LETTERS.index, found[1] or found[3]))), found[4] or int(found[2]))


class Position(NamedTuple):
    score: tuple[int, ...] = (0, 0, 0)
    lone: int = 0  # sits left of the dealer, names Schlag and Trumpf, and plays the next hand alone

    @property
    def sides(self) -> tuple[Players, Players]:
        return (self.lone,), tuple(player for player in PLAYERS if player != self.lone)

    @property
    def facing(self) -> slate.Score:
        return self.score[self.lone], max(self.score[player] for player in self.sides[1])

    def as_of_two_sides(self, entry: Entry) -> slate.Entry:
        return slate.Entry(0 if self.lone in entry.players else 1, entry.what)


def letters(players: Players) -> str:
    return "".join(LETTERS[player] for player in players)


def winners(rules: Ruleset, at: Position) -> Players:
    """Two may reach the target at once."""
    return tuple(player for player in PLAYERS if at.score[player] >= rules.game.target)


def legal_entries(rules: Ruleset, at: Position) -> list[Entry]:
    return [
        Entry(players, what)
        for side, what in slate.legal_entries(rules, at.facing)
        for players in ([at.sides[side]] if isinstance(what, int) else [(one,) for one in at.sides[side]])
    ]


def written(rules: Ruleset, at: Position, entry: Entry) -> tuple[Players, int]:
    """Whose scores a legal entry changes, and by how much. A deduction hits the offender alone."""
    side, amount = slate.written(rules, at.as_of_two_sides(entry))
    return at.sides[side] if amount > 0 else entry.players, amount


def play(rules: Ruleset, entries: Sequence[Entry], first: int = 0) -> list[Position]:
    """The position before the first entry and after each one."""
    if len(entries) > limits.SLATE_ENTRIES:
        raise Refused(Problem("slate-too-long", most=limits.SLATE_ENTRIES))
    positions = [Position(lone=first)]
    for entry in entries:
        if entry not in legal_entries(rules, at := positions[-1]):
            raise Refused(_objection(rules, at, entry))
        players, amount = written(rules, at, entry)
        score = tuple(max(0, own + amount) if one in players else own for one, own in enumerate(at.score))
        positions.append(Position(score, (at.lone + 1) % len(PLAYERS)))
    return positions


def _objection(rules: Ruleset, at: Position, entry: Entry) -> Problem:
    if found := slate.objection(rules, at.facing, at.as_of_two_sides(entry)):
        return Problem(found.code, **found.params | {"score": at.score})
    lone, pair = map(letters, at.sides)
    return Problem("not-a-side", text=str(entry), score=at.score, lone=lone, pair=pair)
