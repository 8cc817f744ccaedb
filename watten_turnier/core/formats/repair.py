"""The smallest change to a drawn round when a team comes late or leaves."""

from collections.abc import Iterable

from .base import Field, Pairing
from .tables import bye, lowest_free


def empty_seat(field: Field, round: int, entrant: int) -> Pairing | None:
    """A bye that the entrant could turn into a match: in its group, and with a new opponent if possible."""
    met, group = _met(field, round), _group(field, entrant)
    group_of = {each.number: each.group for each in field.entrants}
    free = [each for each in byes(field, field.round(round)) if group in (0, group_of[each.first])]
    return min(free, key=lambda pairing: (entrant, pairing.first) in met, default=None)


def seated_at(field: Field, resting: Pairing, entrant: int) -> list[Pairing]:
    """The round in which that bye has become a match."""
    pairings = field.round(resting.round)
    taken = {pairing.table for pairing in pairings}
    pin_of = {each.number: each.table for each in field.entrants}
    pins = (pin_of.get(number) for number in (entrant, resting.first))
    table = next((pin for pin in pins if pin and pin not in taken), lowest_free(taken))
    return _with(pairings, Pairing(resting.round, resting.slot, table, resting.first, entrant))


def with_bye(field: Field, round: int, entrant: int) -> list[Pairing]:
    pairings = field.round(round)
    return [*pairings, bye(round, _next_slot(pairings), entrant)]


def with_fair_bye(field: Field, round: int, entrant: int) -> list[Pairing]:
    """An entrant that has had a bye takes the seat of one that has not."""
    pairings, met = field.round(round), _met(field, round)
    if (entrant, None) in met:
        for match, stays, goes in _seats(field, pairings):
            if (goes, None) not in met and (entrant, stays) not in met:
                resting = bye(round, _next_slot(pairings), goes)
                return [*_with(pairings, match.exchanged({goes: entrant})), resting]
    return with_bye(field, round, entrant)


def in_group_of_table(field: Field, round: int, entrant: int) -> Field:
    """A late entrant with no group belongs to that of its opponent."""
    group_of = {each.number: each.group for each in field.entrants}
    table = (number for each in field.round(round) if entrant in each.seated for number in each.seated)
    group = group_of[entrant] or max((group_of.get(number, 0) for number in table), default=0)
    return field.with_groups({entrant: group}) if group != group_of[entrant] else field


def without(field: Field, round: int, entrant: int) -> list[Pairing]:
    """Its opponent has a bye."""
    pairings = field.round(round)
    if deserted := _deserted(field, pairings, entrant):
        own, opponent = deserted
        return _with(pairings, bye(round, own.slot, opponent))
    return [pairing for pairing in pairings if entrant not in pairing.seated]


def paired_anew_without(field: Field, round: int, entrant: int) -> list[Pairing]:
    """Its opponent plays the team with the bye. A second table changes only to avoid a rematch."""
    pairings, met = field.round(round), _met(field, round)
    if deserted := _deserted(field, pairings, entrant):
        own, opponent = deserted
        others = [pairing for pairing in pairings if pairing is not own]
        for resting in sorted(byes(field, others), key=lambda pairing: (opponent, pairing.first) in met):
            rest = [pairing for pairing in pairings if pairing is not resting]
            if (opponent, resting.first) not in met:
                return _with(rest, own.exchanged({entrant: resting.first}))
            for match, stays, goes in _seats(field, others):
                if (opponent, goes) not in met and (resting.first, stays) not in met:
                    return _with(rest, own.exchanged({entrant: goes}), match.exchanged({goes: resting.first}))
    return without(field, round, entrant)


def meet_elsewhere(field: Field, round: int, one: int, other: int) -> bool:
    return (one, other) in _met(field, round)


def rests_elsewhere(field: Field, round: int, entrant: int) -> bool:
    return (entrant, None) in _met(field, round)


def _deserted(field: Field, pairings: Iterable[Pairing], entrant: int) -> tuple[Pairing, int] | None:
    """The entrant's match, and the opponent who is left sitting there."""
    for pairing in pairings:
        if entrant in pairing.seated and pairing.second is not None:
            opponent = pairing.second if pairing.first == entrant else pairing.first
            if any(each.number == opponent for each in field.active):
                return pairing, opponent
    return None


def _next_slot(pairings: Iterable[Pairing]) -> int:
    return max((pairing.slot for pairing in pairings), default=-1) + 1


def _met(field: Field, round: int) -> set[tuple[int | None, int | None]]:
    """Who meets whom in the other rounds, earlier or later; None stands for the bye."""
    pairs = [(pairing.first, pairing.second) for pairing in field.history if pairing.round != round]
    return {*pairs, *((second, first) for first, second in pairs)}


def _group(field: Field, entrant: int) -> int:
    """Its own, or that of a team it has been seated with; 0 if it can go anywhere."""
    known = {number for pairing in field.history if entrant in pairing.seated for number in pairing.seated}
    own = (each.group for each in field.entrants if each.number == entrant)
    return next(own, 0) or max((each.group for each in field.entrants if each.number in known), default=0)


def byes(field: Field, pairings: Iterable[Pairing]) -> list[Pairing]:
    active = {entrant.number for entrant in field.active}
    return [pairing for pairing in pairings if pairing.second is None and pairing.first in active]


def _seats(field: Field, pairings: Iterable[Pairing]) -> list[tuple[Pairing, int, int]]:
    """Each way to take one team from a table without a result: the match, who stays, who goes."""
    movable = {entrant.number for entrant in field.active if not entrant.table}
    return [
        (pairing, stays, goes)
        for pairing in pairings
        if pairing.second is not None and not field.has_begun(pairing)
        for stays, goes in ((pairing.first, pairing.second), (pairing.second, pairing.first))
        if goes in movable
    ]


def _with(pairings: Iterable[Pairing], *changed: Pairing) -> list[Pairing]:
    by_slot = {pairing.slot: pairing for pairing in changed}
    return [by_slot.get(pairing.slot, pairing) for pairing in pairings]
