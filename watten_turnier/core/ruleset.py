"""A way of playing, as settings. A tournament keeps a full copy of its own."""

from typing import Annotated, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from . import limits
from .ranking import CRITERIA

Offence = Literal["misdeal", "overbid", "gespannt-bid", "early-look"]
OFFENCES: tuple[Offence, ...] = get_args(Offence)
FormatName = Literal["lot", "rotation", "swiss", "round-robin", "groups", "knockout", "tickets"]

HIGHEST_TARGET = 50
Penalty = Annotated[int, Field(ge=-10, le=10)]
Award = Annotated[int, Field(ge=0, le=1000)]


class Section(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=lambda name: name.replace("_", "-"),
        validate_by_name=True,
        serialize_by_alias=True,
    )


class GameRules(Section):
    target: int = Field(default=15, ge=5, le=HIGHEST_TARGET)
    gespannt_from: int = Field(default=12, ge=0)  # 0: never
    while_gespannt: Literal["two-or-three", "other-raises-once", "no-opening"] = "two-or-three"
    open_at_four_behind: int = Field(default=0, ge=0, le=HIGHEST_TARGET)  # 0: never
    fixed_values: tuple[Annotated[int, Field(ge=1, le=HIGHEST_TARGET)], ...] = Field(
        default=(), max_length=HIGHEST_TARGET
    )
    maschine: int = Field(default=0, ge=0, le=10)  # 0: not played

    @model_validator(mode="after")
    def _gespannt_comes_before_the_target(self) -> Self:
        if self.gespannt_from >= self.target:
            raise PydanticCustomError("gespannt-from-too-high", "gespannt-from must be below target")
        return self


class Penalties(Section):
    """Above 0 the opponent writes it, below 0 it comes off the offender's score, 0 is no penalty."""

    misdeal: Penalty = 0
    overbid: Penalty = 0
    gespannt_bid: Penalty = 0
    early_look: Penalty = 0

    def listed(self) -> dict[Offence, int]:
        amounts = (self.misdeal, self.overbid, self.gespannt_bid, self.early_look)
        return {offence: amount for offence, amount in zip(OFFENCES, amounts, strict=True) if amount}


class Points(Section):
    win: int = Field(default=20, ge=1, le=1000)
    loser_keeps_score: bool = False
    schneider: Award = 0
    zruckschneider: Award = 0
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


class StageRules(Section):
    format: FormatName = "lot"
    rounds: int = Field(default=3, ge=1, le=limits.ROUNDS)  # for formats that do not work it out
    games: int = Field(default=3, ge=1, le=limits.GAMES)
    target: int = Field(default=0, ge=0, le=HIGHEST_TARGET)  # 0: the game's own
    group_size: int = Field(default=8, ge=2, le=limits.ROUNDS)
    # A later stage takes the best of each group, if there were groups, and then `best` more.
    best_per_group: int = Field(default=0, ge=0, le=limits.ROUNDS)
    best: int = Field(default=0, ge=0, le=limits.TEAMS)
    seeding: Literal["seeded", "lot", "groups"] = "seeded"


class Ruleset(Section):
    version: Literal[1] = 1
    title: str = Field(min_length=1, max_length=limits.NAME_LENGTH)
    ranking: tuple[str, ...] = Field(default=("points", "scored", "conceded"), min_length=1)
    house_rules: str = Field(default="", max_length=2000)
    game: GameRules = GameRules()
    penalties: Penalties = Penalties()
    points: Points = Points()
    cards: Cards = Cards()
    stages: tuple[StageRules, ...] = Field(default=(StageRules(),), min_length=1, max_length=4)

    @model_validator(mode="after")
    def _criteria_are_known(self) -> Self:
        if unknown := [code for code in self.ranking if code not in CRITERIA]:
            raise PydanticCustomError("unknown-criterion", "ranking: {code}", {"code": unknown[0]})
        return self

    def for_stage(self, position: int) -> "Ruleset":
        """The rules at that stage's tables. Gespannt keeps its distance from the target."""
        game, target = self.game, self.stages[position].target
        if not target:
            return self
        gespannt_from = game.gespannt_from and max(1, game.gespannt_from + target - game.target)
        moved = game.model_copy(update={"target": target, "gespannt_from": gespannt_from})
        return self.model_copy(update={"game": moved})
