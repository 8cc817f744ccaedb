"""What the formats share in which a lost match is an entrant's last."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from ..problems import Problem, Refused
from ..ranking import Criterion, Tally, Value, each
from .base import Field, Pairing
from .format import Format


class Elimination(Format):
    can_draw_ahead = False
    ends_once_decided = True
    ranks_by_points = False
    bye_earns_a_place = True
    minds_repeats = False
    can_leave_a_draft = False

    def matches_by_round(self, field: Field) -> list[int]:
        rounds = self.rounds(field)
        opening = len(field.entrants) - 2 ** (rounds - 1)
        return [opening, *(2**to_go for to_go in reversed(range(rounds - 1)))]

    def forfeits(self, *, under_way: bool) -> bool:
        return True

    def leave(self, field: Field, round: int, entrant: int) -> list[Pairing]:
        """A bye stands: the later rounds are built on it."""
        return field.round(round)

    def may_play(self, field: Field, round: int) -> set[int]:
        if round == 1:
            return super().may_play(field, round)
        return {pairing.winner for pairing in field.round(round - 1) if pairing.winner is not None}


def later_matches(field: Field, match: Pairing) -> list[Pairing]:
    """Those to which an entrant of that match has gone on."""
    entrants = set(match.seated)
    return [each for each in field.history if each.round > match.round and entrants.intersection(each.seated)]


def as_it_stands(field: Field, match: Pairing) -> Pairing:
    return next(pairing for pairing in field.history if pairing.key == match.key)


def check_unplayed(field: Field, matches: Iterable[Pairing]) -> None:
    for match in filter(field.has_begun, matches):
        round = field.earlier_rounds + match.round
        raise Refused(Problem("later-match-played", round=round, table=match.table))


def level_unless_decided(
    field: Field, missed: Collection[set[int]], criteria: Sequence[Criterion]
) -> Sequence[Criterion]:
    """Two who `missed` the match for their places share the better one. The last criterion is the decider."""
    if not (missed and field.shares_missed_finals):
        return criteria

    def blind(criterion: Criterion) -> Criterion:
        def measure(tied: Sequence[Tally]) -> Sequence[Value]:
            return [0] * len(tied) if {tally.entrant for tally in tied} in missed else criterion.measure(tied)

        return criterion._replace(measure=measure)

    reached, *between, decider = criteria
    return [reached, *map(blind, between), decider]


def by_reach(field: Field, steps: Mapping[int, float], given: Sequence[Criterion]) -> Sequence[Criterion]:
    """Whoever got further, then whoever did better in the stage before, then the ruleset."""
    reached = Criterion("reached", each(lambda tally: steps.get(tally.entrant, 0)))
    seeds = {entrant.number: entrant.seed for entrant in field.entrants if entrant.seed}
    if not seeds:
        return [reached, *given]
    unseeded = max(seeds.values()) + 1
    seed = Criterion("seed", each(lambda tally: seeds.get(tally.entrant, unseeded)), more_is_better=False)
    return [reached, seed, *given]
