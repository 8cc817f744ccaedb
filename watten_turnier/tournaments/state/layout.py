"""Reads everything but the results, in a fixed number of queries."""

from collections import defaultdict
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from itertools import pairwise

from django.db.models import Model, QuerySet

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.formats.base import Pairing
from watten_turnier.core.matches import MatchRules
from watten_turnier.core.ruleset import Ruleset

from ..models import (
    CashEntry,
    Decider,
    Deduction,
    Entrant,
    Match,
    Player,
    Prize,
    Round,
    Seat,
    Stage,
    Team,
    Tournament,
)
from .values import EntrantInfo, MatchInfo, RoundInfo, Side, StageInfo, TeamInfo


@dataclass
class Layout:
    rules: Ruleset
    teams: dict[int, TeamInfo]  # by start number, in that order
    stages: list[StageInfo]
    rounds: list[RoundInfo]
    matches: dict[int, MatchInfo]  # by id, in the order of rounds and tables; without results
    deductions: list[Deduction]
    prizes: list[Prize]
    cash: list[CashEntry]  # oldest first

    @cached_property
    def by_code(self) -> dict[str, TeamInfo | MatchInfo]:
        """Whose card or sheet bears a code."""
        bearers: list[TeamInfo | MatchInfo] = [*self.teams.values(), *self.matches.values()]
        return {bearer.code: bearer for bearer in bearers}

    @cached_property
    def match_ids_by_key(self) -> dict[str, int]:
        return {match.key: pk for pk, match in self.matches.items()}

    @cached_property
    def published_match_ids(self) -> dict[int, list[int]]:
        """By a team's id, in the order of the rounds."""
        by_team = defaultdict(list)
        for match in self.matches.values():
            if match.round.published:
                for team in match.teams:
                    by_team[team.id].append(match.id)
        return dict(by_team)


@dataclass
class Writes:
    """The tables that a writer has touched since it read a layout. The others need no reading."""

    since: Layout
    touched: set[str] = field(default_factory=set)
    altered: set[str] = field(default_factory=set)  # by more than new rows

    def spare(self, *models: type[Model]) -> bool:
        return self.touched.isdisjoint(model._meta.db_table for model in models)

    def only_add_to(self, *models: type[Model]) -> bool:
        return self.altered.isdisjoint(model._meta.db_table for model in models)


def match_rules(rules: Ruleset, position: int) -> MatchRules:
    stage = rules.stages[position]
    return MatchRules(rules.for_stage(position), stage.games, FORMATS[stage.format].ends_once_decided)


def load(tournament: Tournament, writes: Writes | None = None) -> Layout:
    """May raise LookupError if somebody writes meanwhile; the cache then reads again."""
    rules = Ruleset.model_validate(tournament.rules).with_one_target()
    stages = _stages(tournament, rules)
    rounds = _rounds(stages)
    if writes and writes.spare(Team, Player, Stage, Entrant):
        teams = writes.since.teams
        for stage, known in zip(stages.values(), writes.since.stages, strict=True):
            stage.entrants = known.entrants
        kept = writes.since.matches if writes.only_add_to(Match, Seat) else {}
    else:
        teams, kept = _teams(tournament), {}
        _add_entrants(stages, teams)
    return Layout(
        rules=rules,
        teams=teams,
        stages=list(stages.values()),
        rounds=list(rounds.values()),
        matches=_matches(stages, rounds, kept),
        deductions=list(Deduction.objects.filter(team__tournament=tournament).order_by("id")),
        prizes=list(Prize.objects.filter(tournament=tournament).order_by("place", "id")),
        cash=list(CashEntry.objects.filter(tournament=tournament).order_by("id")),
    )


def _columns(info: type[TeamInfo | RoundInfo], model: type[Model]) -> list[str]:
    """The plain columns that an info class holds under the same name."""
    held = {each.name for each in fields(info)}
    return [column.name for column in model._meta.fields if column.name in held and not column.is_relation]


def _teams(tournament: Tournament) -> dict[int, TeamInfo]:
    players: defaultdict[int, tuple[str, ...]] = defaultdict(tuple)
    people: defaultdict[int, tuple[int | None, ...]] = defaultdict(tuple)
    named = Player.objects.filter(team__tournament=tournament).order_by("position")
    for team_id, name, person in named.values_list("team_id", "name", "person_id"):
        people[team_id] += (person,)
        players[team_id] += (name,)
    teams = Team.objects.filter(tournament=tournament).order_by("number")
    rows = teams.values(*_columns(TeamInfo, Team))
    infos = (TeamInfo(**row, players=players[row["id"]], people=people[row["id"]]) for row in rows)
    return {team.number: team for team in infos}


