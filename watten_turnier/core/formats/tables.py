"""Gives each match its table."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from ..problems import Problem
from .base import Draw, Field, Pair, Pairing

Sides = Sequence[Sequence[int]]  # of one match; a bye has one


def seat(field: Field, round: int, pairs: Sequence[Pair], *, byes_hold_tables: bool = False) -> Draw:
    sides = [[[number] for number in pair if number is not None] for pair in pairs]
    return seat_sides(field, round, sides, byes_hold_tables=byes_hold_tables)


def seat_sides(field: Field, round: int, sides: Sequence[Sides], *, byes_hold_tables: bool = False) -> Draw:
    """Tables count from 1 in the order given. A pinned match takes its table and displaces one other."""
    matches = [slot for slot, own in enumerate(sides) if len(own) == 2]
    home = {slot: slot + 1 if byes_hold_tables else at for at, slot in enumerate(matches, 1)}
    tables, notices = _pinned(field, {slot: sides[slot] for slot in matches})
    pinned = set(tables.values())
    tables = {slot: table for slot, table in home.items() if table not in pinned} | tables
    taken = set(tables.values())
    spare = (table for table in count(1) if table not in taken)
    pairings = tuple(
        Pairing.of(round, slot, (tables.get(slot) or next(spare)) if slot in home else 0, own)
        for slot, own in enumerate(sides)
    )
    return Draw(pairings, notices)


def as_pairs(present: Iterable[Sequence[int]]) -> list[Pair]:
    """From those who are there for each match: one alone has a bye, and with nobody it falls away."""
    return [(entrants[0], entrants[1] if len(entrants) == 2 else None) for entrants in present if entrants]


def bye(round: int, slot: int, entrant: int) -> Pairing:
    return Pairing(round, slot, 0, entrant, None, done=True, winner=entrant)


def lowest_free(taken: Iterable[int]) -> int:
    used = set(taken)
    return next(table for table in count(1) if table not in used)


def pin_clash(team: int, table: int) -> Problem:
    return Problem("table-pin-clash", team=team, table=table)


def _pinned(field: Field, matches: Mapping[int, Sides]) -> tuple[dict[int, int], tuple[Problem, ...]]:
    pins = {entrant.number: entrant for entrant in field.entrants if entrant.table}
    tables: dict[int, int] = {}
    taken: set[int] = set()
    notices = []
    for slot, sides in matches.items():
        for entrant in (pins[number] for side in sides for number in side if number in pins):
            if slot not in tables and entrant.table not in taken:
                tables[slot] = entrant.table
                taken.add(entrant.table)
            elif tables.get(slot) != entrant.table:
                notices.append(pin_clash(entrant.team, entrant.table))
    return tables, tuple(notices)
