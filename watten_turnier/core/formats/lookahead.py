"""Keeps a round from painting later ones into a corner, by finding a schedule for all of them."""

from collections.abc import Iterable
from random import Random

from .matching import Cost, Fits, Matching, any_that_fits

DEAD_ENDS = 120
RESTART_EVERY = 20
ALTERNATIVES = 6


def rounds_to_plan(size: int, fewest_partners: int, rounds: int) -> int:
    """While everyone can still meet half the field, a next round always exists (Dirac's theorem)."""
    if 2 * (fewest_partners - rounds + 1) >= size:
        return 1
    return max(1, min(rounds, fewest_partners))


def schedule(size: int, fits: Fits, rounds: int, rng: Random) -> list[Matching]:
    """That many rounds with no pair twice, or as many as were found."""
    planned: list[Matching] = []
    longest: list[Matching] = []
    used: set[tuple[int, int]] = set()
    unused = _without(used, fits)
    dead_ends = 0
    while len(planned) < rounds and dead_ends < DEAD_ENDS:
        if matching := any_that_fits(size, unused, rng):
            planned.append(matching)
            used.update(_both_ways(matching))
            continue
        if not planned:
            break
        longest = max(longest, planned[:], key=len)
        dead_ends += 1
        back = rng.randint(1, 3) if dead_ends % RESTART_EVERY else len(planned)
        for matching in planned[-back:]:
            used.difference_update(_both_ways(matching))
        del planned[-back:]
    return max(planned, longest, key=len)


def safest(wanted: Matching, fits: Fits, cost: Cost, rounds: int, rng: Random) -> Matching:
    """The wanted round if the others can follow it; otherwise the cheapest found that lets more follow."""
    size = 2 * len(wanted)
    reached = 1 + len(schedule(size, _without(set(_both_ways(wanted)), fits), rounds - 1, rng))
    if reached == rounds:
        return wanted
    longest = schedule(size, fits, rounds, rng)
    if len(longest) <= reached:
        return wanted
    others = (schedule(size, fits, len(longest), rng) for _ in range(ALTERNATIVES))
    choices = longest + [matching for other in others if len(other) == len(longest) for matching in other]
    return min(choices, key=lambda matching: sum(cost(*pair) for pair in matching))


def _without(used: set[tuple[int, int]], fits: Fits) -> Fits:
    return lambda one, other: (one, other) not in used and fits(one, other)


def _both_ways(matching: Matching) -> Iterable[tuple[int, int]]:
    return matching + [(other, one) for one, other in matching]
