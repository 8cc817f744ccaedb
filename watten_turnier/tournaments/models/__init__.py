"""Tournament > Stage > Round > Match > Seat > Entrant > Team > Player, and what hangs on them."""

from .access import ClubRuleset
from .cash import CashEntry
from .play import Entrant, Match, ResultEvent, Round, Seat, Stage
from .rulings import Decider, Deduction, Prize
from .teams import Player, Team
from .tournament import LogEntry, Logo, Tournament

__all__ = [
    "CashEntry",
    "ClubRuleset",
    "Decider",
    "Deduction",
    "Entrant",
    "LogEntry",
    "Logo",
    "Match",
    "Player",
    "Prize",
    "ResultEvent",
    "Round",
    "Seat",
    "Stage",
    "Team",
    "Tournament",
]
