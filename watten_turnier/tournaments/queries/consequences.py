"""What differs between two states of a tournament. Each part is worked out when it is first asked for."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..state import MatchInfo, State
from .standings import Placing, standings


class ResultChange(NamedTuple):
    before: MatchInfo
    after: MatchInfo


class Move(NamedTuple):
    placing: Placing
    former_place: int | None


@dataclass(frozen=True)
class Consequences:
    before: State
    after: State

    @cached_property
    def seated(self) -> list[MatchInfo]:
        """The matches that are new."""
        return [match for pk, match in self.after.matches.items() if pk not in self.before.matches]

    @cached_property
    def results(self) -> list[ResultChange]:
        """Of the matches that both states have."""
        known = self.before.matches
        return [
            ResultChange(known[pk], match)
            for pk, match in self.after.matches.items()
            if pk in known and known[pk].result.number != match.result.number
        ]

    @cached_property
    def ends_round(self) -> bool:
        rounds = {after.round for before, after in self.results if after.is_final and not before.is_final}
        is_settled = any(all(match.is_final for match in self.after.matches_in(one)) for one in rounds)
        return is_settled and not self.after.sells_tickets

    @cached_property
    def moves(self) -> list[Move]:
        """Everybody whose place has changed."""
        places = {(row.stage.position, row.entrant.number): row.place for row in standings(self.before)}
        moves = (
            Move(row, places.get((row.stage.position, row.entrant.number))) for row in standings(self.after)
        )
        return [move for move in moves if move.placing.place != move.former_place]
