"""Which part of a tournament a document is wanted for. Drafts are never part of it."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, State
from watten_turnier.wording import listing
from watten_turnier.wording.rounds import round_title

PAPER = ("pdf", "html")


class Wifi(NamedTuple):
    name: str
    password: str


class Selection(NamedTuple):
    kind: str
    round: int | None = None
    tables: tuple[int, ...] = ()
    teams: tuple[int, ...] = ()
    wifi: Wifi | None = None
    parts: tuple[str, ...] = ()  # of a reprint
    of_rounds: tuple[int, ...] = ()

    @property
    def is_paper(self) -> bool:
        return self.kind in PAPER

    def rounds(self, state: State) -> list[RoundInfo]:
        """The one asked for, or else all."""
        if self.round is None:
            return state.published_rounds
        if (round_ := state.round(self.round)) is None:
            raise Refused(Problem("not-drawn", round=self.round))
        if not round_.published:
            raise Refused(_("%(round)s is still a draft. Publish it first.") % {"round": round_title(round_)})
        return [round_]

    def one_round(self, state: State) -> RoundInfo | None:
        """The one asked for, or else the latest. None stands for the matches now running side by side."""
        if not (rounds := self.rounds(state)):
            raise Refused(_("No round has been published yet."))
        return rounds[-1] if state.plays_in_step or self.round is not None else None

    def narrow(self, matches: list[MatchInfo]) -> list[MatchInfo]:
        """Only the tables and teams asked for, if any were."""
        if not (self.tables or self.teams):
            return matches
        tables, teams = set(self.tables), set(self.teams)
        wanted = [m for m in matches if m.table in tables or any(t.number in teams for t in m.teams)]
        if not wanted:
            numbers = listing([*self.tables, *self.teams])
            raise Refused(_("There is no match for %(numbers)s in this round.") % {"numbers": numbers})
        return wanted


def matches_of(state: State, round_: RoundInfo | None) -> list[MatchInfo]:
    """By table. Without a round: the tables that are playing now."""
    if round_:
        return state.matches_in(round_)
    return sorted((match for match in state.unsettled if match.is_out), key=lambda match: match.table)
