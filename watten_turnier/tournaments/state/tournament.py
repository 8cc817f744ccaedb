"""A tournament at one revision."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from datetime import datetime, timedelta
from functools import cached_property
from itertools import chain
from threading import Lock
from typing import Any, TypeVar, cast

from watten_turnier.core.formats.base import Entrant, Field, Node
from watten_turnier.core.problems import Problem, Refused

from ..models import Tournament
from .layout import Layout
from .plays import Play
from .values import EntrantInfo, MatchInfo, RoundInfo, StageInfo, TeamInfo

T = TypeVar("T")


class State:
    def __init__(
        self,
        tournament: Tournament,
        layout: Layout,
        plays: list[Play] | None = None,
        last_event: tuple[int, str] | None = None,
    ) -> None:
        self.tournament = tournament
        self.revision = tournament.revision
        self.layout = layout
        self.rules = layout.rules
        self.teams = layout.teams
        self.stages = layout.stages
        self.plays = plays or layout.drawn
        self.rounds = [play.round for play in self.plays]
        self.last_event = last_event
        self._play = {play.round.id: play for play in self.plays}
        self._remembered: dict[Hashable, Any] = {}
        self._working: dict[Hashable, Lock] = {}

    def remember(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Works something out once a revision. The key must hold all else that it depends on."""
        if key not in self._remembered:
            # After a result the whole hall asks at once: one thread works, and the others wait for it.
            with self._working.setdefault(key, Lock()):
                if key not in self._remembered:
                    self._remembered[key] = work_out()
        return cast(T, self._remembered[key])

    @property
    def stage(self) -> StageInfo:
        """The one being played."""
        return self.stages[-1]

    @property
    def sells_tickets(self) -> bool:
        """A team may hold several entries."""
        return self.stages[0].format.most_entries > 1

    @property
    def changes_partners(self) -> bool:
        return self.stage.format.side_size > 1

    @property
    def team_size(self) -> int:
        """The people behind one start number."""
        return 1 if self.changes_partners else self.tournament.team_size

    @property
    def is_sale_open(self) -> bool:
        return self.sells_tickets and self.tournament.sale_open

    @property
    def plays_in_step(self) -> bool:
        """Round by round. Otherwise matches are called as tables come free, and run side by side."""
        return self.stage.format.plays_in_step

    @cached_property
    def active_teams(self) -> list[TeamInfo]:
        return [team for team in self.teams.values() if team.is_active]

    @cached_property
    def invited_teams(self) -> list[TeamInfo]:
        return [team for team in self.teams.values() if team.status == "invited"]

    @cached_property
    def tickets(self) -> dict[TeamInfo, int]:
        counts = dict.fromkeys(self.teams.values(), 0)
        for entrant in self.stages[0].entrants.values():
            counts[entrant.team] += 1
        return counts

    def team(self, number: int) -> TeamInfo:
        if number not in self.teams:
            raise Refused(Problem("no-such-team", team=number))
        return self.teams[number]

    def round(self, number: int) -> RoundInfo | None:
        return self.rounds[number - 1] if 0 < number <= len(self.rounds) else None

    def rounds_in(self, stage: StageInfo) -> list[RoundInfo]:
        return [round_ for round_ in self.rounds if round_.stage.id == stage.id]

    def has_begun(self, stage: StageInfo) -> bool:
        """Its first round is published."""
        return any(round_.published for round_ in self.rounds_in(stage)[:1])

    @cached_property
    def published_rounds(self) -> list[RoundInfo]:
        return [round_ for round_ in self.rounds if round_.published]

    @property
    def draft(self) -> RoundInfo | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].published else None

    @cached_property
    def current_round(self) -> RoundInfo | None:
        """The first published round with a table still out, or else the last."""
        playing = (round_ for round_ in self.published_rounds if not self.is_in(round_))
        return next(playing, self.published_rounds[-1] if self.published_rounds else None)

    @property
    def round_in_focus(self) -> RoundInfo | None:
        """The one that a page shows unless asked for another. None where matches run side by side."""
        return self.current_round if self.plays_in_step else None

    @property
    def matches_in_focus(self) -> list[MatchInfo]:
        """Those of the round in focus, or else all that are not settled."""
        return self.matches_in(self.round_in_focus) if self.round_in_focus else self.unsettled

    @cached_property
    def matches(self) -> dict[int, MatchInfo]:
        """By id, in the order of rounds and tables."""
        matches: dict[int, MatchInfo] = {}
        for play in self.plays:
            matches |= play.matches
        return matches

    def matches_beyond(self, other: "State") -> list[MatchInfo]:
        """All that the other state may lack or have otherwise: those of the rounds that it does not share."""
        shared = set(other.plays)
        return [match for play in self.plays if play not in shared for match in play.matches.values()]

    def playable(self, match_id: int) -> MatchInfo | None:
        """The match, if it can take a result: it is published, and no bye."""
        match = self.matches.get(match_id)
        return match if match and match.round.published and not match.is_bye else None

    def matches_in(self, round_: RoundInfo) -> list[MatchInfo]:
        return list(self._play[round_.id].matches.values())

    def match_at(self, round_: RoundInfo, table: int) -> MatchInfo | None:
        return self._play[round_.id].at_table.get(table)

    def matches_of(self, team: TeamInfo) -> list[MatchInfo]:
        """In published rounds, in their order."""
        return [self.matches[pk] for pk in self.layout.published_match_ids.get(team.id, ())]

    @cached_property
    def published_matches(self) -> list[MatchInfo]:
        return [match for match in self.matches.values() if match.round.published]

    @cached_property
    def unsettled(self) -> list[MatchInfo]:
        """Published matches without a whole and final result."""
        return [match for play in self.plays if play.round.published for match in play.unsettled]

    @property
    def referee_calls(self) -> list[MatchInfo]:
        return [match for match in self.published_matches if match.referee_called]

    @cached_property
    def has_results(self) -> bool:
        return any(play.begun for play in self.plays)

    def has_results_in(self, round_: RoundInfo) -> bool:
        return bool(self._play[round_.id].begun)

    def clock_ends(self, round_: RoundInfo | None) -> datetime | None:
        """None unless the round's clock is started and tables are still playing."""
        if round_ and round_.clock_started and not self.is_in(round_):
            return round_.clock_started + timedelta(minutes=self.tournament.round_minutes)
        return None

    def is_in(self, round_: RoundInfo) -> bool:
        """No table of this round is still playing."""
        return self._play[round_.id].is_in

    def counts(self, match: MatchInfo) -> bool:
        """A bye counts once the round's other tables are in, so a round drawn ahead gives nothing away."""
        if match.is_bye and match.round.stage.format.plays_in_step:
            return self.is_in(match.round) and all(map(self.takes_part, match.teams))
        return match.round.published and bool(match.games)

    def takes_part(self, team: TeamInfo) -> bool:
        """One that withdrew without ever sitting down does not, and its bye earns it no place."""
        return team.status == "playing" or any(
            not match.is_bye or match.round.stage.format.bye_earns_a_place for match in self.matches_of(team)
        )

    def field(self, stage: StageInfo) -> Field:
        """The stage as its format sees it."""
        return self.remember(("field", stage), lambda: self._field(stage))

    def _field(self, stage: StageInfo) -> Field:
        plays = [self._play[round_.id] for round_ in self.rounds_in(stage)]
        return Field(
            stage=stage.settings,
            entrants=self._entrants(stage),
            history=tuple(chain.from_iterable(play.pairings for play in plays)),
            tables=self.tournament.tables,
            sale_open=self.is_sale_open,
            shares_missed_finals=self.tournament.shares_missed_finals,
            begun=frozenset().union(*(play.begun for play in plays)),
            earlier_rounds=stage.earlier_rounds,
            published=frozenset(play.round.position for play in plays if play.round.published),
        )

    def _entrants(self, stage: StageInfo) -> tuple[Entrant, ...]:
        before = self.stages[stage.position - 1].entrants.values() if stage.position else ()
        former_groups = {entrant.team: entrant.group for entrant in before}
        keeps_clubs_apart = self.tournament.keep_clubs_apart or stage.format.pits_clubs
        return tuple(
            Entrant(
                number=entrant.number,
                team=team.number,
                active=team.is_active,
                club=team.club.casefold() if keeps_clubs_apart else "",
                table=team.pinned_table,
                group=entrant.group,
                seed=entrant.seed,
                former_group=former_groups.get(team, 0),
            )
            for entrant in stage.entrants.values()
            if (team := entrant.team).is_in_field
        )

    @cached_property
    def bracket(self) -> list[list[Node]]:
        """Of the stage being played, as far as it is published. Empty if it has none."""
        if not self.has_begun(self.stage):
            return []
        field = self.field(self.stage)
        history = tuple(pairing for pairing in field.history if pairing.round in field.published)
        return self.stage.format.bracket(field._replace(history=history))

    def still_in(self, team: TeamInfo) -> list[EntrantInfo]:
        """Its entrants in the stage being played that no result has put out."""
        return self._still_in.get(team.id, [])

    @cached_property
    def _still_in(self) -> dict[int, list[EntrantInfo]]:
        knocked_out = self.stage.format.knocked_out(self.field(self.stage))
        by_team = defaultdict(list)
        for number, entrant in self.stage.entrants.items():
            if number not in knocked_out:
                by_team[entrant.team.id].append(entrant)
        return dict(by_team)

    @cached_property
    def ended_unbeaten(self) -> list[EntrantInfo]:
        """Tickets that are out because only their own team's were left to play."""
        numbers = self.stage.format.ended_unbeaten(self.field(self.stage)) if self.sells_tickets else ()
        return [self.stage.entrants[number] for number in sorted(numbers)]

    @cached_property
    def losses_left(self) -> dict[TeamInfo, int]:
        """Empty unless it takes several to put a team out of the stage being played."""
        left = self.stage.format.losses_left(self.field(self.stage))
        return {self.stage.entrants[number].team: count for number, count in left.items()}

    @property
    def can_draw_ahead(self) -> bool:
        return self.stage.format.can_draw_ahead and not self.is_stage_drawn

    @property
    def can_draw_from_hat(self) -> bool:
        return self.stage.format.can_draw_from_hat and not self.is_stage_drawn

    @cached_property
    def is_stage_drawn(self) -> bool:
        return self.stage.format.is_all_drawn(self.field(self.stage))

    @cached_property
    def has_next_stage(self) -> bool:
        """It falls away if fewer than two are left to play it."""
        if len(self.stages) == len(self.rules.stages):
            return False
        teams = (entrant.team for entrant in self.stage.entrants.values())
        return not self.rounds or sum(team.is_active and team.takes_a_place for team in teams) > 1

    @cached_property
    def is_final(self) -> bool:
        """Everything is played, and every result is final."""
        return not (self.unsettled or self.draft or self.has_next_stage) and self.is_stage_drawn
