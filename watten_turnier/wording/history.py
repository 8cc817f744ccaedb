"""Who said what about a match, and when."""

from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from watten_turnier.core import notation
from watten_turnier.core.agreement import Games
from watten_turnier.core.results import Source, Verb
from watten_turnier.tournaments.actions.results import voice
from watten_turnier.tournaments.models import ResultEvent
from watten_turnier.tournaments.state import MatchInfo

from .matches import actor

VERBS = {
    Verb.REPORT: _("reported"),
    Verb.CONFIRM: _("confirmed"),
    Verb.DISPUTE: _("disputed"),
    Verb.DECIDE: _("entered"),
    Verb.VOID: _("taken out"),
}


class Statement(NamedTuple):
    at: datetime
    who: str
    verb: str
    games: Games


class Version(NamedTuple):
    source: Source
    who: str
    games: Games


def of(match: MatchInfo) -> list[Statement]:
    """Newest first."""
    if not match.result.number:
        return []
    events = ResultEvent.objects.filter(match_id=match.id).order_by("-number")
    return [Statement(e.at, actor(e.by), str(VERBS[Verb(e.verb)]), notation.read(e.games)) for e in events]


def versions(match: MatchInfo) -> list[Version]:
    return [
        Version(source, actor(voice(match, source)), games) for source, games in match.result.claims.items()
    ]
