"""Calls the matches of a ticket night as tables and teams come free."""

from collections import Counter
from collections.abc import Mapping
from itertools import count, islice
from math import ceil
from random import Random

from ..problems import Problem
from .base import Field, Pairing
from .levels import Ladder, Level
from .tables import bye, lowest_free, pin_clash

# While tickets are on sale the last levels wait, or a late ticket would walk into the final.
LEVELS_KEPT_FOR_LATE_TICKETS = 3
# And above level 1 the last two wait, so that a late ticket finds an opponent after one bye.
TICKETS_KEPT_FOR_LATE_TICKETS = 2
# The choice of an opponent is by lot among those with about the same left to play, counted in matches.
LOT_SPREAD = 2
OPPONENTS_WEIGHED = 16


class Call:
    """One look round the hall: which byes are due, and which matches can start."""

    def __init__(self, field: Field, rng: Random) -> None:
        self.field, self.rng = field, rng
        self.ladder = ladder = Ladder(field)
        self.pairings: list[Pairing] = []
        self.notices: list[Problem] = []
        self.slots = {pairing.round: pairing.slot + 1 for pairing in sorted(field.history)}
        matches = [(p, p.second) for p in field.history if p.second is not None]
        self.meetings = Counter(
            frozenset((ladder.team_of[match.first], ladder.team_of[second])) for match, second in matches
        )
        running = [match for match, _ in matches if not match.done]
        self.busy = {ladder.team_of[ticket] for match in running for ticket in match.seated}
        self.tables = {match.table for match in running}
        self.pins = {entrant.team: entrant.table for entrant in field.entrants if entrant.table}
        taken = {*self.tables, *self.pins.values()}
        self.unpinned_tables = (table for table in count(1) if table not in taken)

    def give_byes(self) -> None:
        for level in self.ladder.levels:
            arrivals = self.ladder.arrivals(level.number)
            spare = 2 * self.ladder.places(level) - level.tickets - arrivals
            self.send_up(
                level, min(spare, self.ladder.places(level), level.tickets - self.ladder.must_play(level))
            )
            if len(level.waiting) == 1 and not arrivals:
                self.send_up(level, self.ladder.places(level))

    def send_up(self, level: Level, byes: int) -> None:
        """Teams take turns, those with the fewest byes first, and among them those with most tickets."""
        if byes <= 0:
            return
        ladder, held = self.ladder, self.ladder.held(level)
        had = sum((each.byes for each in ladder.levels), Counter[int]())
        chances = {team: self.rng.random() for team in level.waiting}

        def best_of(team: int) -> int:
            return min(level.waiting[team], key=lambda ticket: ladder.is_untried(level, ticket))

        def turn(team: int) -> tuple[bool, int, int, float]:
            return ladder.is_untried(level, best_of(team)), had[team], -held[team], chances[team]

        turns = {team: turn(team) for team in level.waiting}
        for _ in range(min(byes, level.tickets)):
            crowded = _crowded(held, ladder.places(level))
            team = min(crowded.intersection(turns) or turns, key=turns.__getitem__)
            self.give_bye(level, best_of(team))
            had[team] += 1
            held[team] -= 1
            del turns[team]
            if team in level.waiting:
                turns[team] = turn(team)

    def give_bye(self, level: Level, ticket: int) -> None:
        team = self.ladder.team_of[ticket]
        level.take(team, ticket)
        level.byes[team] += 1
        self.pairings.append(bye(level.number, self._slot(level), ticket))
        self.ladder.level(level.number + 1).waiting.setdefault(team, []).append(ticket)

    def levels_to_call(self) -> list[Level]:
        kept = LEVELS_KEPT_FOR_LATE_TICKETS if self.field.sale_open else 0
        highest = max(1, self.ladder.top - kept)
        return [level for level in self.ladder.levels[:highest] if self.ladder.places(level)]

    def start_matches(self) -> None:
        """The teams with most left to play choose first, and play their lowest ticket."""
        load: dict[int, float] = {}
        for level in filter(self.ladder.places, self.ladder.levels):
            matches_ahead = 2 - 0.5 ** (self.ladder.top - level.number)
            for team in level.waiting.keys() - self.busy:
                load[team] = load.get(team, 0) + matches_ahead * len(level.waiting[team])
        load = {team: load[team] + LOT_SPREAD * self.rng.random() for team in sorted(load)}
        teams = sorted(load, key=load.__getitem__, reverse=True)
        for level in self.levels_to_call():
            self._fill(level, [team for team in teams if self.is_ready(team, level)], load)

    def _fill(self, level: Level, ready: list[int], load: Mapping[int, float]) -> None:
        held, arrivals = self.ladder.held(level), self.ladder.arrivals(level.number)
        for at, team in enumerate(ready):
            if not self.can_start(level):
                return
            if not self.is_ready(team, level):
                continue
            crowded = _crowded(held, min(self.ladder.places(level), ceil((level.tickets + arrivals) / 2)))
            later = (ready[index] for index in range(at + 1, len(ready)))
            fitting = (other for other in later if self.is_ready(other, level) and crowded <= {team, other})
            worth = {
                other: load[other] - LOT_SPREAD * self.meetings.get(frozenset((team, other)), 0)
                for other in islice(fitting, OPPONENTS_WEIGHED)
            }
            if worth:
                opponent = max(worth, key=worth.__getitem__)
                self.start(level, level.waiting[team][0], level.waiting[opponent][0])
                held.subtract((team, opponent))

    def is_ready(self, team: int, level: Level) -> bool:
        return team in level.waiting and team not in self.busy and self.pins.get(team) not in self.tables

    def can_start(self, level: Level) -> bool:
        has_free_table = not 0 < self.field.tables <= len(self.tables)
        keeps_opponents = self.field.sale_open and level.number > 1
        return has_free_table and not (keeps_opponents and level.tickets <= TICKETS_KEPT_FOR_LATE_TICKETS)

    def start(self, level: Level, *tickets: int) -> None:
        teams = tuple(self.ladder.team_of[ticket] for ticket in tickets)
        wishes = [self.pins[team] for team in teams if team in self.pins]
        table = wishes[0] if wishes else next(self.unpinned_tables)
        if not wishes and 0 < self.field.tables < table:
            table = lowest_free(self.tables)
        self.notices += [pin_clash(t, self.pins[t]) for t in teams if self.pins.get(t, table) != table]
        for team, ticket in zip(teams, tickets, strict=True):
            level.take(team, ticket)
        first, second = tickets
        self.pairings.append(Pairing(level.number, self._slot(level), table, first, second))
        level.playing.append(teams)
        self.busy.update(teams)
        self.tables.add(table)

    def _slot(self, level: Level) -> int:
        level.used += 1
        slot = self.slots.get(level.number, 0)
        self.slots[level.number] = slot + 1
        return slot


def _crowded(held: Counter[int], places: int) -> set[int]:
    """A team with a ticket for every place left must fill each of them, or it would meet itself."""
    most = max(2, places)
    return {team for team in held if held[team] >= most} if max(held.values(), default=0) >= most else set()
