"""A draw is kept with its seed and the field that it saw, so that anybody can run it again."""

import json
from collections.abc import Sequence
from itertools import compress, count, starmap
from operator import ne
from random import Random
from typing import NamedTuple
from weakref import WeakKeyDictionary

from watten_turnier.core.formats.base import Entrant, Field, Pairing
from watten_turnier.core.ruleset import StageRules

from ..models import Round
from ..state import RoundInfo, Side, StageInfo, State


class ReplayedTable(NamedTuple):
    table: int
    sides: list[Side | None]  # None for a team that has been removed since
    is_same: bool


# What each draw added to the history, so that the next need not parse all bases again. None for a round
# from a hat or a file, which has no basis.
_additions: WeakKeyDictionary[RoundInfo, tuple[int, list[Pairing]] | None] = WeakKeyDictionary()


def basis_of(field: Field, earlier: Sequence[RoundInfo]) -> str:
    """Of the history it holds how much is as the draw before saw it, and then the rest."""
    before = _history_seen(earlier)
    differing = compress(count(), map(ne, before, field.history))
    kept = next(differing, min(len(before), len(field.history)))
    basis = field.stage.model_dump(), field.entrants, kept, field.history[kept:], field.tables
    return json.dumps(basis, separators=(",", ":"))


def can_replay(round_: RoundInfo) -> bool:
    return round_.origin == Round.Origin.PROGRAM and round_.stage.format.can_replay


def compare(state: State, round_: RoundInfo, seed: int) -> list[ReplayedTable]:
    """What this seed gives, and whether the round has it so now."""
    stored = {(match.table, match.as_pairing().sides) for match in state.matches_in(round_)}
    field = _field_seen(state, round_)
    drawn = round_.stage.format.draw(field, Random(seed)).pairings if field else ()
    pairings = sorted(drawn, key=lambda pairing: (not pairing.table, pairing.table))
    return [
        ReplayedTable(p.table, [_side(round_.stage, side) for side in p.sides], (p.table, p.sides) in stored)
        for p in pairings
    ]


def _side(stage: StageInfo, numbers: tuple[int, ...]) -> Side | None:
    if all(number in stage.entrants for number in numbers):
        return Side(tuple(stage.entrants[number] for number in numbers))
    return None


def _field_seen(state: State, round_: RoundInfo) -> Field | None:
    """None if it has no basis."""
    if not (basis := Round.objects.filter(pk=round_.id).values_list("basis", flat=True).first()):
        return None
    settings, entrants, _kept, _rest, tables = json.loads(basis)
    history = _history_seen(state.rounds_in(round_.stage)[: round_.position])
    return Field(StageRules.model_validate(settings), tuple(starmap(Entrant, entrants)), history, tables)


def _history_seen(rounds: Sequence[RoundInfo]) -> tuple[Pairing, ...]:
    """By the last draw among a stage's first rounds."""
    unread = {round_.id: round_ for round_ in rounds if round_ not in _additions}
    for pk, basis in Round.objects.filter(pk__in=unread).values_list("id", "basis"):
        _additions[unread[pk]] = _addition(basis) if basis else None
    history: list[Pairing] = []
    for kept, rest in filter(None, map(_additions.get, rounds)):
        history[kept:] = rest
    return tuple(history)


def _addition(basis: str) -> tuple[int, list[Pairing]]:
    _settings, _entrants, kept, rest, _tables = json.loads(basis)
    return kept, list(starmap(Pairing, rest))
