"""A draw is kept with its seed and the field that it saw, so that anybody can run it again."""

import json
from itertools import takewhile
from random import Random
from typing import NamedTuple

from watten_turnier.core.formats.base import Entrant, Field, Pairing
from watten_turnier.core.ruleset import StageRules

from ..models import Round
from ..state import RoundInfo, Side, StageInfo, State


class ReplayedTable(NamedTuple):
    table: int
    sides: list[Side | None]  # None for a team that has been removed since
    is_same: bool


def basis_of(field: Field, stage: StageInfo) -> str:
    """Of the history it holds how much is as the draw before saw it, and then the rest."""
    before = _field_seen(stage, len(stage.rounds))
    pairs = zip(before.history if before else (), field.history, strict=False)
    kept = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    basis = field.stage.model_dump(), field.entrants, kept, field.history[kept:], field.tables
    return json.dumps(basis, separators=(",", ":"))


def can_replay(round_: RoundInfo) -> bool:
    return round_.origin == Round.Origin.PROGRAM and round_.stage.format.can_replay


def compare(state: State, round_: RoundInfo, seed: int) -> list[ReplayedTable]:
    """What this seed gives, and whether the round has it so now."""
    stored = {(match.table, match.as_pairing().sides) for match in state.matches_in(round_)}
    field = _field_seen(round_.stage, round_.position)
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


def _field_seen(stage: StageInfo, position: int) -> Field | None:
    """By the last draw up to that round. A round from a hat or a file has seen none."""
    drawn = Round.objects.filter(stage_id=stage.id, position__lte=position).exclude(basis="")
    history: list[Pairing] = []
    settings = None
    for basis in drawn.order_by("position").values_list("basis", flat=True):
        settings, entrants, kept, rest, tables = json.loads(basis)
        history[kept:] = [Pairing(*pairing) for pairing in rest]
    if settings is None:
        return None
    rules = StageRules.model_validate(settings)
    return Field(rules, tuple(Entrant(*entrant) for entrant in entrants), tuple(history), tables)
