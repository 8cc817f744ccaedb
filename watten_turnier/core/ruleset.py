"""A way of playing, as settings. A tournament keeps a full copy of its own."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError

from . import limits
from .formats import FINALS, FORMATS
from .formats.base import Seeding
from .ranking import CRITERIA

Offence = Literal["misdeal", "overbid", "gespannt-bid", "early-look", "own"]
OFFENCES: tuple[Offence, ...] = get_args(Offence)
Words = Literal["bavarian", "tyrolean"]
Paragraph = Literal[
    "first-dealer",
    "own-score",
    "cover-card",
    "schlecken",
    "count-cards",
    "partners-wait",
    "schlagwechsel",
    "show-partner",
    "signs",
    "card-stays",
]
PARAGRAPHS: tuple[Paragraph, ...] = get_args(Paragraph)
# Version 1 printed these on every rule sheet, so a ruleset that says nothing keeps them.
USUAL_CONDUCT = tuple(one for one in PARAGRAPHS if one not in ("schlagwechsel", "show-partner"))
if TYPE_CHECKING:
    FormatName = str
else:
    FormatName = Literal[tuple(FORMATS)]

VERSION = 2  # each only adds keys, whose defaults leave an older ruleset as it was
LOWEST_TARGET = 5
HIGHEST_TARGET = 50
MOST_LIVES = 5
MOST_STAGES = 4
Penalty = Annotated[int, Field(ge=-10, le=10)]
Award = Annotated[int, Field(ge=0, le=1000)]
Key = tuple[str | int, ...]
Contradictions = Iterator[tuple[Key, str]]


class Section(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=lambda name: name.replace("_", "-"),
        validate_by_name=True,
        serialize_by_alias=True,
        str_strip_whitespace=True,
    )

    def _contradictions(self) -> Contradictions:
        """Settings that are fine alone but not together, each as its key and a code."""
        yield from ()

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        faults = [
            InitErrorDetails(type=PydanticCustomError(code, code), loc=key, input=self)
            for key, code in self._contradictions()
        ]
        if faults:
            raise ValidationError.from_exception_data(type(self).__name__, faults)
        return self


class GameRules(Section):
    target: int = Field(default=15, ge=LOWEST_TARGET, le=HIGHEST_TARGET)
    gespannt_from: int = Field(default=12, ge=0)  # 0: never
    while_gespannt: Literal["two-or-three", "other-raises-once", "no-opening"] = "two-or-three"
    open_at_four_behind: int = Field(default=0, ge=0, le=HIGHEST_TARGET)  # 0: never
    fixed_values: tuple[Annotated[int, Field(ge=1, le=HIGHEST_TARGET)], ...] = Field(
        default=(), max_length=HIGHEST_TARGET
    )
    maschine: int = Field(default=0, ge=0, le=10)  # 0: not played
    winner_only: bool = False  # no scores are entered

    def _contradictions(self) -> Contradictions:
        if self.gespannt_from >= self.target:
            yield ("gespannt-from",), "gespannt-from-too-high"


class Penalties(Section):
    """Above 0 the opponent writes it, below 0 it comes off the offender's score, 0 is no penalty."""

    misdeal: Penalty = 0
    overbid: Penalty = 0
    gespannt_bid: Penalty = 0
    early_look: Penalty = 0
    own: Penalty = 0
    own_name: str = Field(default="", max_length=30, pattern=r"^\P{Cc}*$")

    def _contradictions(self) -> Contradictions:
        if self.own and not self.own_name:
            yield ("own-name",), "needs-a-name"

    def listed(self) -> dict[Offence, int]:
        amounts = (self.misdeal, self.overbid, self.gespannt_bid, self.early_look, self.own)
        return {offence: amount for offence, amount in zip(OFFENCES, amounts, strict=True) if amount}


class Points(Section):
    win: int = Field(default=20, ge=1, le=1000)
    loser_keeps_score: bool = False
    schneider: Award = 0
    zruckschneider: Award = 0
    count_overshoot: bool = False
    bye: Literal["won", "half"] = "won"
    bye_percent: int = Field(default=60, ge=0, le=99)


class Cards(Section):
    deck: Literal["bavarian", "tyrolean", "none"] = "bavarian"
    kritische: bool = True
    duty: Literal["haube-led", "on-call", "trumpf-led", "none"] = "haube-led"
    weli_is_trumpf: bool = False
    guter: bool = False
    superguter: bool = False
    blind: bool = False
    signs: bool = True
    schoeneres: bool = False
    last_trick_limit: bool = False
    redeal_on_wrong_count: bool = False

    def _contradictions(self) -> Contradictions:
        if self.superguter and not self.guter:
            yield ("superguter",), "needs-guter"
        if self.duty == "on-call" and not self.kritische:
            yield ("duty",), "needs-kritische"
        if self.weli_is_trumpf and self.deck != "tyrolean":
            yield ("weli-is-trumpf",), "needs-weli"
        elif self.weli_is_trumpf and self.kritische:
            yield ("weli-is-trumpf",), "weli-is-kritisch"


class Clubs(Section):
    ranked: bool = False  # beside the teams: in the standings, on the projector and in the press text
    best_teams: int = Field(default=0, ge=0, le=limits.TEAMS)  # 0: as many as the smallest club has


