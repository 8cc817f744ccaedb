"""A schedule in which nobody has the same partner twice, for as many rounds as any schedule can manage.

All pairs of players are put in one row, so that pairs close to one another share no player and everybody's
turns stay level. Each round takes the next pairs, two for each table. The row is that of the circle method
for an even field, and follows Walecki's round trips for an odd one.
"""

from collections.abc import Sequence

from .base import Field

Duo = tuple[int, int]


def longest(players: int) -> int:
    """The rounds after which there are too few new pairs for another."""
    return players * (players - 1) // 2 // _pairs_a_round(players)


def following(field: Field) -> list[Duo] | None:
    """The next round's partners. Round 1 shows who has which part; None if later ones have left the plan."""
    size = len(field.active)
    opening = _duos_in(field, 1)
    if size < 4 or len(opening) != _pairs_a_round(size):
        return None
    playing = [number for duo in opening for number in duo]
    players = playing + sorted({entrant.number for entrant in field.active}.difference(playing))
    if len(players) != size:
        return None
    parts = [part for duo in _round(size, 1) for part in duo]
    cast = dict(zip(parts + sorted(set(range(size)).difference(parts)), players, strict=True))

    def planned(round: int) -> list[Duo]:
        return [(cast[one], cast[other]) for one, other in _round(size, round)]

    drawn = field.rounds_drawn
    if all(_are_same(planned(round), _duos_in(field, round)) for round in range(2, drawn + 1)):
        return planned(drawn + 1)
    return None


def _duos_in(field: Field, round: int) -> list[Duo]:
    return [(side[0], side[1]) for pairing in field.round(round) for side in pairing.sides if len(side) == 2]


def _are_same(these: Sequence[Duo], those: Sequence[Duo]) -> bool:
    return set(map(frozenset, these)) == set(map(frozenset, those))


def _pairs_a_round(players: int) -> int:
    return players // 4 * 2


def _round(players: int, round: int) -> list[Duo]:
    count = _pairs_a_round(players)
    part = _on_the_round_trips if players % 2 else _on_the_circle
    return [
        (part(players, 2 * at), part(players, 2 * at + 1)) for at in range((round - 1) * count, round * count)
    ]


def _on_the_circle(players: int, position: int) -> int:
    turn, step = divmod(position, players)
    return _zigzag(players, turn, step)


def _on_the_round_trips(players: int, position: int) -> int:
    """Each trip is walked twice. Its length is odd, so the second time brings the other neighbour."""
    lap, step = divmod(position, players)
    return _zigzag(players, lap // 2, step)


def _zigzag(players: int, start: int, step: int) -> int:
    """First the player who stands still; then round a ring of the others: start, +1, -1, +2, -2, ..."""
    ring = players - 1
    if not step:
        return ring
    return (start + (-(step // 2) if step % 2 else step // 2)) % ring
