"""The poll. Its answer is tiny; only when the version in it changes does a phone fetch its page again."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import condition, require_safe

from watten_turnier.tournaments.state import MatchInfo

from ..live import digest
from . import outlook
from .gate import with_code
from .holder import Holder


class News(NamedTuple):
    version: str  # of the page, but for the place, which every table's result may move
    place: str
    etag: str

    def etag_for(self, staying: MatchInfo | None) -> str:
        """Of the page, which may stay with a match that the card has moved on from."""
        return f'W/"{digest(self.etag, staying and staying.id)}"'


@with_code
@require_safe
@cache_control(private=True, no_cache=True)
@condition(etag_func=lambda request, holder: of(holder).etag)
def poll(request: HttpRequest, holder: Holder) -> HttpResponse:
    news = of(holder)
    return JsonResponse({"version": news.version, "place": news.place})


def of(holder: Holder) -> News:
    return holder.state.remember(("news", holder.code, get_language()), lambda: _work_out(holder))


def _work_out(holder: Holder) -> News:
    state, tournament, team = holder.state, holder.state.tournament, holder.team
    shown = (tournament.name, tournament.announcement, tournament.locked, tournament.rules)
    version = digest(
        state.remember(("shown on phones", get_language()), lambda: digest(*shown)),
        team and (team.number, team.label),
        outlook.situation(holder),
        holder.current and holder.current.id,
        [_facts(match) for match in holder.matches],
    )
    place = outlook.place(holder)
    return News(version, place, f'W/"{digest(version, place)}"')


def _facts(match: MatchInfo) -> tuple[object, ...]:
    """With the scores, because a restored backup counts its events anew."""
    result, sides = match.result, [(side.number, side.label) for side in match.sides]
    return match.id, match.round.clock_started, match.referee_called, sides, result.number, result.games
