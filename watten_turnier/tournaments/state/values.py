"""The parts of a state. They are shared between requests, so nothing changes them once they are loaded.

No part points back to what points to it, so an old state is freed at once and costs no collector's pause.
"""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from watten_turnier.core import matches, slate
from watten_turnier.core.formats import Format
from watten_turnier.core.formats.base import Pairing, Title
from watten_turnier.core.games import Game, Worth
from watten_turnier.core.matches import MatchRules
from watten_turnier.core.results import Event, Result, Status
from watten_turnier.core.ruleset import Ruleset, StageRules

from ..models import Decider, Team

NOTHING = (Worth(), Worth())
NO_RESULT = Result()


@dataclass(slots=True, eq=False, kw_only=True)
class TeamInfo:
    id: int
    uid: str
    number: int
    name: str
    club: str
    contact: str
    note: str
    tags: list[str]
    code: str
    status: str
    present: bool
    stand_in: bool
    disqualified: str
    pinned_table: int
    players: tuple[str, ...]
    people: tuple[int | None, ...]  # their ids in the register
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


@dataclass(slots=True, eq=False, kw_only=True)
class EntrantInfo:
    id: int
    number: int
    group: int
    seed: int
    team: TeamInfo


@dataclass(slots=True, eq=False)
class Side:
    """Who plays together in a match: one entrant, or two where partners change. It reads like a team."""

    entrants: tuple[EntrantInfo, ...]
    entrant_numbers: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self.entrant_numbers = [entrant.number for entrant in self.entrants]

    def __str__(self) -> str:
        return self.label

    @property
    def teams(self) -> list[TeamInfo]:
        return [entrant.team for entrant in self.entrants]

    @property
    def number(self) -> int | str:
        """The start number, which stays a number in a spreadsheet, or several as `3+17`."""
        if len(self.entrants) == 1:
            return self.entrants[0].team.number
        return "+".join(map(str, sorted(team.number for team in self.teams)))

    @property
    def label(self) -> str:
        if len(self.entrants) == 1:
            return self.entrants[0].team.label
        return " + ".join(team.label for team in sorted(self.teams, key=lambda team: team.number))


@dataclass(slots=True, eq=False, kw_only=True)
class StageInfo:
    id: int
    position: int
    settings: StageRules
    format: Format
    match_rules: MatchRules
    earlier_rounds: int  # of the stages before it
    opening_matches: int  # in its first round
    entrants: dict[int, EntrantInfo] = field(default_factory=dict)  # by number, in start number order
    deciders: list[Decider] = field(default_factory=list)

    def teams_in(self, decider: Decider) -> list[TeamInfo]:
        """The winner first."""
        return [self.entrants[number].team for number in decider.order if number in self.entrants]

    def round_title(self, number: int) -> Title:
        """Also of a round that is not drawn yet."""
        return self.format.round_title(number - self.earlier_rounds, self.opening_matches)


@dataclass(slots=True, weakref_slot=True, eq=False, kw_only=True)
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


@dataclass(slots=True, eq=False, kw_only=True)
class MatchInfo:
    id: int
    slot: int
    table: int
    code: str
    referee_called: bool
    round: RoundInfo
    sides: tuple[Side, ...]  # one for a bye
    seating: Pairing  # without any result
    result: Result = NO_RESULT
    worth: tuple[Worth, Worth] = NOTHING
    is_complete: bool = False  # all its games are there, final or not

    def after(self, event: Event) -> "MatchInfo":
        match, result = self.in_round(self.round), self.result.after(event)
        match.result, match.worth = result, self.rules.worth(result.games)
        match.is_complete = self.rules.is_complete(result.games)
        return match

    def with_result_of(self, other: "MatchInfo") -> "MatchInfo":
        match = self.in_round(self.round)
        match.result, match.worth, match.is_complete = other.result, other.worth, other.is_complete
        return match

    def in_round(self, round_: RoundInfo) -> "MatchInfo":
        """A copy without its result. `dataclasses.replace` would take four times as long."""
        return MatchInfo(
            id=self.id,
            slot=self.slot,
            table=self.table,
            code=self.code,
            referee_called=self.referee_called,
            round=round_,
            sides=self.sides,
            seating=self.seating,
        )

    @property
    def key(self) -> str:
        """Names it in addresses and forms. Unlike its id, this means the same after a restore."""
        return "-".join(map(str, (self.round.number, *(entrant.number for entrant in self.entrants))))

    @property
    def rules(self) -> MatchRules:
        return self.round.stage.match_rules

    @property
    def ruleset(self) -> Ruleset:
        return self.rules.ruleset

    @property
    def title(self) -> Title:
        stage = self.round.stage
        return stage.format.match_title(self.round.position, self.slot, stage.opening_matches)

    @property
    def entrants(self) -> list[EntrantInfo]:
        """Everybody at the table. To tell who plays whom, go by `sides`."""
        return [entrant for side in self.sides for entrant in side.entrants]

    @property
    def teams(self) -> list[TeamInfo]:
        return [entrant.team for side in self.sides for entrant in side.entrants]

    @property
    def group(self) -> int:
        return self.sides[0].entrants[0].group

    @property
    def is_bye(self) -> bool:
        return len(self.sides) == 1

    @property
    def games(self) -> tuple[Game, ...]:
        return self.rules.bye if self.is_bye else self.result.games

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
    def winning_side(self) -> Side | None:
        side = matches.winner(self.games) if self.is_complete or self.is_bye else None
        return None if side is None else self.sides[side]

    @property
    def first_dealer(self) -> int | None:
        """The side, if the ruleset says who deals first."""
        if "first-dealer" not in self.ruleset.conduct:
            return None
        highest = [max(team.number for team in side.teams) for side in self.sides]
        return slate.first_dealer((highest[0], highest[-1]))

    @property
    def dealing_side(self) -> Side | None:
        return None if self.first_dealer is None else self.sides[self.first_dealer]

    def side_of(self, team: TeamInfo) -> int:
        return 0 if any(own.id == team.id for own in self.sides[0].teams) else 1

    def partner_of(self, team: TeamInfo) -> TeamInfo | None:
        """Where partners change."""
        return next((own for own in self.sides[self.side_of(team)].teams if own.id != team.id), None)

    def side_against(self, team: TeamInfo) -> Side | None:
        return None if self.is_bye else self.sides[1 - self.side_of(team)]

    def as_pairing(self, *, with_result: bool = True) -> Pairing:
        """As its format sees it."""
        if not (with_result and self.is_final) or self.is_bye:
            return self.seating
        winner = self.winning_side
        return self.seating._replace(done=True, winner=winner.entrant_numbers[0] if winner else None)
