"""The loser of a match is out. Byes fill the bracket, and third place is played."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from ..ranking import Criterion, Tally, each
from . import seeding
from .base import Draw, Field, Format, Pair, Pairing
from .tables import as_pairs, seat

# How far an entrant got within a round.
LOST, PLAYING, WON = range(3)


class Node(NamedTuple):
    """A match of the bracket. Its winner goes to position // 2 of the next round."""

    round: int
    position: int  # from 0, top to bottom
    first: int | None = None  # None while unknown, and for an empty seat
    second: int | None = None
    pairing: Pairing | None = None  # once it is drawn
    third_place: bool = False

    @property
    def winner(self) -> int | None:
        return self.pairing.winner if self.pairing else None

    @property
    def loser(self) -> int | None:
        if self.winner is None:
            return None
        return self.second if self.winner == self.first else self.first

    @property
    def entrants(self) -> list[int]:
        return [entrant for entrant in (self.first, self.second) if entrant is not None]

    def holding(self, pairing: Pairing) -> "Node":
        return self._replace(first=pairing.first, second=pairing.second, pairing=pairing)


def bracket(field: Field) -> list[list[Node]]:
    """Every round's matches, drawn or not. The last round is the final, then any match for third place."""
    opening = {pairing.slot: pairing for pairing in field.round(1)}
    entrants = 2 * (max(opening) + 1) if opening else len(field.active)
    last = seeding.depth(entrants)
    nodes = [Node(1, position) for position in range(2 ** (last - 1))]
    tree = [[node.holding(opening[node.position]) if node.position in opening else node for node in nodes]]
    for round in range(2, last + 1):
        before = tree[-1]
        feeders = enumerate(zip(before[::2], before[1::2], strict=True))
        nodes = [Node(round, position, upper.winner, lower.winner) for position, (upper, lower) in feeders]
        if round == last and len(field.entrants) > 3 and all(map(_can_have_a_loser, before)):
            nodes.append(Node(round, 1, before[0].loser, before[1].loser, third_place=True))
        tree.append(_holding(nodes, field.round(round)))
    return tree


def _can_have_a_loser(node: Node) -> bool:
    return node.pairing is None or not node.pairing.done or node.loser is not None


def _holding(nodes: list[Node], pairings: Sequence[Pairing]) -> list[Node]:
    """A pairing belongs where its entrants were due. If others were seated, the order of slots decides."""
    due = {entrant: node.position for node in nodes for entrant in node.entrants}
    positions = [due.get(pairing.first, -1) for pairing in pairings]
    if -1 in positions or any(len({due.get(entrant) for entrant in p.seated}) > 1 for p in pairings):
        positions = [node.position for node in nodes if node.entrants]
        if len(positions) < len(pairings):
            positions = list(range(len(nodes)))
    held = dict(zip(positions, pairings, strict=False))
    return [node.holding(held[node.position]) if node.position in held else node for node in nodes]


def draw(field: Field, rng: Random) -> Draw:
    drawn = field.rounds_drawn
    if not drawn:
        return seat(field, 1, seeding.first_round(field, rng))
    return seat(field, drawn + 1, _pairs(field, bracket(field)[drawn]))


def _pairs(field: Field, nodes: Sequence[Node]) -> list[Pair]:
    active = {entrant.number for entrant in field.active}
    return as_pairs([entrant for entrant in node.entrants if entrant in active] for node in nodes)


def rounds(field: Field) -> int:
    tree, drawn = bracket(field), field.rounds_drawn
    if not drawn or drawn >= len(tree):
        return max(drawn, len(tree))
    if not all(pairing.done for pairing in field.round(drawn)):
        return len(tree)
    pairs = _pairs(field, tree[drawn])
    finalists = _pairs(field, [node for node in tree[drawn] if not node.third_place])
    return len(tree) if len(finalists) > 1 or any(second is not None for _, second in pairs) else drawn


def criteria(field: Field, tallies: Sequence[Tally], given: Sequence[Criterion]) -> Sequence[Criterion]:
    tree = bracket(field)
    active = {entrant.number for entrant in field.active}
    steps: dict[int, int] = {}

    def base(round: int, third_place: bool = False) -> int:
        """The final counts as one round more than the match for third place beside it."""
        return 3 * (round + (round == len(tree) and not third_place))

    for node in (node for nodes in tree for node in nodes):
        for entrant in node.entrants:
            is_playing = entrant in active and not (node.pairing and node.pairing.done)
            if entrant != node.winner:
                steps[entrant] = base(node.round, node.third_place) + (PLAYING if is_playing else LOST)
            elif node.round == len(tree):
                steps[entrant] = base(node.round, node.third_place) + WON
            else:
                # This stands if it withdraws before the next match.
                steps[entrant] = base(node.round + 1) + LOST
    return by_reach(field, steps, given)


def by_reach(field: Field, steps: Mapping[int, int], given: Sequence[Criterion]) -> Sequence[Criterion]:
    """Whoever got further, then whoever did better in the stage before, then the ruleset."""
    reached = Criterion("reached", each(lambda tally: steps.get(tally.entrant, 0)))
    seeds = {entrant.number: entrant.seed for entrant in field.entrants if entrant.seed}
    if not seeds:
        return [reached, *given]
    unseeded = max(seeds.values()) + 1
    seed = Criterion("seed", each(lambda tally: seeds.get(tally.entrant, unseeded)), more_is_better=False)
    return [reached, seed, *given]


FORMAT = Format(draw, rounds, criteria, needs_results=True, eliminates=True)