def _stages(tournament: Tournament, rules: Ruleset) -> dict[int, StageInfo]:
    rows = Stage.objects.filter(tournament=tournament).order_by("position").values_list("id", "position")
    stages = {
        pk: StageInfo(
            id=pk,
            position=position,
            settings=rules.stages[position],
            format=FORMATS[rules.stages[position].format],
            match_rules=match_rules(rules, position),
        )
        for pk, position in rows
    }
    for decider in Decider.objects.filter(stage__in=stages).order_by("id"):
        stages[decider.stage_id].deciders.append(decider)
    return stages


def _add_entrants(stages: dict[int, StageInfo], teams: dict[int, TeamInfo]) -> None:
    ordered = Entrant.objects.filter(stage__in=stages).order_by("team__number", "number")
    for pk, number, group, seed, team, stage in ordered.values_list(
        "id", "number", "group", "seed", "team__number", "stage_id"
    ):
        entrant = EntrantInfo(id=pk, number=number, group=group, seed=seed, team=teams[team])
        stages[stage].entrants[number] = entrant


def _rounds(stages: dict[int, StageInfo]) -> dict[int, RoundInfo]:
    rounds: dict[int, RoundInfo] = {}
    ordered = Round.objects.filter(stage__in=stages).order_by("stage__position", "position")
    for row in ordered.values("stage_id", *_columns(RoundInfo, Round)):
        stage = stages[row.pop("stage_id")]
        rounds[row["id"]] = info = RoundInfo(**row, stage=stage, number=len(rounds) + 1)
        stage.rounds.append(info)
    for before, stage in pairwise(stages.values()):
        stage.earlier_rounds = before.earlier_rounds + len(before.rounds)
    return rounds


def _matches(
    stages: dict[int, StageInfo], rounds: dict[int, RoundInfo], kept: dict[int, MatchInfo]
) -> dict[int, MatchInfo]:
    """Those that are `kept` are not read again, so that a draw costs the same in any round."""
    last = max(kept, default=0)
    # An undo puts rows back under their old ids.
    if kept and Match.objects.filter(round__in=rounds, id__lte=last).count() != len(kept):
        kept, last = {}, 0
    matches = [match.in_round(rounds[match.round.id]) for match in kept.values()]
    matches += _matches_after(last, stages, rounds)
    matches.sort(key=lambda match: (match.round.number, not match.table, match.table, match.slot))
    for info in matches:
        info.round.match_ids.append(info.id)
    return {match.id: match for match in matches}


def _matches_after(last: int, stages: dict[int, StageInfo], rounds: dict[int, RoundInfo]) -> list[MatchInfo]:
    sides = _sides(Seat.objects.filter(round__in=rounds, match__gt=last), stages)
    rows = Match.objects.filter(round__in=rounds, id__gt=last).values_list(
        "id", "slot", "table", "code", "referee_called", "round_id"
    )
    return [
        MatchInfo(
            id=pk,
            slot=slot,
            table=table,
            code=code,
            referee_called=referee_called,
            round=rounds[round_id],
            sides=tuple(sides[pk]),
            seating=Pairing.of(
                rounds[round_id].position, slot, table, [s.entrant_numbers for s in sides[pk]]
            ),
        )
        for pk, slot, table, code, referee_called, round_id in rows
    ]


def _sides(seats: QuerySet[Seat], stages: dict[int, StageInfo]) -> dict[int, list[Side]]:
    """By match."""
    entrants = {entrant.id: entrant for stage in stages.values() for entrant in stage.entrants.values()}
    alone = cache(lambda pk: Side((entrants[pk],)))
    sides: defaultdict[int, list[Side]] = defaultdict(list)
    for match, side, entrant in seats.order_by("side", "id").values_list("match_id", "side", "entrant_id"):
        own = sides[match]
        if side < len(own):  # its partner sits there already
            own[side] = Side((*own[side].entrants, entrants[entrant]))
        else:
            own.append(alone(entrant))
    return dict(sides)
