"""Ways to pair off the numbers below an even `size`."""

from collections.abc import Callable, Sequence
from random import Random

Matching = list[tuple[int, int]]
Fits = Callable[[int, int], bool]
Cost = Callable[[int, int], int]

SHUFFLES = 300
REACH = 8
NOISE_BITS = 32


def at_random(size: int, fits: Fits, rng: Random) -> Matching | None:
    """Exactly uniform, unless matchings that fit are too rare to be hit upon. None if there is none."""
    for _ in range(SHUFFLES):
        if matching := _shuffled(size, fits, rng):
            return matching
    return any_that_fits(size, fits, rng)


def any_that_fits(size: int, fits: Fits, rng: Random) -> Matching | None:
    return _by_stealing(size, fits, rng) or cheapest(rng.sample(range(size), size), fits, _free, rng)


def cheapest(
    order: Sequence[int], fits: Fits, cost: Cost, rng: Random, reach: int = REACH
) -> Matching | None:
    """The least total cost among partners within reach in that order. The reach widens if it must."""
    import rustworkx

    # Noise far below one unit of cost makes the optimum unique, so a replay does not depend on how the
    # library breaks ties.
    unit = len(order) << NOISE_BITS
    while True:
        graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
        graph.add_nodes_from(order)
        edges = [
            (at, to, cost(one, other) * unit + rng.getrandbits(NOISE_BITS))
            for at, one in enumerate(order)
            for to, other in enumerate(order[at + 1 : at + 1 + reach], at + 1)
            if fits(one, other)
        ]
        dearest = max((weight for _, _, weight in edges), default=0)
        graph.add_edges_from([(at, to, dearest + 1 - weight) for at, to, weight in edges])
        found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
        if 2 * len(found) == len(order):
            return [(order[at], order[to]) for at, to in sorted(map(sorted, found))]
        if reach >= len(order):
            return None
        reach *= 4


def _free(one: int, other: int) -> int:
    return 0


def _shuffled(size: int, fits: Fits, rng: Random) -> Matching | None:
    """One shuffle, given up at the first pair that does not fit."""
    left = list(range(size))
    matching = []
    while left:
        one, other = left.pop(), _take(left, rng)
        if not fits(one, other):
            return None
        matching.append((one, other))
    return matching


def _by_stealing(size: int, fits: Fits, rng: Random) -> Matching | None:
    """Whoever finds no partner takes somebody else's. Quick, but it may give up on a solvable case."""
    left = rng.sample(range(size), size)
    mate: dict[int, int] = {}
    for _ in range(2 * size):
        one = _take(left, rng)
        other = next((other for other in left if fits(one, other)), None)
        if other is not None:
            left.remove(other)
        elif partners := [other for other in range(size) if other in mate and fits(one, other)]:
            other = rng.choice(partners)
            left.append(mate[other])
            del mate[left[-1]]
        else:
            return None
        mate[one], mate[other] = other, one
        if not left:
            return [(one, other) for one, other in mate.items() if one < other]
    return None


def _take(left: list[int], rng: Random) -> int:
    at = rng.randrange(len(left))
    left[at], left[-1] = left[-1], left[at]
    return left.pop()
