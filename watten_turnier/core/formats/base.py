"""What every format is given, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import NamedTuple

from ..problems import Problem
from ..ranking import Criterion, Tally
from ..ruleset import StageRules

Pair = tuple[int, int | None]  # two entrants, or one and None for a bye


class Entrant(NamedTuple):
    """A team's place in a stage, or one of its tickets."""

    number: int  # unique in the stage; pairings and tallies name it
    team: int  # the start number
    active: bool = True  # False once withdrawn or disqualified
    club: str = ""  # empty unless clubs are to be kept apart
    table: int = 0  # pinned to this table
    group: int = 0
    seed: int = 0  # in a later stage: its position when the stage before ended
    former_group: int = 0  # and its group there
    place: int = 0  # `place` and `points` are filled in for formats that need results
    points: int = 0


class Pairing(NamedTuple):
    round: int  # from 1 in each stage
    slot: int  # its order in the round, from 0; a bracket is read from these
    table: int  # 0 for a bye
    first: int
    second: int | None  # None for a bye
    done: bool = False  # the result is final; a bye is always done
    winner: int | None = None  # None when open, level, or lost by both

    @property
    def seated(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)


class Field(NamedTuple):
    """All that a draw may look at."""

    stage: StageRules
    entrants: tuple[Entrant, ...]
    history: tuple[Pairing, ...] = ()
    tables: int = 0  # in the hall; 0 is as many as needed
    sale_open: bool = False

    @property
    def active(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.active]

    @property
    def rounds_drawn(self) -> int:
        return max((pairing.round for pairing in self.history), default=0)

    def round(self, number: int) -> list[Pairing]:
        return sorted((pairing for pairing in self.history if pairing.round == number), key=_slot)


def _slot(pairing: Pairing) -> int:
    return pairing.slot


class Draw(NamedTuple):
    pairings: tuple[Pairing, ...]
    notices: tuple[Problem, ...] = ()
    groups: Mapping[int, int] = MappingProxyType({})  # entrant to group, when this draw made them


def chosen_rounds(field: Field) -> int:
    """As many as the organiser chose, unless fewer than two are left to play them."""
    drawn = field.rounds_drawn
    return drawn if drawn and len(field.active) < 2 else max(drawn, field.stage.rounds)


def _ruleset_criteria(
    field: Field, tallies: Sequence[Tally], criteria: Sequence[Criterion]
) -> Sequence[Criterion]:
    return criteria


def _no_notices(field: Field) -> list[Problem]:
    return []


@dataclass(frozen=True)
class Format:
    # The next round; in a continuous format, whatever can start now. Raises Refused.
    draw: Callable[[Field, Random], Draw]
    # How many rounds the stage has with this field, those already drawn included.
    rounds: Callable[[Field], int]
    # What the stage is ranked by, given the ruleset's criteria followed by the decider.
    criteria: Callable[[Field, Sequence[Tally], Sequence[Criterion]], Sequence[Criterion]] = _ruleset_criteria
    # What the organiser should know before round 1.
    notices: Callable[[Field], list[Problem]] = _no_notices
    # For continuous formats: whether anything is left to draw, now or later.
    has_more: Callable[[Field], bool] | None = None
    chosen_rounds: bool = False  # the organiser says how many rounds
    needs_results: bool = False  # no drawing ahead
    eliminates: bool = False  # a match ends once decided, and its loser is out
    free_pairing: bool = False  # any two may meet, so late changes can pair teams anew

    @property
    def continuous(self) -> bool:
        """No rounds in step: a match starts when a table and two teams are free."""
        return self.has_more is not None

    def is_all_drawn(self, field: Field) -> bool:
        if self.has_more:
            return bool(field.history) and not self.has_more(field)
        return bool(field.history) and field.rounds_drawn >= self.rounds(field)
