"""The loser of a match is out. Byes fill the bracket, and third place is played."""

from collections.abc import Sequence
from random import Random

from ..problems import Problem, Refused
from ..ranking import Criterion, Tally
from . import seeding
from .base import Draw, Field, Node, Pair, Pairing, Title
from .elimination import (
    Elimination,
    as_it_stands,
    by_reach,
    check_unplayed,
    later_matches,
    level_unless_decided,
)
from .tables import as_pairs, seat

# How far an entrant got within a round.
LOST, PLAYING, WON = range(3)
LAST_ROUNDS = {0: "final", 1: "semi-finals", 2: "quarter-finals", 3: "last-sixteen"}  # by the rounds to go


class Knockout(Elimination):
    settings = ("seeding",)
    seedings = ("groups", "seeded", "lot", "number")
    why_nothing_follows = "nothing-after-knockout"

    def matches_by_round(self, field: Field) -> list[int]:
        *earlier, last = super().matches_by_round(field)
        plays_for_third_place = len(field.entrants) > 3
        return [*earlier, last + 1 if plays_for_third_place else last]

    def draw(self, field: Field, rng: Random) -> Draw:
        drawn = field.rounds_drawn
        if not drawn:
            return seat(field, 1, seeding.first_round(field, rng))
        return seat(field, drawn + 1, _pairs(field, bracket(field)[drawn]))

    def rounds(self, field: Field) -> int:
        tree, drawn = bracket(field), field.rounds_drawn
        if not drawn or drawn >= len(tree):
            return max(drawn, len(tree))
        if not all(pairing.done for pairing in field.round(drawn)):
            return len(tree)
        pairs = _pairs(field, tree[drawn])
        finalists = _pairs(field, [node for node in tree[drawn] if not node.third_place])
        return len(tree) if len(finalists) > 1 or any(second is not None for _, second in pairs) else drawn

    def can_swap(self, rounds_drawn: int) -> bool:
        return rounds_drawn == 1

    def round_title(self, round: int, opening_matches: int) -> Title:
        return Title(LAST_ROUNDS.get(_rounds_to_go(round, opening_matches), "round"))

    def match_title(self, round: int, slot: int, opening_matches: int) -> Title:
        if slot and _rounds_to_go(round, opening_matches) == 0:
            return Title("third-place")
        return self.round_title(round, opening_matches)

    def criteria(
        self, field: Field, tallies: Sequence[Tally], given: Sequence[Criterion]
    ) -> Sequence[Criterion]:
        tree, active = bracket(field), {entrant.number for entrant in field.active}
        missed = [
            set(node.entrants)
            for node in tree[-1]
            if node.winner is None and (node.is_done or active.isdisjoint(node.entrants))
        ]
        return level_unless_decided(field, missed, by_reach(field, _steps(tree, active), given))

    def bracket(self, field: Field) -> list[list[Node]]:
        return bracket(field)

    def knocked_out(self, field: Field) -> set[int]:
        """The loser of a semi-final is not: it plays on for third place."""
        nodes = [node for nodes in bracket(field) for node in nodes]
        still_in = {entrant for node in nodes if not node.is_done for entrant in node.entrants}
        return {entrant for node in nodes for entrant in node.entrants} - still_in

    def after_correction(self, field: Field, before: Pairing) -> Field:
        """The new winner takes the old one's seats. That needs both still there, and the old one seated."""
        drawn = field.rounds_drawn
        if before.round == drawn:
            return field
        match = as_it_stands(field, before)
        later = later_matches(field, match)
        check_unplayed(field, later)
        went_on = any(before.winner in pairing.seated for pairing in later)
        are_there = {entrant.number for entrant in field.active}.issuperset(match.seated)
        if not (went_on and are_there and match.winner is not None):
            raise Refused(Problem("take-back-first", round=field.earlier_rounds + match.round + 1))
        one, other = match.seated
        return field.exchanged(one, other, range(match.round + 1, drawn + 1))

    def admit(self, field: Field, team: int, open_rounds: Sequence[int], *, is_new: bool) -> Field:
        """A new team can only take a bye's empty seat in round 1, and one that returns has lost its own."""
        if not is_new:
            return field
        if field.rounds_drawn > 1:
            raise Refused(Problem("no-seat-for-late-team"))
        return super().admit(field, team, open_rounds, is_new=is_new)

    def may_play(self, field: Field, round: int) -> set[int]:
        if 1 < round == len(bracket(field)):  # the losers play for third place
            return {entrant for pairing in field.round(round - 1) for entrant in pairing.seated}
        return super().may_play(field, round)

    def cannot_meet(self, field: Field, round: int, matches: Sequence[Sequence[int]]) -> dict[int, Problem]:
        winners = {pairing.winner for pairing in field.round(round - 1)}
        won = {entrant.team for entrant in field.entrants if entrant.number in winners}
        return {
            at: Problem("loser-meets-winner", team=team, round=field.earlier_rounds + round - 1)
            for at, teams in enumerate(matches)
            for team in teams
            if team not in won and won.intersection(teams)
        }

    def had_byes(self, round: int, tables: Sequence[int], left_out: int) -> bool:
        """Those who just fill the bracket had."""
        return round == 1 and (len(tables) + left_out).bit_count() == 1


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
    return not node.is_done or node.loser is not None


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


def _pairs(field: Field, nodes: Sequence[Node]) -> list[Pair]:
    active = {entrant.number for entrant in field.active}
    return as_pairs([entrant for entrant in node.entrants if entrant in active] for node in nodes)


def _rounds_to_go(round: int, opening_matches: int) -> int:
    """Below 0 while the bracket is not drawn."""
    return seeding.depth(2 * opening_matches) - round if opening_matches else -1


def _steps(tree: list[list[Node]], active: set[int]) -> dict[int, float]:
    """How far each entrant got."""

    def step(round: int, outcome: int, *, third_place: bool = False) -> float:
        """The match for third place sorts the beaten semi-finalists, below any who can still win theirs."""
        if third_place:
            return step(round - 1, LOST) + (1 + outcome) / 4
        return 3 * round + outcome

    steps = {}
    for node in (node for nodes in tree for node in nodes):
        for entrant in node.entrants:
            if entrant != node.winner:
                outcome = PLAYING if entrant in active and not node.is_done else LOST
                steps[entrant] = step(node.round, outcome, third_place=node.third_place)
            elif node.round == len(tree):
                steps[entrant] = step(node.round, WON, third_place=node.third_place)
            else:
                # This stands if it withdraws before the next match.
                steps[entrant] = step(node.round + 1, LOST)
    return steps
