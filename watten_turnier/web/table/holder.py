"""Whoever holds a code, and the matches that it opens."""

from contextlib import suppress
from functools import cached_property, lru_cache

from watten_turnier.core.agreement import Games
from watten_turnier.core.results import CARDS, Source
from watten_turnier.tournaments.models import Match, Team, Tournament
from watten_turnier.tournaments.queries import hall
from watten_turnier.tournaments.state import MatchInfo, State, TeamInfo, find


class Holder:
    """A team with its card, or either team with a score sheet."""

    def __init__(self, state: State, code: str) -> None:
        self.state, self.code = state, code
        self.phone = ""  # with a sheet: which of those at the table it is
        bearer = state.layout.by_code[code]
        self.team = bearer if isinstance(bearer, TeamInfo) else None
        self.matches: list[MatchInfo] = []  # the published ones, in the order of play
        if self.team:
            self.matches = state.matches_of(self.team)
            if not state.plays_in_step:
                self.matches.sort(key=lambda match: match.id)
        elif match := state.playable(bearer.id):
            self.matches = [match]

    @cached_property
    def played(self) -> list[MatchInfo]:
        """All but the byes."""
        return [match for match in self.matches if not match.is_bye]

    @cached_property
    def current(self) -> MatchInfo | None:
        """The first match still to be played, leaving behind any that only lacks its paper result."""
        begun = [at for at, match in enumerate(self.played) if match.has_result or match.round.clock_started]
        out = [match for match in self.played[max(begun, default=0) :] if match.is_out]
        under_way = [match for match in out[1:] if hall.has_begun(self.state, match.round)]
        return under_way[-1] if under_way else next(iter(out), None)

    def match(self, key: str) -> MatchInfo | None:
        return next((match for match in self.played if match.key == key), None)

    def source(self, match: MatchInfo) -> Source:
        return CARDS[match.side_of(self.team)] if self.team else Source.SHEET

    def claim(self, match: MatchInfo) -> Games | None:
        """What this very voice has said of the match."""
        voice = match.result.voice(self.source(match), self.phone)
        return match.result.claims.get(voice) if voice else None

    def is_asked(self, match: MatchInfo) -> bool:
        """Somebody else's report awaits this card's word."""
        return bool(self.team) and match.is_reported and self.source(match) not in match.result.claims


def find_holder(code: str) -> Holder | None:
    for _attempt in ("as remembered", "afresh"):
        try:
            slug = _slug_of(code)
        except LookupError:
            return None
        with suppress(Tournament.DoesNotExist):
            if code in (state := find(slug)).layout.by_code:
                return Holder(state, code)
        _slug_of.cache_clear()  # the code was replaced, or restored under another slug
    return None


@lru_cache(maxsize=20_000)
def _slug_of(code: str) -> str:
    """This search would more than double the cost of a poll. A wrong code raises, and so is not kept."""
    slugs = Team.objects.filter(code=code).values_list("tournament__slug", flat=True) or Match.objects.filter(
        code=code
    ).values_list("round__stage__tournament__slug", flat=True)
    return slugs[0]
