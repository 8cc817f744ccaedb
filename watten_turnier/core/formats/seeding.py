"""Who starts where in a bracket."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from math import inf
from random import Random

from .base import Entrant, Field, Pair

# Bounds that keep the time linear: tries to avoid meeting kin at once, and tries in all to meet them later.
TRIES_FOR_THE_FIRST_MATCH = 64
TRIES_A_PASS = 1024

Meeting = tuple[Hashable, int, int]  # whose kin, the round, and the match in it


def depth(entrants: int) -> int:
    """The rounds that a bracket for so many needs."""
    return max(1, (entrants - 1).bit_length())


def first_round(field: Field, rng: Random) -> list[Pair]:
    """The first of the order meets the last, and the byes go to the first."""
    if field.stage.seeding == "number":
        return _by_number(field)
    order = _order(field, rng)
    ranks = _ranks_by_line(depth(len(order)))
    return [
        (order[better].number, order[worse].number if worse < len(order) else None)
        for better, worse in zip(ranks[::2], ranks[1::2], strict=True)
        if better < len(order)
    ]


def _by_number(field: Field) -> list[Pair]:
    """1 plays 2, 3 plays 4, and the byes go to the last."""
    order = [entrant.number for entrant in sorted(field.active, key=lambda entrant: entrant.team)]
    playing = max(0, 2 * len(order) - 2 ** depth(len(order)))
    matches = zip(order[:playing:2], order[1:playing:2], strict=True)
    return [*matches, *((number, None) for number in order[playing:])]


def _order(field: Field, rng: Random) -> list[Entrant]:
    entrants = field.active
    rng.shuffle(entrants)
    is_seeded = field.stage.seeding != "lot" and any(entrant.seed for entrant in entrants)
    if is_seeded:
        entrants.sort(key=lambda entrant: entrant.seed or inf)
    groups = [entrant.former_group for entrant in entrants]
    if field.stage.seeding == "groups" and any(groups):
        return _kept_apart(entrants, groups, _by_place_in_group(groups))
    clubs = [entrant.club for entrant in entrants]
    if not is_seeded and any(clubs):
        everybody = list(range(len(entrants)))
        return _kept_apart(entrants, clubs, [everybody])
    return entrants


def _ranks_by_line(rounds: int) -> list[int]:
    """Who stands on each line of the bracket, from the top: 0, 3, 1, 2 for two rounds."""
    ranks = [0]
    for _ in range(rounds):
        last = 2 * len(ranks) - 1
        ranks = [each for rank in ranks for each in (rank, last - rank)]
    return ranks


def _by_place_in_group(groups: Sequence[int]) -> list[list[int]]:
    """The indexes of the group winners, then those of the runners-up, and so on."""
    seen: Counter[int] = Counter()
    tiers: dict[int, list[int]] = defaultdict(list)
    for at, group in enumerate(groups):
        tiers[seen[group]].append(at)
        seen[group] += 1
    return list(tiers.values())


def _kept_apart(
    entrants: Sequence[Entrant], kin: Sequence[Hashable], tiers: Sequence[Sequence[int]]
) -> list[Entrant]:
    """Swaps entrants of the same tier for as long as that makes kin meet later. The lowest go first."""
    lines = _Lines(kin)
    for _ in range(lines.rounds):
        for tier in reversed(tiers):
            for index, one in enumerate(tier):
                if lines.can_meet_kin(one, by_round=lines.rounds - 1):
                    _move_away(lines, tier, index)
    return [entrants[at] for at in sorted(range(len(entrants)), key=lines.rank)]


def _move_away(lines: "_Lines", tier: Sequence[int], index: int) -> None:
    """Tries its neighbours in turn. A bye changes hands only to avoid kin in the very first match."""
    one = tier[index]
    is_urgent = lines.can_meet_kin(one, by_round=1)
    tries = TRIES_FOR_THE_FIRST_MATCH if is_urgent else TRIES_A_PASS // len(lines.kin)
    for step in range(1, min(tries + 1, len(tier))):
        other = tier[index - step]
        if (is_urgent or lines.has_bye(one) == lines.has_bye(other)) and lines.swap_if_better(one, other):
            return


class _Lines:
    """Who stands on which line of a bracket. Entrants go by their index; kin share a group or a club."""

    def __init__(self, kin: Sequence[Hashable]) -> None:
        self.kin = kin
        self.rounds = depth(len(kin))
        self._ranks = _ranks_by_line(self.rounds)
        line_of_rank = {rank: line for line, rank in enumerate(self._ranks)}
        self._line_of = [line_of_rank[rank] for rank in range(len(kin))]
        self._heading_for: Counter[Meeting] = Counter()
        for at in range(len(kin)):
            self._put_in(at)

    def rank(self, at: int) -> int:
        return self._ranks[self._line_of[at]]

    def has_bye(self, at: int) -> bool:
        facing = self._line_of[at] ^ 1
        return self._ranks[facing] >= len(self.kin)

    def can_meet_kin(self, at: int, *, by_round: int) -> bool:
        return self._heading_for[self._meeting(at, by_round)] > 1

    def swap_if_better(self, one: int, other: int) -> bool:
        if self._swap(one, other) < 0:
            return True
        self._swap(one, other)
        return False

    def _swap(self, one: int, other: int) -> int:
        """Returns how much the cost has risen."""
        saved = self._take_out(one) + self._take_out(other)
        self._line_of[one], self._line_of[other] = self._line_of[other], self._line_of[one]
        return self._put_in(one) + self._put_in(other) - saved

    def _put_in(self, at: int) -> int:
        cost = 0
        for meeting, weight in self._way_to_the_final(at):
            cost += self._heading_for[meeting] * weight
            self._heading_for[meeting] += 1
        return cost

    def _take_out(self, at: int) -> int:
        saved = 0
        for meeting, weight in self._way_to_the_final(at):
            self._heading_for[meeting] -= 1
            saved += self._heading_for[meeting] * weight
        return saved

    def _way_to_the_final(self, at: int) -> list[tuple[Meeting, int]]:
        """Its matches with their weights: an early meeting with kin costs more than all later ones."""
        if not self.kin[at]:
            return []
        size, last = len(self._ranks), self.rounds
        return [(self._meeting(at, round), size ** (last - round)) for round in range(1, last)]

    def _meeting(self, at: int, round: int) -> Meeting:
        return self.kin[at], round, self._line_of[at] >> round
