"""The parts of a state. They are shared between requests, so nothing changes them once they are loaded."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from watten_turnier.core import matches, slate
from watten_turnier.core.formats.base import Format
from watten_turnier.core.games import BYE, Game, Worth
from watten_turnier.core.matches import MatchRules
from watten_turnier.core.results import Event, Result, Status
from watten_turnier.core.ruleset import Ruleset, StageRules

from ..models import Decider, Team

NOTHING = (Worth(), Worth())
NO_RESULT = Result()


@dataclass(slots=True, eq=False)
class TeamInfo:
    id: int
    number: int
    name: str
    club: str
    contact: str
    tags: list[str]
    code: str
    status: str
    present: bool
    paid: bool
    stand_in: bool
    disqualified: str
    pinned_table: int
    players: tuple[str, ...]
    label: str = field(init=False)

    def __post_init__(self) -> None:
        players = " / ".join(self.players)
        self.label = f"{self.name} ({players})" if self.name and players else self.name or players

    def __str__(self) -> str:
        return self.label

    @property
    def is_active(self) -> bool:
        return self.status == "playing" and not self.disqualified

    @property
    def is_in_field(self) -> bool:
        return self.status in ("playing", "withdrawn")

    @property
    def takes_a_place(self) -> bool:
        return not (self.stand_in or self.disqualified)

    @property
    def status_label(self) -> str:
        return str(Team.Status(self.status).label)


@dataclass(slots=True, eq=False)
class EntrantInfo:
    id: int
    number: int
    group: int
    seed: int
    team: TeamInfo


@dataclass(slots=True, eq=False)
class StageInfo:
    id: int
    position: int
    settings: StageRules
    format: Format
    match_rules: MatchRules
    entrants: dict[int, EntrantInfo] = field(default_factory=dict)  # by number, in start number order
    rounds: list["RoundInfo"] = field(default_factory=list)
    deciders: list[Decider] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class RoundInfo:
    id: int
    position: int  # in its stage
    published: bool
    origin: str
    seed: int | None
    notices: list[dict[str, Any]]
    redraws: int
    changed_by_hand: bool
    repaired: bool
    clock_started: datetime | None
    stage: StageInfo
    number: int  # counts on through the stages
    match_ids: list[int] = field(default_factory=list)  # by table, byes last


@dataclass(slots=True, eq=False)
class MatchInfo:
    id: int
    slot: int
    table: int
    code: str
    referee_called: bool
    round: RoundInfo
    entrants: tuple[EntrantInfo, ...]  # one for a bye
    result: Result = NO_RESULT
    worth: tuple[Worth, Worth] = NOTHING
    is_complete: bool = False  # all its games are there, final or not

    def after(self, event: Event) -> "MatchInfo":
        result, rules = self.result.after(event), self.rules
        return self._with(result, rules.worth(result.games), rules.is_complete(result.games))

    def with_result_of(self, other: "MatchInfo") -> "MatchInfo":
        return self._with(other.result, other.worth, other.is_complete)

    def _with(self, result: Result, worth: tuple[Worth, Worth], is_complete: bool) -> "MatchInfo":
        seating = self.id, self.slot, self.table, self.code, self.referee_called, self.round, self.entrants
        return MatchInfo(*seating, result, worth, is_complete)

    @property
    def rules(self) -> MatchRules:
        return self.round.stage.match_rules

    @property
    def ruleset(self) -> Ruleset:
        return self.rules.ruleset

    @property
    def teams(self) -> list[TeamInfo]:
        return [entrant.team for entrant in self.entrants]

    @property
    def is_bye(self) -> bool:
        return len(self.entrants) == 1

    @property
    def games(self) -> tuple[Game, ...]:
        return self.rules.filled((), BYE) if self.is_bye else self.result.games

    @property
    def has_result(self) -> bool:
        """Anything at all: a part, a report or a dispute."""
        return self.result.status is not Status.OPEN

    @property
    def is_disputed(self) -> bool:
        return self.result.status is Status.DISPUTED

    @property
    def is_reported(self) -> bool:
        return self.result.status is Status.REPORTED

    @property
    def is_out(self) -> bool:
        """The table is still playing."""
        return not (self.is_complete or self.is_bye or self.is_disputed)

    @property
    def is_final(self) -> bool:
        return self.is_bye or (self.is_complete and self.result.status is Status.FINAL)

    @property
    def winner(self) -> EntrantInfo | None:
        side = matches.winner(self.games) if self.is_complete or self.is_bye else None
        return None if side is None else self.entrants[side]

    @property
    def first_dealer(self) -> int:
        return slate.first_dealer((self.entrants[0].team.number, self.entrants[-1].team.number))

    def side_of(self, team: TeamInfo) -> int:
        return int(self.entrants[0].team.id != team.id)

    def opponent_of(self, team: TeamInfo) -> TeamInfo | None:
        return None if self.is_bye else self.entrants[1 - self.side_of(team)].team
