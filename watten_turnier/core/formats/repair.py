"""The smallest change to a drawn round when a team comes late or leaves."""

from collections.abc import Iterable

from ..problems import Problem, Refused
from .base import Field, Pairing
from .tables import bye, lowest_free


def join(field: Field, round: int, entrant: int, *, free_pairing: bool) -> list[Pairing]:
    pairings = field.round(round)
    if any(entrant in pairing.seated for pairing in pairings):
        return pairings
    met = _met(field, round)
    entrants = {each.number: each for each in field.entrants}
    group = _group(field, entrant)
    byes = [p for p in _byes(field, pairings) if group in (0, entrants[p.first].group)]
    slot = max((pairing.slot for pairing in pairings), default=-1) + 1
    if byes:
        empty = min(byes, key=lambda pairing: (entrant, pairing.first) in met)
        # Where everyone meets everyone once, a rematch would count twice.
        if (entrant, empty.first) in met and field.stage.format in ("round-robin", "groups"):
            return [*pairings, bye(round, slot, entrant)]
        taken = {pairing.table for pairing in pairings}
        pins = (entrants[number].table for number in (entrant, empty.first) if number in entrants)
        table = next((pin for pin in pins if pin and pin not in taken), lowest_free(taken))
        return _with(pairings, Pairing(round, empty.slot, table, empty.first, entrant))
    if not free_pairing:
        raise Refused(Problem("no-seat-for-late-team"))
    for match, stays, goes in _seats(field, pairings) if (entrant, None) in met else ():
        if (goes, None) not in met and (entrant, stays) not in met:
            return [*_with(pairings, _swapped(match, goes, entrant)), bye(round, slot, goes)]
    return [*pairings, bye(round, slot, entrant)]


def leave(field: Field, round: int, entrant: int, *, free_pairing: bool) -> list[Pairing]:
    pairings = field.round(round)
    own = next((pairing for pairing in pairings if entrant in pairing.seated), None)
    others = [pairing for pairing in pairings if pairing is not own]
    if own is None or own.second is None:
        return others
    opponent = own.second if own.first == entrant else own.first
    if not any(each.number == opponent for each in field.active):
        return others
    met = _met(field, round)
    byes = _byes(field, others) if free_pairing else []
    for resting in sorted(byes, key=lambda pairing: (opponent, pairing.first) in met):
        rest = [pairing for pairing in pairings if pairing is not resting]
        if (opponent, resting.first) not in met:
            return _with(rest, _swapped(own, entrant, resting.first))
        for match, stays, goes in _seats(field, others):
            if (opponent, goes) not in met and (resting.first, stays) not in met:
                return _with(rest, _swapped(own, entrant, goes), _swapped(match, goes, resting.first))
    return _with(pairings, bye(round, own.slot, opponent))


def _met(field: Field, round: int) -> set[tuple[int | None, int | None]]:
    """Who meets whom in the other rounds, earlier or later; None stands for the bye."""
    pairs = [(pairing.first, pairing.second) for pairing in field.history if pairing.round != round]
    return {*pairs, *((second, first) for first, second in pairs)}


def _group(field: Field, entrant: int) -> int:
    """Its own, or that of a team it has been seated with; 0 if it can go anywhere."""
    known = {number for pairing in field.history if entrant in pairing.seated for number in pairing.seated}
    own = (each.group for each in field.entrants if each.number == entrant)
    return next(own, 0) or max((each.group for each in field.entrants if each.number in known), default=0)


def _byes(field: Field, pairings: Iterable[Pairing]) -> list[Pairing]:
    active = {entrant.number for entrant in field.active}
    return [pairing for pairing in pairings if pairing.second is None and pairing.first in active]


def _seats(field: Field, pairings: Iterable[Pairing]) -> list[tuple[Pairing, int, int]]:
    """Each way to take one team from a table without a result: the match, who stays, who goes."""
    movable = {entrant.number for entrant in field.active if not entrant.table}
    return [
        (pairing, stays, goes)
        for pairing in pairings
        if pairing.second is not None and not pairing.done
        for stays, goes in ((pairing.first, pairing.second), (pairing.second, pairing.first))
        if goes in movable
    ]


def _swapped(match: Pairing, goes: int, comes: int) -> Pairing:
    return match._replace(first=comes) if match.first == goes else match._replace(second=comes)


def _with(pairings: Iterable[Pairing], *changed: Pairing) -> list[Pairing]:
    by_slot = {pairing.slot: pairing for pairing in changed}
    return [by_slot.get(pairing.slot, pairing) for pairing in pairings]
