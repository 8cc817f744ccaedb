"""Tournament > Stage > Round > Match > Seat > Entrant > Team > Player, and what hangs on them."""

from .access import ClubRuleset
from .cash import CashEntry
from .people import Club, KeptStandings, Person, Series, SeriesEvening
from .play import Entrant, Match, ResultEvent, Round, Seat, Stage
from .rulings import Decider, Deduction, Prize
from .sign_ups import SignUp
from .teams import Player, Team
from .tournament import LogEntry, Logo, Tournament

__all__ = [
    "CashEntry",
    "Club",
    "ClubRuleset",
    "Decider",
    "Deduction",
    "Entrant",
    "KeptStandings",
    "LogEntry",
    "Logo",
    "Match",
    "Person",
    "Player",
    "Prize",
    "ResultEvent",
    "Round",
    "Seat",
    "Series",
    "SeriesEvening",
    "SignUp",
    "Stage",
    "Team",
    "Tournament",
]
