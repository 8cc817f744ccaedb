"""Who has which seat in a fixed schedule. Round 1 shows it, and late teams take the seats left empty."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from .base import Entrant, Pair, Pairing
from .tables import as_pairs

Seats = list[int | None]  # two for each table of round 1; None is an empty seat
Plan = Callable[[int, int], list[tuple[int, int]]]  # tables and round to the seats that meet


def with_late_teams(
    opening: Seats, entrants: Sequence[Entrant], history: Sequence[Pairing], plan: Plan
) -> Seats:
    seats = opening[:]
    active = {entrant.number for entrant in entrants if entrant.active}
    late = active.difference(seats)
    for pairing in sorted(history, key=attrgetter("round")) if late else ():
        for newcomer, opponent in (pairing.first, pairing.second), (pairing.second, pairing.first):
            if newcomer in late and opponent in seats:
                at = seats.index(opponent)
                facing = next(sum(pair) - at for pair in plan(len(seats) // 2, pairing.round) if at in pair)
                if seats[facing] not in active:
                    seats[facing] = newcomer
                    late.remove(newcomer)
    for newcomer in sorted(late):
        if all(holder in active for holder in seats):
            seats += [None, None]
        empty = (at for at, holder in enumerate(seats) if holder not in active)
        seats[next(empty)] = newcomer
    return [holder if holder in active else None for holder in seats]


def pairs(seats: Seats, plan: Plan, round: int) -> list[Pair]:
    meeting = plan(len(seats) // 2, round)
    return as_pairs([holder for at in pair if (holder := seats[at]) is not None] for pair in meeting)


def filled(numbers: Sequence[int]) -> Seats:
    return [*numbers, *[None] * (len(numbers) % 2)]
