"""Reads everything but the results, in a fixed number of queries."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property
from typing import TypeVar

from django.db.models import Count, FilteredRelation, Model, Q, QuerySet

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
from .plays import Play
from .values import EntrantInfo, MatchInfo, RoundInfo, Side, StageInfo, TeamInfo

Info = TypeVar("Info", StageInfo, RoundInfo)


@dataclass
class Layout:
    rules: Ruleset
    teams: dict[int, TeamInfo]  # by start number, in that order
    stages: list[StageInfo]
    drawn: list[Play]  # each round, without results
    last_match: int  # the highest id
    deductions: list[Deduction]
    prizes: list[Prize]
    cash: list[CashEntry]  # oldest first

    @property
    def _matches(self) -> list[MatchInfo]:
        return [match for play in self.drawn for match in play.matches.values()]

    @cached_property
    def by_code(self) -> dict[str, TeamInfo | MatchInfo]:
        """Whose card or sheet bears a code."""
        bearers: list[TeamInfo | MatchInfo] = [*self.teams.values(), *self._matches]
        return {bearer.code: bearer for bearer in bearers}

    @cached_property
    def match_ids_by_key(self) -> dict[str, int]:
        return {match.key: match.id for match in self._matches}

    @cached_property
    def published_match_ids(self) -> dict[int, list[int]]:
        """By a team's id, in the order of the rounds."""
        by_team = defaultdict(list)
        for match in self._matches:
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
    ordered = Round.objects.filter(stage__tournament=tournament).order_by("stage__position", "position")
    rows = list(ordered.values("stage_id", *_columns(RoundInfo, Round)))
    stages = _stages(tournament, rules, Counter(row["stage_id"] for row in rows))
    kept: dict[int, Play] = {}  # whose matches are not read again
    last_kept = 0
    if writes and writes.spare(Team, Player, Stage, Entrant, Decider):
        teams = writes.since.teams
        for known in writes.since.stages:
            stage = replace(stages[known.id], entrants=known.entrants, deciders=known.deciders)
            stages[known.id] = known if _is_unchanged(known, stage) else stage
        if writes.only_add_to(Match, Seat):
            kept, last_kept = {play.round.id: play for play in writes.since.drawn}, writes.since.last_match
    else:
        teams = _teams(tournament)
        _fill(stages, teams)
    rounds = [RoundInfo(stage=stages[row.pop("stage_id")], **row, number=n) for n, row in enumerate(rows, 1)]
    added = _matches_after(last_kept, rounds)
    return Layout(
        rules=rules,
        teams=teams,
        stages=list(stages.values()),
        drawn=[_with_matches(each, kept.get(each.id), added[each.id]) for each in rounds],
        last_match=max((match.id for matches in added.values() for match in matches), default=last_kept),
        deductions=list(Deduction.objects.filter(team__tournament=tournament).order_by("id")),
        prizes=list(Prize.objects.filter(tournament=tournament).order_by("place", "id")),
        cash=list(CashEntry.objects.filter(tournament=tournament).order_by("id")),
    )


def _is_unchanged(old: Info, new: Info) -> bool:
    return all(getattr(old, each.name) == getattr(new, each.name) for each in fields(old))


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


def _stages(tournament: Tournament, rules: Ruleset, rounds: Counter[int]) -> dict[int, StageInfo]:
    rows = (
        Stage.objects.filter(tournament=tournament)
        .annotate(opening=FilteredRelation("round", condition=Q(round__position=1)))
        .values_list("id", "position", Count("opening__match"))
    )
    stages: dict[int, StageInfo] = {}
    for pk, position, opening_matches in rows.order_by("position"):
        stages[pk] = StageInfo(
            id=pk,
            position=position,
            settings=rules.stages[position],
            format=FORMATS[rules.stages[position].format],
            match_rules=match_rules(rules, position),
            earlier_rounds=sum(rounds[earlier] for earlier in stages),
            opening_matches=opening_matches,
        )
    return stages


def _fill(stages: dict[int, StageInfo], teams: dict[int, TeamInfo]) -> None:
    ordered = Entrant.objects.filter(stage__in=stages).order_by("team__number", "number")
    for pk, number, group, seed, team, stage in ordered.values_list(
        "id", "number", "group", "seed", "team__number", "stage_id"
    ):
        entrant = EntrantInfo(id=pk, number=number, group=group, seed=seed, team=teams[team])
        stages[stage].entrants[number] = entrant
    for decider in Decider.objects.filter(stage__in=stages).order_by("id"):
        stages[decider.stage_id].deciders.append(decider)


def _with_matches(round_: RoundInfo, old: Play | None, added: list[MatchInfo]) -> Play:
    """A round that is as it was stays the same object."""
    if old and not added and _is_unchanged(old.round, round_):
        return old
    matches = [*(match.in_round(round_) for match in (old.matches.values() if old else ())), *added]
    return Play(round_, sorted(matches, key=lambda match: (not match.table, match.table, match.slot)))


def _matches_after(last: int, rounds: list[RoundInfo]) -> defaultdict[int, list[MatchInfo]]:
    """By round."""
    by_id = {round_.id: round_ for round_ in rounds}
    rows = Match.objects.filter(round__in=by_id, id__gt=last).values_list(
        "round_id", "id", "slot", "table", "code", "referee_called"
    )
    seats = Seat.objects.filter(round__in={row[0] for row in rows}, match__gt=last)
    sides = _sides(seats, {round_.stage for round_ in rounds})
    matches = defaultdict(list)
    for round_id, pk, slot, table, code, referee_called in rows:
        round_, own = by_id[round_id], sides[pk]
        match = MatchInfo(
            id=pk,
            slot=slot,
            table=table,
            code=code,
            referee_called=referee_called,
            round=round_,
            sides=tuple(own),
            seating=Pairing.of(round_.position, slot, table, [side.entrant_numbers for side in own]),
        )
        matches[round_id].append(match)
    return matches


def _sides(seats: QuerySet[Seat], stages: Iterable[StageInfo]) -> dict[int, list[Side]]:
    """By match."""
    entrants = {entrant.id: entrant for stage in stages for entrant in stage.entrants.values()}
    alone = cache(lambda pk: Side((entrants[pk],)))
    sides: defaultdict[int, list[Side]] = defaultdict(list)
    for match, side, entrant in seats.order_by("side", "id").values_list("match_id", "side", "entrant_id"):
        own = sides[match]
        if side < len(own):  # its partner sits there already
            own[side] = Side((*own[side].entrants, entrants[entrant]))
        else:
            own.append(alone(entrant))
    return dict(sides)
