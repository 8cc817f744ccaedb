"""Stores pairings as matches and seats. For the other actions only."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from watten_turnier.core.formats.base import Field, Pairing
from watten_turnier.core.problems import Problem

from ..models import Entrant, Match, Round, Seat, Stage
from ..state import StageInfo, State
from . import in_bulk


def store(state: State, stage: StageInfo, pairings: Sequence[Pairing], **new_round: Any) -> None:
    """Rounds that do not exist yet are made with the given fields."""
    rounds = {round_.position: round_.id for round_ in state.rounds_in(stage)}
    for position in sorted({pairing.round for pairing in pairings} - rounds.keys()):
        rounds[position] = Round.objects.create(stage_id=stage.id, position=position, **new_round).pk
    matches = Match.objects.bulk_create(
        Match(round_id=rounds[pairing.round], slot=pairing.slot, table=pairing.table) for pairing in pairings
    )
    seats = [
        (match.pk, match.round_id, stage.entrants[number].id, side)
        for match, pairing in zip(matches, pairings, strict=True)
        for side, numbers in enumerate(pairing.sides)
        for number in numbers
    ]
    in_bulk.insert(Seat, ("match_id", "round_id", "entrant_id", "side"), seats)


def store_groups(stage: StageInfo, groups: Mapping[int, int]) -> None:
    members = [(group, stage.entrants[number].id) for number, group in groups.items()]
    in_bulk.for_each(f'UPDATE {Entrant._meta.db_table} SET "group" = %s WHERE id = %s', members)


def rearrange(state: State, stage: StageInfo, wanted: Field, **marks: bool) -> None:
    """Makes the stage as its format wants it, and marks the rounds that get new tables.

    Only the tables that differ are changed. They get new codes, so an old sheet opens nothing.
    """
    field = state.field(stage)
    stored = {pairing.seating for pairing in field.history}
    kept = {pairing.key for pairing in wanted.history if pairing.seating in stored}
    matches = (match for round_ in state.rounds_in(stage) for match in state.matches_in(round_))
    if gone := [match.id for match in matches if (match.round.position, match.slot) not in kept]:
        Match.objects.filter(pk__in=gone).delete()
    if new := [pairing for pairing in wanted.history if pairing.key not in kept]:
        store(state, stage, new)
        Round.objects.filter(stage_id=stage.id, position__in={each.round for each in new}).update(**marks)
    moved = (each for each in wanted.entrants if each.group != stage.entrants[each.number].group)
    store_groups(stage, {entrant.number: entrant.group for entrant in moved})


def drop_rounds(state: State, keep: int) -> None:
    """Keeps so many at most: a last round that all its teams have left goes too."""
    while keep and not state.matches_in(state.rounds[keep - 1]):
        keep -= 1
    if dropped := state.rounds[keep:]:
        undrawn = [round_.stage.id for round_ in dropped if round_.position == 1]
        Round.objects.filter(pk__in=[round_.id for round_ in dropped]).delete()
        Entrant.objects.filter(stage__in=undrawn).update(group=0)
        Stage.objects.filter(pk__in=undrawn, position__gt=0).delete()


def as_json(notices: Iterable[Problem]) -> list[dict[str, Any]]:
    return [{"code": notice.code, **notice.params} for notice in notices]
