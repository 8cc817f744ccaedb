"""Which match an address means. It has the match's key, so a page that is open outlives a restore."""

from collections.abc import Iterator
from functools import wraps

from django.http import Http404, HttpResponseBase, QueryDict
from django.urls import register_converter
from django.urls.converters import StringConverter

from watten_turnier.core import limits
from watten_turnier.core.slate import SIDES
from watten_turnier.tournaments.state import MatchInfo, State
from watten_turnier.wording import in_game

from .access import DeskRequest, View
from .pages import gone


class KeyConverter(StringConverter):
    regex = "[0-9-]+"


register_converter(KeyConverter, "match")


def match_with(state: State, key: str) -> MatchInfo | None:
    return state.playable(state.layout.match_ids_by_key.get(key, 0))


def of_a_match(view: View) -> View:
    """Calls the view with the match in place of its key."""

    @wraps(view)
    def with_match(request: DeskRequest, state: State, key: str) -> HttpResponseBase:
        if match := match_with(state, key):
            return view(request, state, match)
        if request.method != "POST":
            raise Http404
        return gone(request, _scores_in(request.POST))

    return with_match


def _scores_in(sent: QueryDict) -> Iterator[str]:
    for game in range(1, limits.GAMES + 1):
        if any(score := [sent.get(f"g{game}_{side}", "") for side in SIDES]):
            yield in_game(game, " : ".join(figure or "–" for figure in score))
