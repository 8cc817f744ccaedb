"""The tags and filters of all templates. The settings load them, so no template has to."""

import json
from collections.abc import Sequence

from django import template
from django.contrib.messages.storage.base import Message
from django.template import Context
from django.template.loader import render_to_string
from django.urls import reverse

from watten_turnier.backups import status
from watten_turnier.core.games import Game
from watten_turnier.documents import addresses
from watten_turnier.documents.patterns import Pattern, joined
from watten_turnier.tournaments import codes
from watten_turnier.tournaments.actions import draws
from watten_turnier.tournaments.queries import sign_ups
from watten_turnier.tournaments.queries.prizes import exceeds_usual_permit
from watten_turnier.tournaments.queries.qualification import mismatch
from watten_turnier.tournaments.state import MatchInfo, Side, TeamInfo
from watten_turnier.wording import matches, prizes, rounds
from watten_turnier.wording.consequences import mismatch_text
from watten_turnier.wording.entrants import for_entrants
from watten_turnier.wording.regional import spoken

from .. import live

register = template.Library()
register.filter("etag", live.etag)
register.simple_tag(status.warnings, name="backup_warnings")
register.simple_tag(codes.new_token, name="new_token")
register.filter("out_of_date_addresses", addresses.out_of_date)
register.filter(prizes.money)
register.filter(exceeds_usual_permit)
register.filter("prize_title", prizes.title)
register.filter("prize_worth", prizes.worth)
register.filter("spoken", spoken)
register.filter(for_entrants)
register.filter("round_title", rounds.round_title)
register.filter("round_word", rounds.round_word)
register.filter("match_title", rounds.match_title)


@register.inclusion_tag("desk/tab.html", takes_context=True)
def tab(context: Context, name: str, label: str) -> dict[str, object]:
    """For pages outside a tournament: a link that knows when it is the open page, or leads to it."""
    url = reverse(name)
    return {"url": url, "label": label, "is_open": context["request"].path.startswith(url)}


@register.inclusion_tag("games/summary.html")
def result_summary(match: MatchInfo, games: Sequence[Game]) -> dict[str, object]:
    """The scores, the winner by name, and any penalties."""
    return {
        "scores": matches.games_text(match, games),
        "verdict": matches.verdict(match, games),
        "notes": matches.notes(match, games),
    }


@register.inclusion_tag("desk/teams/sign_ups_waiting.html", takes_context=True)
def sign_ups_waiting(context: Context) -> dict[str, object]:
    return {"slug": context["slug"], "count": sign_ups.unanswered(context["state"]).count()}


@register.filter
def numbered(team: TeamInfo | Side) -> str:
    return render_to_string("parts/numbered.html", {"team": team})


@register.simple_tag
def tiles(shown: Sequence[MatchInfo], slug: str) -> str:
    """The tables on the board of results. None of them is a bye."""
    pattern = Pattern("desk/results/tile.html", slug=slug)
    return joined(
        pattern.fill(
            key=match.key,
            table=match.table,
            first_number=match.sides[0].number,
            first=_slash_kept(match.sides[0].label),
            second_number=match.sides[1].number,
            second=_slash_kept(match.sides[1].label),
            scores=matches.games_text(match, match.games),
        )
        for match in shown
    )


def _slash_kept(label: str) -> str:
    """With the name before it, so that no line begins with one."""
    return label.replace(" / ", "\N{NO-BREAK SPACE}/ ")


@register.filter
def versus(match: MatchInfo) -> str:
    return render_to_string("parts/versus.html", {"match": match})


@register.inclusion_tag("parts/posted_again.html", takes_context=True)
def posted_again(context: Context, *without: str) -> dict[str, object]:
    """All that was just posted, as hidden fields, for a page that asks whether it is meant."""
    posted = context["request"].POST.lists()
    return {"fields": [(name, value) for name, values in posted for value in values if name not in without]}


@register.filter
def buttons(message: Message) -> dict[str, str]:
    """The addresses that web/desk/changes.py has sent along."""
    return dict(json.loads(message.extra_tags or "{}"))


@register.inclusion_tag("desk/draws/mismatch.html", takes_context=True)
def drawn_otherwise(context: Context) -> dict[str, object]:
    """A notice while the finals hold other teams than those who would reach them now."""
    state = context["state"]
    found = mismatch(state) if context["request"].sees_standings else None
    is_open = found and draws.can_redraw_stage(state)
    # Once nothing can be done about it, it need not stand on every page.
    is_shown = is_open or context["request"].resolver_match.url_name in ("overview", "standings")
    return {
        "text": found and is_shown and mismatch_text(found),
        "can_redraw": is_open and context["may_direct"],
        "slug": context["slug"],
        "seen": found and found.stage.id,
    }