class StageRules(Section):
    format: FormatName = "lot"
    rounds: int = Field(default=3, ge=1, le=limits.ROUNDS)  # for formats that do not work it out
    games: int = Field(default=3, ge=1, le=limits.GAMES)
    target: int = Field(default=0, ge=0, le=HIGHEST_TARGET)  # 0: the game's own
    group_size: int = Field(default=8, ge=2, le=limits.ROUNDS)
    # A later stage takes the best of each group, if there were groups, and then `best` more.
    best_per_group: int = Field(default=0, ge=0, le=limits.ROUNDS)
    best: int = Field(default=0, ge=0, le=limits.TEAMS)
    seeding: Seeding = "seeded"
    lives: int = Field(default=2, ge=1, le=MOST_LIVES)

    def _contradictions(self) -> Contradictions:
        if 0 < self.target < LOWEST_TARGET:
            yield ("target",), "stage-target-too-low"

    def contradictions_after(self, before: "StageRules | None") -> Iterator[tuple[str, str]]:
        follows_groups = before is not None and FORMATS[before.format].has_groups
        if before is None:
            if FORMATS[self.format].needs_stage_before:
                yield "format", "needs-stage-before"
            elif self.best or self.best_per_group:
                yield "best" if self.best else "best-per-group", "first-stage-takes-all"
        elif why := FORMATS[self.format].why_nothing_precedes or FORMATS[before.format].why_nothing_follows:
            yield "format", why
        elif self.best_per_group and not follows_groups:
            yield "best-per-group", "needs-groups"
        elif not self.best_per_group and self.best < 2:
            yield "best", "needs-a-field"
        if self.seeding == "groups" and not follows_groups:
            yield "seeding", "needs-groups"

    def usual_finals(self) -> "StageRules":
        """Those that follow this stage unless the organiser says otherwise."""
        return StageRules(format=FINALS, games=1, seeding=FORMATS[self.format].finals_seeding)


class Ruleset(Section):
    version: int = Field(default=VERSION, ge=1)
    title: str = Field(min_length=1, max_length=limits.NAME_LENGTH, pattern=r"^\P{Cc}*$")
    ranking: tuple[str, ...] = Field(
        default=("points", "scored", "conceded"), min_length=1, max_length=len(CRITERIA)
    )
    house_rules: str = Field(default="", max_length=2000, pattern=r"^[\P{Cc}\t\r\n]*$")
    words: Words = "bavarian"
    conduct: tuple[Paragraph, ...] = Field(default=USUAL_CONDUCT, max_length=len(PARAGRAPHS))
    game: GameRules = GameRules()
    penalties: Penalties = Penalties()
    points: Points = Points()
    cards: Cards = Cards()
    clubs: Clubs = Clubs()
    stages: tuple[StageRules, ...] = Field(default=(StageRules(),), min_length=1, max_length=MOST_STAGES)

    @model_validator(mode="before")
    @classmethod
    def _ranks_by_what_is_entered(cls, values: Any) -> Any:
        match values:
            case {"game": {"winner-only": True}}:
                return {"ranking": ("points",), **values}
        return values

    @field_validator("version")
    @classmethod
    def _is_known(cls, version: int) -> int:
        """What is read is written as the newest, which an older release then refuses by its number."""
        if version > VERSION:
            raise PydanticCustomError("newer-version", "newer-version")
        return VERSION

    def _contradictions(self) -> Contradictions:
        for position, code in enumerate(self.ranking):
            if code not in CRITERIA:
                yield ("ranking", position), "unknown-criterion"
            elif self.ranking.index(code) < position:
                yield ("ranking", position), "repeated-criterion"
            elif self.game.winner_only and CRITERIA[code].needs_scores:
                yield ("ranking", position), "needs-scores"
        for key in ("loser-keeps-score", "schneider", "zruckschneider", "count-overshoot"):
            if self.game.winner_only and getattr(self.points, key.replace("-", "_")):
                yield ("points", key), "needs-scores"
        if self.game.maschine and (self.cards.deck == "none" or not self.cards.kritische):
            yield ("game", "maschine"), "needs-kritische"
        if self.penalties.gespannt_bid and not self.game.gespannt_from:
            yield ("penalties", "gespannt-bid"), "needs-gespannt"
        if self.points.zruckschneider and not self.game.gespannt_from:
            yield ("points", "zruckschneider"), "needs-gespannt"
        for position, stage in enumerate(self.stages):
            for key, code in stage.contradictions_after(self.stages[position - 1] if position else None):
                yield ("stages", position, key), code

    def with_one_target(self) -> "Ruleset":
        """A target set for the first stage becomes the game's. Every stage is still played as it says."""
        first, *later = self.stages
        if not first.target:
            return self
        targets = [first.target, *(stage.target or self.game.target for stage in later)]
        stages = tuple(
            stage.model_copy(update={"target": 0 if target == first.target else target})
            for stage, target in zip(self.stages, targets, strict=True)
        )
        moved = self.for_stage(0).model_copy(update={"stages": stages})
        # Gespannt cannot keep its distance from a very low target, and a later stage would inherit that.
        is_same = all(moved.for_stage(at).game == self.for_stage(at).game for at in range(len(stages)))
        return moved if is_same else self

    @property
    def ranks_clubs(self) -> bool:
        return self.clubs.ranked or any(FORMATS[stage.format].pits_clubs for stage in self.stages)

    def for_stage(self, position: int) -> "Ruleset":
        """The rules at that stage's tables. Gespannt keeps its distance from the target."""
        game, target = self.game, self.stages[position].target
        if not target:
            return self
        gespannt_from = game.gespannt_from and max(1, game.gespannt_from + target - game.target)
        moved = game.model_copy(update={"target": target, "gespannt_from": gespannt_from})
        return self.model_copy(update={"game": moved})
