"""Calls a ticket night in a fixed order: 1 plays 2, 3 plays 4, and the winners meet in that order."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .base import Field
from .calls import Call
from .levels import Level


class Line(NamedTuple):
    """A ticket that waits on a level, or one that is still to come up to it."""

    rank: tuple[int, int]
    ticket: int | None = None


class CallByNumber(Call):
    """All first tickets come first, by start number, then all second ones, which keeps a team's apart."""

    def __init__(self, field: Field, rng: Random) -> None:
        super().__init__(field, rng)
        held = Counter[int]()
        self.rank = {}
        for entrant in sorted(field.entrants):
            held[entrant.team] += 1
            self.rank[entrant.number] = held[entrant.team], entrant.team

    def send_up(self, level: Level, byes: int) -> None:
        """The last in the order."""
        tickets = [ticket for own in level.waiting.values() for ticket in own]
        tickets.sort(key=lambda ticket: (not self.ladder.is_untried(level, ticket), self.rank[ticket]))
        for ticket in tickets[::-1][: max(0, byes)]:
            self.give_bye(level, ticket)

    def start_matches(self) -> None:
        arriving: list[Line] = []
        called = self.levels_to_call()
        for level in self.ladder.levels[: called[-1].number] if called else ():
            running = [p for p in self.field.history if p.round == level.number and not p.done]
            lines = [*arriving, *self._waiting(level)] if self.ladder.places(level) else []
            lines.sort(key=lambda line: line.rank)
            arriving = [Line(self.rank[match.first]) for match in running]
            for one, other in self._neighbours(lines):
                arriving.append(Line(one.rank))
                if one.ticket is not None and other.ticket is not None:
                    self._start_if_free(level, one.ticket, other.ticket)

    def _waiting(self, level: Level) -> list[Line]:
        return [Line(self.rank[ticket], ticket) for own in level.waiting.values() for ticket in own]

    def _neighbours(self, lines: list[Line]) -> Iterator[tuple[Line, Line]]:
        """Two by two. A ticket passes over those of its own team, and one left over waits."""
        team_of, unpaired = self.ladder.team_of, list[Line]()
        for line in lines:
            teams = [team_of[each.ticket] for each in (*unpaired[:1], line) if each.ticket is not None]
            if unpaired and len(teams) == len(set(teams)):
                yield unpaired.pop(0), line
            else:
                unpaired.append(line)
        yield from ((line, Line(line.rank)) for line in unpaired)

    def _start_if_free(self, level: Level, *tickets: int) -> None:
        are_ready = all(self.is_ready(self.ladder.team_of[ticket], level) for ticket in tickets)
        if are_ready and self.can_start(level) and self.ladder.places(level):
            self.start(level, *tickets)
