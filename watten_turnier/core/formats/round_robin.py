"""Everyone meets everyone, by the circle method."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from .. import limits
from ..problems import Problem, Refused
from . import lot, repair, seats
from .base import Draw, Entrant, Field, Pair, Pairing
from .format import Format
from .pool import Pool
from .tables import seat


class Circle(NamedTuple):
    """A whole field or one group, with its own pairings."""

    entrants: Sequence[Entrant]
    history: Sequence[Pairing]

    @property
    def active(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.active]

    @property
    def met(self) -> set[Pair]:
        """The matches so far, both ways round."""
        matches = [(each.first, each.second) for each in self.history if each.second is not None]
        return {*matches, *((second, first) for first, second in matches)}

    def rounds(self) -> int:
        active = [entrant.number for entrant in self.active]
        if not self.history:
            return rounds_for(len(active))
        drawn, met = max(self.history).round, self.met
        if met.issuperset(combinations(active, 2)):
            return drawn
        return max(drawn, len(self._seats()) - 1)

    def pairs(self, round: int, rng: Random) -> list[Pair]:
        if not self.history:
            numbers = [entrant.number for entrant in self.active]
            return seats.pairs(seats.filled(rng.sample(numbers, len(numbers))), _plan, 1)
        taken, met = self._seats(), self.met
        ahead = [seats.pairs(taken, _plan, later) for later in range(round, max(len(taken), round + 1))]
        if all(map(met.isdisjoint, ahead)):
            return ahead[0]
        # Pairings by hand or a late table have broken the circle: the lot finds a way through the rest.
        pool = Pool(self.active, self.history)
        pairs: list[Pair] = []
        for first, second in pool.pairs(lot.by_lot(pool, len(ahead), rng)):
            if second is not None and (first, second) in met:
                pairs += [(first, None), (second, None)]
            else:
                pairs.append((first, second))
        return pairs

    def _seats(self) -> seats.Seats:
        first_round = sorted(pairing for pairing in self.history if pairing.round == 1)
        opening = [holder for pairing in first_round for holder in (pairing.first, pairing.second)]
        return seats.with_late_teams(opening, self.entrants, self.history, _plan)


def rounds_for(teams: int) -> int:
    return teams - 1 + teams % 2 if teams > 1 else 0


def _plan(tables: int, round: int) -> list[tuple[int, int]]:
    """The last seat stands still, and the others turn round it."""
    turning = 2 * tables - 1
    ring = [turning - 1, *range(0, turning - 1, 2), *range(turning - 2, 0, -2)]
    ring = ring[(round - 1) % turning :] + ring[: (round - 1) % turning]
    return [*((ring[table], ring[-table]) for table in range(1, tables)), (ring[0], turning)]


class AllPlayAll(Format):
    """In the whole field, or in each group."""

    def join(self, field: Field, round: int, entrant: int) -> list[Pairing]:
        """A rematch would count twice, so a team that returns has a bye instead."""
        resting = repair.empty_seat(field, round, entrant)
        if resting and repair.meet_elsewhere(field, round, entrant, resting.first):
            return repair.with_bye(field, round, entrant)
        return super().join(field, round, entrant)


class RoundRobin(AllPlayAll):
    def draw(self, field: Field, rng: Random) -> Draw:
        if not field.history and (problems := self.notices(field)):
            raise Refused(*problems)
        round = field.rounds_drawn + 1
        return seat(field, round, Circle(field.entrants, field.history).pairs(round, rng))

    def rounds(self, field: Field) -> int:
        return Circle(field.entrants, field.history).rounds()

    def notices(self, field: Field) -> list[Problem]:
        needed = rounds_for(len(field.active))
        too_long = Problem("round-robin-too-long", rounds=needed, most=limits.ROUNDS)
        return [too_long] if needed > limits.ROUNDS else []
