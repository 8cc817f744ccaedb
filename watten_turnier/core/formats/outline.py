"""What a tournament of some shape would be like, before anything is drawn."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ..problems import Problem
from ..ruleset import StageRules
from . import FORMATS, advance, groups
from .base import Entrant, Field
from .round_robin import rounds_for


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
    size = tickets if format.continuous else teams
    if teams < 2:
        return StageOutline(size, 0, 0, 0, ())
    field = Field(stage, tuple(Entrant(number, number) for number in range(1, size + 1)))
    rounds, notices = format.rounds(field), format.notices(field)
    matches = _matches_by_round(stage, size, rounds)
    needed = min(max(matches), teams // 2)
    used = min(needed, tables or needed)
    sittings: float = sum(ceil(count / used) for count in matches)
    if format.continuous:
        sittings = sum(max(1, count / used) for count in matches)
    elif used < needed:
        notices.append(Problem("too-few-tables", needed=needed, tables=tables))
    games = _games_until_decided(stage.games) if format.eliminates else stage.games
    return StageOutline(size, rounds, used, round(sittings * games * game_minutes), tuple(notices))


def _matches_by_round(stage: StageRules, size: int, rounds: int) -> list[int]:
    if FORMATS[stage.format].eliminates:
        matches = [size - 2 ** (rounds - 1), *(2**left for left in reversed(range(rounds - 1)))]
        matches[-1] += stage.format == "knockout" and size > 3
        return matches
    if stage.format == "groups":
        sizes = groups.sizes(size, stage)
        return [sum(each // 2 for each in sizes if rounds_for(each) > played) for played in range(rounds)]
    return [size // 2] * rounds


def _games_until_decided(games: int) -> int:
    """A round waits for its longest match, and some table nearly always needs every game."""
    return games // 2 * 2 + 1
