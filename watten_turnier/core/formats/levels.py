"""Where the tickets stand. Each level has half the places of the one below; a match or a bye fills one."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from .base import Field
from .seeding import depth


@dataclass
class Level:
    number: int
    used: int = 0  # places
    waiting: dict[int, list[int]] = field(default_factory=dict)  # team to its tickets
    playing: list[tuple[int, ...]] = field(default_factory=list)  # the active teams of each open match
    byes: Counter[int] = field(default_factory=Counter)  # by team

    @property
    def tickets(self) -> int:
        return sum(map(len, self.waiting.values()))

    def take(self, team: int, ticket: int) -> None:
        """It waits no longer, but fills a place or shares one."""
        self.waiting[team].remove(ticket)
        if not self.waiting[team]:
            del self.waiting[team]


class Ladder:
    def __init__(self, field: Field) -> None:
        self.team_of = team_of = {entrant.number: entrant.team for entrant in field.entrants}
        active = [entrant.number for entrant in field.entrants if entrant.active]
        playing = set(active)
        levels: dict[int, Level] = {}
        self.reached: dict[int, int] = defaultdict(lambda: 1)  # ticket to level
        self.have_won: set[int] = set()
        stopped: set[int | None] = set()  # beaten, or at a table
        for pairing in sorted(field.history):
            number, first, second, winner = pairing.round, pairing.first, pairing.second, pairing.winner
            level = levels.get(number) or levels.setdefault(number, Level(number))
            level.used += 1
            self.reached[first] = number
            if second is None:
                level.byes[team_of[first]] += 1
                self.reached[first] = number + 1
                continue
            self.reached[second] = number
            stopped.update((first, second))
            if winner is not None and pairing.done:
                self.reached[winner] = number + 1
                stopped.remove(winner)
                self.have_won.add(winner)
            elif not pairing.done and (teams := tuple(team_of[t] for t in (first, second) if t in playing)):
                level.playing.append(teams)
        for ticket in active:
            number = self.reached[ticket]
            if ticket not in stopped:
                level = levels.get(number) or levels.setdefault(number, Level(number))
                level.waiting.setdefault(team_of[ticket], []).append(ticket)
        self.top = depth(len(self.reached))  # the level of the final
        self._levels = levels
        while not self._all_fit():
            self.top += 1

    def level(self, number: int) -> Level:
        return self._levels.get(number) or self._levels.setdefault(number, Level(number))

    @property
    def levels(self) -> list[Level]:
        return [self.level(number) for number in range(1, self.top + 1)]

    def places(self, level: Level) -> int:
        """Those still to be filled. Tickets that wait on a level with none are out."""
        return (1 << (self.top - level.number)) - level.used

    def arrivals(self, number: int) -> int:
        """The most tickets that can still come up to that level."""
        coming = 0
        for level in self.levels[: number - 1]:
            coming = len(level.playing) + min(self.places(level), level.tickets + coming)
        return coming

    def held(self, level: Level) -> Counter[int]:
        """By team: the most tickets that are waiting on that level or can still come up to it."""
        held = Counter[int]()
        for each in self.levels[: level.number]:
            held.update({team: len(tickets) for team, tickets in each.waiting.items()})
            if each is not level:
                places = self.places(each)
                held = Counter({team: min(count, places) for team, count in held.items()})
                held.update(team for match in each.playing for team in match)
        return held

    def is_untried(self, level: Level, ticket: int) -> bool:
        """It has come to that level on byes alone."""
        return level.number > 1 and ticket not in self.have_won

    def must_play(self, level: Level) -> int:
        """How many get no bye there: the untried tickets, who may be on their way, and opponents for them."""
        untried = Counter(
            team
            for each in self.levels[: level.number]
            for team, tickets in each.waiting.items()
            for ticket in tickets
            if self.is_untried(each, ticket) and self.places(each)
        )
        return max(untried.total() + untried.total() % 2, 2 * max(untried.values(), default=0))

    def survivors(self) -> list[int]:
        """The tickets that are neither out nor at a table."""
        open_levels = [level for level in self.levels if self.places(level)]
        return [ticket for level in open_levels for tickets in level.waiting.values() for ticket in tickets]

    def contenders(self) -> int:
        return len(self.survivors()) + sum(len(level.playing) for level in self.levels)

    def _all_fit(self) -> bool:
        """False when late tickets, or pairings made elsewhere, call for one level more."""
        if any(level.used for level in self._levels.values() if level.number > self.top):
            return False
        for level in self.levels:
            places = self.places(level)
            left_behind_by_own = not places and all(
                len(tickets) <= level.byes[team] for team, tickets in level.waiting.items()
            )
            waiting = 0 if left_behind_by_own else level.tickets
            if waiting + self.arrivals(level.number) > 2 * places:
                return False
        return True
