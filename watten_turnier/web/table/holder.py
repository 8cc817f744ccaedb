"""Whoever holds a code, and the matches that it opens."""

from functools import cached_property

from watten_turnier.core.results import CARDS, Source
from watten_turnier.tournaments.models import Match, Team, Tournament
from watten_turnier.tournaments.state import MatchInfo, State, TeamInfo, find

# Spares a poll the search for its tournament. Only codes that were once right get in.
_slugs: dict[str, str] = {}
MOST_KEPT = 100_000


class Holder:
    """A team with its card, or either team with a score sheet."""

    def __init__(self, state: State, code: str) -> None:
        self.state, self.code = state, code
        self._opened = _codes(state)[code]
        self.team = self._opened if isinstance(self._opened, TeamInfo) else None

    @cached_property
    def matches(self) -> list[MatchInfo]:
        """The published ones, in the order of play."""
        if isinstance(self._opened, MatchInfo):
            return [self._opened] if self._opened.round.published else []
        matches = self.state.matches_of(self._opened)
        return sorted(matches, key=lambda match: match.id) if self.state.sells_tickets else matches

    @cached_property
    def played(self) -> list[MatchInfo]:
        """All but the byes."""
        return [match for match in self.matches if not match.is_bye]

    @cached_property
    def current(self) -> MatchInfo | None:
        """The first match still to be played, leaving behind any that only lacks its paper result."""
        begun = [at for at, match in enumerate(self.played) if match.has_result or match.round.clock_started]
        return next((match for match in self.played[max(begun, default=0) :] if match.is_out), None)

    def match(self, key: str) -> MatchInfo | None:
        return next((match for match in self.played if key_of(match) == key), None)

    def source(self, match: MatchInfo) -> Source:
        return CARDS[match.side_of(self.team)] if self.team else Source.SHEET

    def is_asked(self, match: MatchInfo) -> bool:
        """Somebody else's report awaits this card's word."""
        return bool(self.team) and match.is_reported and self.source(match) not in match.result.claims


def key_of(match: MatchInfo) -> str:
    """Names a match in forms and drafts. Unlike its id, this means the same on a spare laptop."""
    return "-".join(map(str, (match.round.number, *(entrant.number for entrant in match.entrants))))


def find_holder(code: str) -> Holder | None:
    if code in _slugs and (holder := _holder_in(_slugs[code], code)):
        return holder
    slug = (
        Team.objects.filter(code=code).values_list("tournament__slug", flat=True).first()
        or Match.objects.filter(code=code).values_list("round__stage__tournament__slug", flat=True).first()
    )
    if not slug:
        return None
    if len(_slugs) > MOST_KEPT:
        _slugs.clear()
    _slugs[code] = slug
    return _holder_in(slug, code)


def _holder_in(slug: str, code: str) -> Holder | None:
    try:
        state = find(slug)
    except Tournament.DoesNotExist:
        return None
    return Holder(state, code) if code in _codes(state) else None


def _codes(state: State) -> dict[str, TeamInfo | MatchInfo]:
    def work_out() -> dict[str, TeamInfo | MatchInfo]:
        sheets = {match.code: match for match in state.matches.values()}
        return {**sheets, **{team.code: team for team in state.teams.values()}}

    return state.remember("codes", work_out)
