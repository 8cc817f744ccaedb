"""Groups drawn by lot, each a round robin with a table of its own."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from ..ranking import Criterion, Standing, Tally, Value, each, rank
from ..ruleset import StageRules
from .base import Draw, Entrant, Field, Format, Pairing
from .round_robin import Circle, rounds_for
from .tables import seat

GROUP_PLACE = "group-place"
SUMS = ("points", "wins", "scored", "conceded", "difference", "opponents")


def sizes(teams: int, stage: StageRules) -> list[int]:
    """As few groups as the size allows, none of them a team alone."""
    count = max(1, min(-(-teams // stage.group_size), teams // 2))
    return [len(range(group, teams, count)) for group in range(count)]


def draw(field: Field, rng: Random) -> Draw:
    group_of = membership(field) if field.history else _by_lot(field, rng)
    round = field.rounds_drawn + 1
    playing = (circle for circle in _circles(field, group_of) if circle.rounds() >= round)
    seated = seat(field, round, [pair for circle in playing for pair in circle.pairs(round, rng)])
    stored = {entrant.number: entrant.group for entrant in field.entrants if field.history}
    return seated._replace(groups={at: group for at, group in group_of.items() if stored.get(at) != group})


def _by_lot(field: Field, rng: Random) -> dict[int, int]:
    """Dealt out like cards, club after club, which spreads each club over the groups."""
    entrants = field.active
    rng.shuffle(entrants)
    order = {entrant.club: at for at, entrant in enumerate(entrants)}
    entrants.sort(key=lambda entrant: order[entrant.club])
    count = len(sizes(len(entrants), field.stage))
    return {entrant.number: at % count + 1 for at, entrant in enumerate(entrants)}


def membership(field: Field) -> dict[int, int]:
    """Entrant to group. One without a stored group is with its opponents, or else where there is room."""
    group_of = {entrant.number: entrant.group for entrant in field.entrants if entrant.group}
    opponents: dict[int, set[int]] = defaultdict(set)
    for pairing in sorted(field.history) if len(group_of) < len(field.entrants) else ():
        for number in pairing.seated:
            opponents[number].update(pairing.seated)
    active = [entrant.number for entrant in field.active]
    filled = Counter(group_of[number] for number in active if number in group_of)
    room = {} if group_of else dict(enumerate(sizes(len(opponents) or len(active), field.stage), 1))
    for number in [*opponents, *active]:
        if number in group_of:
            continue
        linked = _linked(number, opponents)
        if known := [group_of[other] for other in linked if other in group_of]:
            group = min(known)
        elif room and len(linked) > 2 and all(opponents[other] == linked for other in linked):
            group = max(filled, default=0) + 1  # all of them have met, so they are a whole group
        elif fitting := [group for group, size in room.items() if filled[group] + len(linked) <= size]:
            group = fitting[0]
        else:
            group = min(
                room or filled or [1], key=lambda group: (filled[group] % 2 == 0, filled[group], group)
            )
        newcomers = sorted(linked.difference(group_of))
        group_of.update(dict.fromkeys(newcomers, group))
        filled[group] += len(newcomers)
    return group_of


def _linked(number: int, opponents: dict[int, set[int]]) -> set[int]:
    linked, edge = {number}, {number}
    while edge:
        edge = {other for member in edge for other in opponents.get(member, ())} - linked
        linked |= edge
    return linked


def _circles(field: Field, group_of: dict[int, int]) -> list[Circle]:
    entrants: dict[int, list[Entrant]] = defaultdict(list)
    history: dict[int, list[Pairing]] = defaultdict(list)
    for entrant in field.entrants:
        if entrant.number in group_of:
            entrants[group_of[entrant.number]].append(entrant)
    for pairing in field.history:
        history[group_of[pairing.first]].append(pairing)
    return [Circle(entrants[group], history[group]) for group in sorted(entrants)]


def rounds(field: Field) -> int:
    if not field.history:
        return max(map(rounds_for, sizes(len(field.active), field.stage)))
    return max(circle.rounds() for circle in _circles(field, membership(field)))


def tables(
    field: Field, tallies: Sequence[Tally], criteria: Sequence[Criterion]
) -> dict[int, list[Standing]]:
    """Each group's own standings. There are none before the groups are drawn."""
    group_of = membership(field) if field.history else {}
    members: dict[int, list[Tally]] = defaultdict(list)
    for tally in tallies:
        if tally.entrant in group_of:
            members[group_of[tally.entrant]].append(tally)
    return {group: rank(members[group], criteria) for group in sorted(members)}


def criteria(field: Field, tallies: Sequence[Tally], given: Sequence[Criterion]) -> Sequence[Criterion]:
    standings = (standing for table in tables(field, tallies, given).values() for standing in table)
    places = {standing.tally.entrant: standing.place for standing in standings}
    last = max(places.values(), default=0) + 1
    place = Criterion(GROUP_PLACE, each(lambda tally: places.get(tally.entrant, last)), more_is_better=False)
    return [place, *map(_per_game_played, given)]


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
    played.meetings = tally.meetings
    return played


FORMAT = Format(draw, rounds, criteria)
