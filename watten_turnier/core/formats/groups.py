"""Groups drawn by lot, each a round robin with a table of its own."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING

from ..ranking import Criterion, Standing, Tally, Value, each, rank
from .base import GROUP_PLACE, Draw, Entrant, Field, Pairing
from .membership import membership, sizes
from .round_robin import AllPlayAll, Circle, rounds_for
from .tables import seat

if TYPE_CHECKING:
    from ..ruleset import StageRules

SUMS = ("points", "wins", "scored", "conceded", "difference", "opponents")


class Groups(AllPlayAll):
    settings = ("group_size",)
    has_groups = True
    finals_seeding = "groups"

    def group_sizes(self, teams: int, stage: "StageRules") -> list[int]:
        return sizes(teams, stage.group_size)

    def matches_by_round(self, field: Field) -> list[int]:
        groups = self.group_sizes(len(field.entrants), field.stage)
        return [
            sum(size // 2 for size in groups if rounds_for(size) > played)
            for played in range(self.rounds(field))
        ]

    def draw(self, field: Field, rng: Random) -> Draw:
        if field.history:
            group_of = membership(field)
            stored = {entrant.number: entrant.group for entrant in field.entrants}
            new = {number: group for number, group in group_of.items() if stored.get(number) != group}
        else:
            group_of = new = _by_lot(field, rng)
        round = field.rounds_drawn + 1
        playing = [circle for circle in _circles(field, group_of) if circle.rounds() >= round]
        pairs = [pair for circle in playing for pair in circle.pairs(round, rng)]
        return seat(field, round, pairs)._replace(groups=new)

    def rounds(self, field: Field) -> int:
        if not field.history:
            return max(map(rounds_for, self.group_sizes(len(field.active), field.stage)))
        return max(circle.rounds() for circle in _circles(field, membership(field)))

    def groups(self, field: Field) -> dict[int, int]:
        """There are none before the first draw."""
        return membership(field) if field.history else {}

    def group_tables(
        self, field: Field, tallies: Sequence[Tally], criteria: Sequence[Criterion]
    ) -> dict[int, list[Standing]]:
        group_of = self.groups(field)
        members: dict[int, list[Tally]] = defaultdict(list)
        for tally in tallies:
            if tally.entrant in group_of:
                members[group_of[tally.entrant]].append(tally)
        return {group: rank(members[group], criteria) for group in sorted(members)}

    def criteria(
        self, field: Field, tallies: Sequence[Tally], given: Sequence[Criterion]
    ) -> Sequence[Criterion]:
        """The group winners come first, then the runners-up, and so on."""
        tables = self.group_tables(field, tallies, given).values()
        places = {standing.tally.entrant: standing.place for table in tables for standing in table}
        last = max(places.values(), default=0) + 1
        place_in_group = each(lambda tally: places.get(tally.entrant, last))
        return [Criterion(GROUP_PLACE, place_in_group, more_is_better=False), *map(_per_game_played, given)]


def _by_lot(field: Field, rng: Random) -> dict[int, int]:
    """Dealt out like cards, club after club, which spreads each club over the groups."""
    entrants = field.active
    rng.shuffle(entrants)
    turn_of_club = {entrant.club: at for at, entrant in enumerate(entrants)}
    entrants.sort(key=lambda entrant: turn_of_club[entrant.club])
    groups = len(sizes(len(entrants), field.stage.group_size))
    return {entrant.number: at % groups + 1 for at, entrant in enumerate(entrants)}


def _circles(field: Field, group_of: dict[int, int]) -> list[Circle]:
    entrants: dict[int, list[Entrant]] = defaultdict(list)
    history: dict[int, list[Pairing]] = defaultdict(list)
    for entrant in field.entrants:
        if entrant.number in group_of:
            entrants[group_of[entrant.number]].append(entrant)
    for pairing in field.history:
        history[group_of[pairing.first]].append(pairing)
    return [Circle(entrants[group], history[group]) for group in sorted(entrants)]


def _per_game_played(criterion: Criterion) -> Criterion:
    """Groups differ in size and in byes, so only what was really played can be compared across them."""
    if criterion.code not in (*SUMS, "quotient"):
        return criterion

    def measure(tied: Sequence[Tally]) -> Sequence[Value]:
        played = [_without_byes(tally) for tally in tied]
        values = criterion.measure(played)
        if criterion.code not in SUMS:
            return values
        return [Fraction(value) / (tally.games or 1) for value, tally in zip(values, played, strict=True)]

    return criterion._replace(measure=measure)


def _without_byes(tally: Tally) -> Tally:
    byes = tally.from_byes or Tally(tally.entrant)
    played = Tally(tally.entrant, tally.points, tally.wins, tally.scored, tally.conceded, tally.games)
    played.add(-byes.points, -byes.wins, -byes.scored, -byes.conceded, -byes.games)
    played.meetings, played.opponents_points = tally.meetings, tally.opponents_points
    return played
