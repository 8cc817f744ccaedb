"""Who starts where in a bracket."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from random import Random

from .base import Entrant, Field, Pair

# Bounds that keep the time linear: tries to avoid meeting kin at once, and tries in all to meet them later.
TRIES_FOR_THE_FIRST_MATCH = 64
TRIES_A_PASS = 1024


def depth(entrants: int) -> int:
    """The rounds that a bracket for so many needs."""
    return max(1, (entrants - 1).bit_length())


def first_round(field: Field, rng: Random) -> list[Pair]:
    """The first of the order meets the last, and the byes go to the first."""
    entrants = field.active
    rng.shuffle(entrants)
    seeded = field.stage.seeding != "lot" and any(entrant.seed for entrant in entrants)
    if seeded:
        entrants.sort(key=lambda entrant: (not entrant.seed, entrant.seed))
    ranks = _ranks_by_line(depth(len(entrants)))
    if field.stage.seeding == "groups" and any(entrant.former_group for entrant in entrants):
        groups = [entrant.former_group for entrant in entrants]
        entrants = _kept_apart(entrants, groups, _places_in_group(groups), ranks)
    elif not seeded and any(entrant.club for entrant in entrants):
        entrants = _kept_apart(entrants, [entrant.club for entrant in entrants], [0] * len(entrants), ranks)
    return [
        (entrants[better].number, entrants[worse].number if worse < len(entrants) else None)
        for better, worse in zip(ranks[::2], ranks[1::2], strict=True)
        if better < len(entrants)
    ]


def _ranks_by_line(rounds: int) -> list[int]:
    ranks = [0]
    for _ in range(rounds):
        ranks = [each for rank in ranks for each in (rank, 2 * len(ranks) - 1 - rank)]
    return ranks


def _places_in_group(groups: Sequence[int]) -> list[int]:
    seen: Counter[int] = Counter()
    places = []
    for group in groups:
        places.append(seen[group])
        seen[group] += 1
    return places


def _kept_apart(
    entrants: Sequence[Entrant], kin: Sequence[Hashable], tiers: Sequence[int], ranks: Sequence[int]
) -> list[Entrant]:
    """Swaps entrants of the same tier for as long as that makes kin meet later."""
    rounds = depth(len(ranks))
    line_of = {rank: line for line, rank in enumerate(ranks)}
    lines = [line_of[rank] for rank in range(len(entrants))]
    branches: Counter[tuple[Hashable, int, int]] = Counter()  # kin, round, match

    def place(at: int, change: int) -> int:
        """Puts an entrant in or takes it out. An early meeting with kin costs more than all later ones."""
        cost = 0
        for round in range(1, rounds if kin[at] else 0):
            branch = kin[at], round, lines[at] >> round
            cost += (branches[branch] - (change < 0)) * len(ranks) ** (rounds - round)
            branches[branch] += change
        return cost * change

    def swap(one: int, other: int) -> int:
        gain = place(one, -1) + place(other, -1)
        lines[one], lines[other] = lines[other], lines[one]
        return gain + place(one, 1) + place(other, 1)

    def has_bye(at: int) -> bool:
        return ranks[lines[at] ^ 1] >= len(entrants)

    peers: dict[int, list[int]] = defaultdict(list)
    for at, tier in enumerate(tiers):
        place(at, 1)
        peers[tier].append(at)
    for _ in range(rounds):
        for tier_members in reversed(peers.values()):
            for index, one in enumerate(tier_members):
                if branches[kin[one], rounds - 1, lines[one] >> (rounds - 1)] < 2:
                    continue
                meets_kin_at_once = branches[kin[one], 1, lines[one] >> 1] > 1
                tries = TRIES_FOR_THE_FIRST_MATCH if meets_kin_at_once else TRIES_A_PASS // len(entrants)
                for step in range(1, min(tries + 1, len(tier_members))):
                    other = tier_members[index - step]
                    if meets_kin_at_once or has_bye(one) == has_bye(other):
                        if swap(one, other) < 0:
                            break
                        swap(one, other)
    return [entrants[at] for at in sorted(range(len(entrants)), key=lambda at: ranks[lines[at]])]
