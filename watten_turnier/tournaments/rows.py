"""Teams and matches as a file gives them, before anything is stored.

`line` is the row as people see it in their file, or 0 where there is no file.
"""

from dataclasses import dataclass
from decimal import Decimal

from watten_turnier.core.games import Game


@dataclass(frozen=True, slots=True)
class Payment:
    """All that a team has paid so far: an amount, the share of so many of its players, or else in full."""

    amount: Decimal | None = None
    players: int | None = None


IN_FULL = Payment()
SOMEBODY_NEW = 0  # in place of a person's id


@dataclass(frozen=True, slots=True)
class TeamRow:
    players: tuple[str, ...]
    number: int | None = None
    name: str = ""  # the team's own name, if it has one besides its players
    club: str = ""
    contact: str = ""
    tags: tuple[str, ...] = ()
    payment: Payment | None = None  # None if the list knows of none, which takes no payment back
    tickets: int | None = None
    stand_in: bool = False
    line: int = 0
    known_as: tuple[str, ...] = ()  # the names under which the team is entered, if they may be others
    note: str = ""
    people: tuple[int | None, ...] = ()  # each player's id in the register, where it is known

    def chosen(self, at: int) -> int | None:
        """None leaves it to the name."""
        return self.people[at] if at < len(self.people) else None


@dataclass(frozen=True, slots=True)
class MatchRow:
    """Teams go by start number; a bye has no `second` and no games. No ruleset has checked the games."""

    round: int
    table: int | None
    first: int
    second: int | None
    games: tuple[Game, ...]
    group: int = 0
    line: int = 0
    game_lines: tuple[int, ...] = ()
    names_byes: bool = False  # the file has a column for that, so a team that it leaves out had none
    first_partner: int | None = None
    second_partner: int | None = None

    @property
    def sides(self) -> list[list[int]]:
        both = (self.first, self.first_partner), (self.second, self.second_partner)
        return [[team for team in side if team is not None] for side in both if side[0] is not None]

    @property
    def teams(self) -> tuple[int, ...]:
        return tuple(team for side in self.sides for team in side)

    @property
    def meeting(self) -> frozenset[frozenset[int]]:
        """The same whichever side or partner is named first."""
        return frozenset(map(frozenset, self.sides))
