"""The values that a format is given, and those that it answers with."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..problems import Problem

if TYPE_CHECKING:  # a ruleset asks the formats whether its stages fit together
    from ..ruleset import StageRules

Pair = tuple[int, int | None]  # two entrants, or one and None for a bye
Seeding = Literal["seeded", "lot", "groups", "number"]  # how a bracket is filled
GROUP_PLACE = "group-place"  # the criterion that comes first in a stage with groups


class Entrant(NamedTuple):
    """A team's place in a stage, or one of its tickets. Stored draws hold it by position: only append."""

    number: int  # unique in the stage; pairings and tallies name it
    team: int  # the start number
    active: bool = True  # False once withdrawn or disqualified
    club: str = ""  # empty unless clubs are to be kept apart
    table: int = 0  # pinned to this table
    group: int = 0
    seed: int = 0  # in a later stage: its position when the stage before ended
    former_group: int = 0  # and its group there
    place: int = 0  # `place` and `points` are filled in for formats that draw by the standings
    points: int = 0


class Pairing(NamedTuple):
    """A match. A side goes by its first entrant. Stored draws hold it by position: only append."""

    round: int  # from 1 in each stage
    slot: int  # its order in the round, from 0; a bracket is read from these
    table: int  # 0 for a bye
    first: int
    second: int | None  # None for a bye
    done: bool = False  # the result is final; a bye is always done
    winner: int | None = None  # `first` or `second`; None when open, level, or lost by both
    first_partner: int | None = None
    second_partner: int | None = None

    @classmethod
    def of(cls, round: int, slot: int, table: int, sides: Sequence[Sequence[int]]) -> "Pairing":
        """An open match of two sides, or a bye for one."""
        first, first_partner = _with_partner(sides[0])
        if len(sides) == 1:
            return cls(round, slot, table, first, None, True, first, first_partner)
        second, second_partner = _with_partner(sides[1])
        return cls(round, slot, table, first, second, False, None, first_partner, second_partner)

    @property
    def key(self) -> tuple[int, int]:
        return self.round, self.slot

    @property
    def is_bye(self) -> bool:
        return self.second is None

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        first = (self.first,) if self.first_partner is None else (self.first, self.first_partner)
        if self.second is None:
            return (first,)
        return first, (self.second,) if self.second_partner is None else (self.second, self.second_partner)

    @property
    def seated(self) -> tuple[int, ...]:
        if self.first_partner is None and self.second_partner is None:
            return (self.first,) if self.second is None else (self.first, self.second)
        return tuple(entrant for side in self.sides for entrant in side)

    @property
    def seating(self) -> tuple[object, ...]:
        """Who sits where, whatever the result."""
        return self.round, self.slot, self.table, self.sides

    def exchanged(self, seats: Mapping[int, int]) -> "Pairing":
        """Each entrant among the keys gives its seat to the one that it maps to."""
        if seats.keys().isdisjoint(self.seated):
            return self
        sides = [[seats.get(entrant, entrant) for entrant in side] for side in self.sides]
        return Pairing.of(self.round, self.slot, self.table, sides)


def _with_partner(side: Sequence[int]) -> Pair:
    return side[0], side[1] if len(side) > 1 else None


class Field(NamedTuple):
    """A stage as its format sees it."""

    stage: "StageRules"
    entrants: tuple[Entrant, ...]
    history: tuple[Pairing, ...] = ()  # in the order of the rounds
    tables: int = 0  # in the hall; 0 is as many as needed
    sale_open: bool = False
    shares_missed_finals: bool = True  # for the standings only
    # These are for late changes. A stored draw does not keep them, so no draw may look at them.
    begun: frozenset[tuple[int, int]] = frozenset()  # the keys of the matches with any result at all
    earlier_rounds: int = 0  # of the stages before; people count rounds on through the stages
    published: frozenset[int] = frozenset()  # rounds in which a team that comes or goes moves no other table

    @property
    def active(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.active]

    @property
    def rounds_drawn(self) -> int:
        return self.history[-1].round if self.history else 0

    def round(self, number: int) -> list[Pairing]:
        return sorted((pairing for pairing in self.history if pairing.round == number), key=_slot)

    def has_begun(self, pairing: Pairing) -> bool:
        return pairing.key in self.begun

    def with_round(self, number: int, pairings: Iterable[Pairing]) -> "Field":
        others = (pairing for pairing in self.history if pairing.round != number)
        return self._replace(history=tuple(sorted([*others, *pairings])))

    def with_groups(self, groups: Mapping[int, int]) -> "Field":
        entrants = (each._replace(group=groups.get(each.number, each.group)) for each in self.entrants)
        return self._replace(entrants=tuple(entrants))

    def exchanged(self, one: int, other: int, rounds: Sequence[int]) -> "Field":
        """Two entrants change seats in these rounds."""
        seats = {one: other, other: one}
        history = (each.exchanged(seats) if each.round in rounds else each for each in self.history)
        return self._replace(history=tuple(history))


def _slot(pairing: Pairing) -> int:
    return pairing.slot


class Draw(NamedTuple):
    pairings: tuple[Pairing, ...]
    notices: tuple[Problem, ...] = ()
    groups: Mapping[int, int] = MappingProxyType({})  # entrant to group, when this draw made them


class Title(NamedTuple):
    """What a round or a match is called. Its words are made outside the core."""

    code: str
    number: int = 0  # where the words need one besides the round's, such as the place played for


class Node(NamedTuple):
    """A match of a bracket. Its winner goes to position // 2 of the next round."""

    round: int
    position: int  # from 0, top to bottom
    first: int | None = None  # None while unknown, and for an empty seat
    second: int | None = None
    pairing: Pairing | None = None  # once it is drawn
    third_place: bool = False

    @property
    def is_done(self) -> bool:
        return self.pairing is not None and self.pairing.done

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
