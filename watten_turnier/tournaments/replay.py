"""A draw is kept with its seed and the field that it saw, so that anybody can run it again."""

import json
from random import Random
from typing import NamedTuple

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.formats.base import Draw, Entrant, Field, Pairing
from watten_turnier.core.ruleset import StageRules

from .models import Round
from .state import RoundInfo, State, TeamInfo


class ReplayedTable(NamedTuple):
    table: int
    teams: list[TeamInfo | None]  # None for a team that has been removed since
    is_same: bool


def basis_of(field: Field) -> str:
    return json.dumps(field._replace(stage=field.stage.model_dump()), separators=(",", ":"))  # type: ignore[arg-type]


def can_replay(round_: RoundInfo) -> bool:
    return round_.origin == Round.Origin.PROGRAM and not round_.stage.format.continuous


def compare(state: State, round_: RoundInfo, seed: int) -> list[ReplayedTable]:
    """What this seed gives, and whether the round has it so now."""
    stored = {(m.table, *(entrant.number for entrant in m.entrants)) for m in state.matches_in(round_)}
    teams = {number: entrant.team for number, entrant in round_.stage.entrants.items()}
    pairings = sorted(
        _drawn_again(round_, seed).pairings, key=lambda pairing: (not pairing.table, pairing.table)
    )
    return [
        ReplayedTable(p.table, [*map(teams.get, p.seated)], (p.table, *p.seated) in stored) for p in pairings
    ]


def _drawn_again(round_: RoundInfo, seed: int) -> Draw:
    basis = Round.objects.values_list("basis", flat=True).get(pk=round_.id)
    stage, entrants, history, *rest = json.loads(basis)
    field = Field(
        StageRules.model_validate(stage),
        tuple(map(Entrant._make, entrants)),
        tuple(map(Pairing._make, history)),
        *rest,
    )
    return FORMATS[field.stage.format].draw(field, Random(seed))
