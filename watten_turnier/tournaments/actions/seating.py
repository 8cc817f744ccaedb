"""Stores pairings as matches and seats. For the other actions only."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db import connection

from watten_turnier.core.formats.base import Field, Pairing
from watten_turnier.core.problems import Problem

from ..models import Entrant, Match, Round, Seat, Stage
from ..state import RoundInfo, StageInfo, State
from ..state.tournament import as_pairing


def store(stage: StageInfo, pairings: Sequence[Pairing], **new_round: Any) -> None:
    """Rounds that do not exist yet are made with the given fields."""
    rounds = {round_.position: round_.id for round_ in stage.rounds}
    for position in sorted({pairing.round for pairing in pairings} - rounds.keys()):
        rounds[position] = Round.objects.create(stage_id=stage.id, position=position, **new_round).pk
    matches = Match.objects.bulk_create(
        Match(round_id=rounds[pairing.round], slot=pairing.slot, table=pairing.table) for pairing in pairings
    )
    seats = [
        (match.pk, match.round_id, stage.entrants[number].id, side)
        for match, pairing in zip(matches, pairings, strict=True)
        for side, number in enumerate(pairing.seated)
    ]
    columns = "match_id, round_id, entrant_id, side"
    _for_each(f"INSERT INTO {Seat._meta.db_table} ({columns}) VALUES (%s, %s, %s, %s)", seats)


def store_groups(stage: StageInfo, groups: Mapping[int, int]) -> None:
    members = [(group, stage.entrants[number].id) for number, group in groups.items()]
    _for_each(f'UPDATE {Entrant._meta.db_table} SET "group" = %s WHERE id = %s', members)


def _for_each(sql: str, rows: Sequence[tuple[int, ...]]) -> None:
    """Raw, because a model for each row would cost a third of the whole draw."""
    if rows:
        with connection.cursor() as cursor:
            cursor.executemany(sql, rows)


def replace(state: State, round_: RoundInfo, pairings: Iterable[Pairing], **marks: bool) -> None:
    """Changes only the tables that differ. They get new codes, so an old sheet opens nothing."""
    wanted = {pairing[:5]: pairing for pairing in pairings}
    stored = {as_pairing(match, with_result=False)[:5]: match.id for match in state.matches_in(round_)}
    Match.objects.filter(pk__in=[pk for key, pk in stored.items() if key not in wanted]).delete()
    store(round_.stage, [pairing for key, pairing in wanted.items() if key not in stored])
    Round.objects.filter(pk=round_.id).update(**marks)


def drop_rounds(state: State, keep: int) -> None:
    """Keeps so many at most: a last round that all its teams have left goes too."""
    while keep and not state.rounds[keep - 1].match_ids:
        keep -= 1
    if dropped := state.rounds[keep:]:
        undrawn = [round_.stage.id for round_ in dropped if round_.position == 1]
        Round.objects.filter(pk__in=[round_.id for round_ in dropped]).delete()
        Entrant.objects.filter(stage__in=undrawn).update(group=0)
        Stage.objects.filter(pk__in=undrawn, position__gt=0).delete()


def pairings_of(state: State, round_: RoundInfo) -> list[Pairing]:
    return [as_pairing(match, with_result=False) for match in state.matches_in(round_)]


def field_for_repair(state: State, stage: StageInfo) -> Field:
    """As the draw sees it, except that any result at all puts a table out of reach."""
    history = (
        as_pairing(match, with_result=False)._replace(done=match.has_result or match.is_bye)
        for round_ in stage.rounds
        for match in sorted(state.matches_in(round_), key=lambda match: match.slot)
    )
    return state.field(stage)._replace(history=tuple(history))


def as_json(notices: Iterable[Problem]) -> list[dict[str, Any]]:
    return [{"code": notice.code, **notice.params} for notice in notices]


def exchange(state: State, round_: RoundInfo, seats: Mapping[int, int], **marks: bool) -> None:
    """Each entrant among the keys gives its seat to the one that it maps to."""
    pairings = (
        p._replace(first=seats.get(p.first, p.first), second=p.second and seats.get(p.second, p.second))
        for p in pairings_of(state, round_)
    )
    replace(state, round_, pairings, **marks)
