"""What a tournament of some shape would be like, before anything is drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from ..problems import Problem
from ..ruleset import StageRules
from . import FORMATS, advance
from .base import Entrant, Field


class StageOutline(NamedTuple):
    field: int  # teams, or tickets
    rounds: int  # or levels
    tables: int  # the most that are in use at once
    minutes: int
    notices: tuple[Problem, ...]


def outline(
    stages: Sequence[StageRules], teams: int, tickets: int, tables: int, game_minutes: float
) -> list[StageOutline]:
    """`tables` is 0 for as many as needed; `tickets` counts only where the first stage sells them."""
    outlines = []
    for position, stage in enumerate(stages):
        if position:
            teams = tickets = advance.count(teams, stages[position - 1], stage)
        outlines.append(_stage(stage, teams, max(tickets, teams), tables, game_minutes))
    return outlines


def _stage(stage: StageRules, teams: int, tickets: int, tables: int, game_minutes: float) -> StageOutline:
    format = FORMATS[stage.format]
    size = min(tickets, teams * format.most_entries)
    if teams < 2:
        return StageOutline(size, 0, 0, 0, ())
    field = Field(stage, tuple(Entrant(number, number) for number in range(1, size + 1)))
    matches, notices = format.matches_by_round(field), format.notices(field)
    needed = max(1, min(max(matches), teams // 2))
    used = min(needed, tables or needed)
    if used < needed:
        notices += format.shortage(needed, tables)
    sittings = sum(format.sittings(count, used) for count in matches)
    games = _games_until_decided(stage.games) if format.ends_once_decided else stage.games
    return StageOutline(size, len(matches), used, round(sittings * games * game_minutes), tuple(notices))


def _games_until_decided(games: int) -> int:
    """A round waits for its longest match, and some table nearly always needs every game."""
    return games // 2 * 2 + 1
