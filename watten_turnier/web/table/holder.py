"""Whoever holds a code, and the matches that it opens."""

from functools import cached_property

from watten_turnier.core.games import Kind
from watten_turnier.core.results import CARDS, Source
from watten_turnier.tournaments.models import Match, Team, Tournament
from watten_turnier.tournaments.state import MatchInfo, State, find

# Spares a poll the search for its tournament. Only codes that were once right get in.
_slugs: dict[str, str] = {}
MOST_KEPT = 100_000

Index = dict[str, tuple[int, list[int]]]  # a code's start number, or 0 for a sheet, and its matches' ids
_indexes: dict[str, tuple[str, Index]] = {}


class Holder:
    """A team with its card, or either team with a score sheet."""

    def __init__(self, state: State, code: str) -> None:
        self.state, self.code = state, code
        number, match_ids = _index(state)[code]
        self.team = state.teams.get(number)
        self.matches = [state.matches[pk] for pk in match_ids]  # the published ones, in the order of play

    @cached_property
    def played(self) -> list[MatchInfo]:
        """All but the byes."""
        return [match for match in self.matches if not match.is_bye]

    @cached_property
    def current(self) -> MatchInfo | None:
        """The first match still to be played, leaving behind any that only lacks its paper result."""
        begun = [at for at, match in enumerate(self.played) if match.has_result or match.round.clock_started]
        out = [match for match in self.played[max(begun, default=0) :] if match.is_out]
        return next((match for match in out[:0:-1] if self._is_under_way(match)), out[0] if out else None)

    def _is_under_way(self, match: MatchInfo) -> bool:
        """Another table of its round has played a game. A walkover may be entered long before."""

        def work_out() -> bool:
            others = self.state.matches_in(match.round)
            return any(game.kind is not Kind.WALKOVER for other in others for game in other.result.games)

        return self.state.remember(("under way", match.round), work_out)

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
    if (known := _slugs.get(code)) and (holder := _holder_in(known, code)):
        return holder
    slug = (
        Team.objects.filter(code=code).values_list("tournament__slug", flat=True).first()
        or Match.objects.filter(code=code).values_list("round__stage__tournament__slug", flat=True).first()
    )
    if not slug:
        return None
    if len(_slugs) > MOST_KEPT:
        _slugs.clear()
        _indexes.clear()
    _slugs[code] = slug
    return _holder_in(slug, code)


def _holder_in(slug: str, code: str) -> Holder | None:
    try:
        state = find(slug)
    except Tournament.DoesNotExist:
        return None
    return Holder(state, code) if code in _index(state) else None


def _index(state: State) -> Index:
    """Kept for as long as only results change, so that neither a report nor a poll walks the field."""
    slug, layout = state.tournament.slug, state.tournament.layout
    made_for, index = _indexes.get(slug, ("", {}))
    if made_for != layout:
        index = {
            match.code: (0, [match.id] if match.round.published else []) for match in state.matches.values()
        }
        for team in state.teams.values():
            ids = [match.id for match in state.matches_of(team)]
            index[team.code] = team.number, sorted(ids) if state.sells_tickets else ids
        _indexes[slug] = layout, index
    return index
