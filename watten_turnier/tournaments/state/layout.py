"""Reads everything but the results, in a fixed number of queries."""

from collections import defaultdict
from dataclasses import dataclass, fields
from typing import Any

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.matches import MatchRules
from watten_turnier.core.ruleset import Ruleset

from ..models import Decider, Deduction, Entrant, Match, Player, Prize, Round, Seat, Stage, Team, Tournament
from .values import EntrantInfo, MatchInfo, RoundInfo, StageInfo, TeamInfo


@dataclass(slots=True)
class Layout:
    rules: Ruleset
    teams: dict[int, TeamInfo]  # by start number, in that order
    stages: list[StageInfo]
    rounds: list[RoundInfo]
    matches: dict[int, MatchInfo]  # by id, in the order of rounds and tables; without results
    deductions: list[Deduction]
    prizes: list[Prize]


def match_rules(rules: Ruleset, position: int) -> MatchRules:
    stage = rules.stages[position]
    return MatchRules(rules.for_stage(position), stage.games, FORMATS[stage.format].eliminates)


def load(tournament: Tournament) -> Layout:
    """May raise LookupError if somebody writes meanwhile; the cache then reads again."""
    rules = Ruleset.model_validate(tournament.rules)
    teams = _teams(tournament)
    stages = _stages(tournament, rules)
    entrants = _entrants(stages, teams)
    rounds = _rounds(stages)
    return Layout(
        rules=rules,
        teams={team.number: team for team in teams.values()},
        stages=list(stages.values()),
        rounds=list(rounds.values()),
        matches=_matches(rounds, entrants),
        deductions=list(Deduction.objects.filter(team__tournament=tournament).order_by("id")),
        prizes=list(Prize.objects.filter(tournament=tournament).order_by("place", "id")),
    )


def _columns(info: type[Any], before: str) -> list[str]:
    """An info class starts with its model's columns."""
    names = [field.name for field in fields(info)]
    return names[: names.index(before)]


def _teams(tournament: Tournament) -> dict[int, TeamInfo]:
    players: defaultdict[int, tuple[str, ...]] = defaultdict(tuple)
    named = Player.objects.filter(team__tournament=tournament).order_by("position")
    for team_id, name in named.values_list("team_id", "name"):
        players[team_id] += (name,)
    teams = Team.objects.filter(tournament=tournament).order_by("number")
    rows: Any = teams.values_list(*_columns(TeamInfo, "players"))
    return {row[0]: TeamInfo(*row, players[row[0]]) for row in rows}  # type: ignore[call-arg]


def _stages(tournament: Tournament, rules: Ruleset) -> dict[int, StageInfo]:
    rows = Stage.objects.filter(tournament=tournament).order_by("position").values_list("id", "position")
    stages = {
        pk: StageInfo(pk, at, rules.stages[at], FORMATS[rules.stages[at].format], match_rules(rules, at))
        for pk, at in rows
    }
    for decider in Decider.objects.filter(stage__in=stages).order_by("id"):
        stages[decider.stage_id].deciders.append(decider)
    return stages


def _entrants(stages: dict[int, StageInfo], teams: dict[int, TeamInfo]) -> dict[int, EntrantInfo]:
    entrants = {}
    ordered = Entrant.objects.filter(stage__in=stages).order_by("team__number", "number")
    for pk, number, group, seed, team, stage in ordered.values_list(
        "id", "number", "group", "seed", "team_id", "stage_id"
    ):
        entrants[pk] = stages[stage].entrants[number] = EntrantInfo(pk, number, group, seed, teams[team])
    return entrants


def _rounds(stages: dict[int, StageInfo]) -> dict[int, RoundInfo]:
    rounds: dict[int, RoundInfo] = {}
    ordered = Round.objects.filter(stage__in=stages).order_by("stage__position", "position")
    for row in ordered.values("stage_id", *_columns(RoundInfo, "stage")):
        stage = stages[row.pop("stage_id")]
        rounds[row["id"]] = info = RoundInfo(**row, stage=stage, number=len(rounds) + 1)
        stage.rounds.append(info)
    return rounds


def _matches(rounds: dict[int, RoundInfo], entrants: dict[int, EntrantInfo]) -> dict[int, MatchInfo]:
    seated: dict[int, tuple[EntrantInfo, ...]] = {}
    seats = Seat.objects.filter(round__in=rounds).order_by("side")
    for match, entrant in seats.values_list("match_id", "entrant_id"):
        seated[match] = (*seated.get(match, ()), entrants[entrant])
    rows = Match.objects.filter(round__in=rounds).values_list(
        "id", "slot", "table", "code", "referee_called", "round_id"
    )
    matches = [
        MatchInfo(pk, slot, table, code, referee_called, rounds[round_id], seated[pk])
        for pk, slot, table, code, referee_called, round_id in rows
    ]
    matches.sort(key=lambda match: (match.round.number, not match.table, match.table, match.slot))
    for info in matches:
        info.round.match_ids.append(info.id)
    return {match.id: match for match in matches}
