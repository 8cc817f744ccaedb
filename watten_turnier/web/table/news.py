"""The poll. Its answer is tiny; only when the version in it changes does a phone fetch its page again."""

import json
import time
from hashlib import blake2b
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from watten_turnier.tournaments.state import MatchInfo, State
from watten_turnier.tournaments.state.cache import MOST_KEPT

from . import outlook
from .gate import with_code
from .holder import Holder

# While results pour in, polls share one state for so many seconds, so the field is not ranked for each.
LAG = 1.0
_recent: dict[str, tuple[float, State]] = {}


class News(NamedTuple):
    version: str  # of the page, but for the place, which every table's result may move
    place: str
    etag: str


@with_code
@require_safe
def poll(request: HttpRequest, holder: Holder) -> HttpResponse:
    since, recent = _recent.get(holder.state.tournament.slug, (0.0, None))
    if recent and time.monotonic() - since < LAG and _same_setting(recent, holder.state):
        holder = Holder(recent, holder.code)
    news = of(holder)
    body = json.dumps({"version": news.version, "place": news.place})
    response = unchanged(request, news.etag) or HttpResponse(body, content_type="application/json")
    response["ETag"], response["Cache-Control"] = news.etag, "private, no-cache"
    return response


def of(holder: Holder) -> News:
    state = holder.state
    if _recent.get(state.tournament.slug, (0.0, None))[1] is not state:
        if len(_recent) > MOST_KEPT:
            _recent.clear()
        _recent[state.tournament.slug] = time.monotonic(), state
    return state.remember(("news", holder.code, get_language()), lambda: _work_out(holder))


def unchanged(request: HttpRequest, etag: str) -> HttpResponse | None:
    return HttpResponseNotModified() if request.META.get("HTTP_IF_NONE_MATCH") == etag else None


def digest(*facts: object) -> str:
    return blake2b(repr(facts).encode(), digest_size=8).hexdigest()


def _same_setting(one: State, other: State) -> bool:
    return one.layout is other.layout and one.tournament.standings_held == other.tournament.standings_held


def _work_out(holder: Holder) -> News:
    state, tournament, team = holder.state, holder.state.tournament, holder.team
    shown = (tournament.name, tournament.announcement, tournament.locked, tournament.rules)
    version = digest(
        get_language(),
        state.remember("shown on phones", lambda: digest(*shown)),
        team and (team.number, team.label),
        outlook.situation(holder),
        holder.current and holder.current.id,
        [_facts(match) for match in holder.matches],
    )
    place = outlook.place(holder)
    return News(version, place, f'W/"{digest(version, place)}"')


def _facts(match: MatchInfo) -> tuple[object, ...]:
    """With the scores, because a restored backup counts its events anew."""
    result, teams = match.result, [(team.number, team.label) for team in match.teams]
    scores = [game.score for game in result.games]
    return match.id, match.round.clock_started, match.referee_called, teams, result.number, scores
