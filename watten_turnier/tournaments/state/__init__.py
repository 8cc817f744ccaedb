"""A tournament as read-only values. Everything that is shown or decided is read from a `State`."""

from .cache import current, find
from .layout import Writes
from .tournament import State
from .values import EntrantInfo, MatchInfo, RoundInfo, Side, StageInfo, TeamInfo

__all__ = [
    "EntrantInfo",
    "MatchInfo",
    "RoundInfo",
    "Side",
    "StageInfo",
    "State",
    "TeamInfo",
    "Writes",
    "current",
    "find",
]
