"""A change at the desk: what reaches beyond the thing pointed at is shown first, and said afterwards."""

import json
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from hashlib import blake2b

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.actions import by_hand
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.queries.reprints import Reprint
from watten_turnier.transactions import writing
from watten_turnier.wording import log, say
from watten_turnier.wording.consequences import Topic, topics

from .. import printing_ahead
from ..lookups import page_before
from . import rights
from .access import DeskRequest, Question
from .pages import page

LINES_IN_A_PREVIEW, LINES_IN_A_MESSAGE = 60, 4  # of each topic
MOST_TEAMS_IN_AN_ADDRESS = 100  # for more, everybody's sheets and cards are printed
SECRET_WHILE_HELD = ("going-on", "prizes", "places")
ONLY_IN_A_PREVIEW = ("old-rules", "new-rules")


@contextmanager
def desk_change(
    request: DeskRequest,
    title: str = "",
    *,
    done: str | Callable[[Change], str] = "",
    entering: Container[int] = (),
    asks: bool = True,
    undoable: bool = False,
    even_if_locked: bool = False,
) -> Iterator[Change]:
    """Answers with a preview under that `title` if one is due, which posts the same form again.

    `done` opens the message afterwards, and `entering` holds the matches whose results are being typed.
    """
    if "amend" in request.POST:
        raise Refused  # back from the preview: the form is shown again as it was sent
    tournament, once = request.state.tournament, once_token(request)
    with writing():
        with changing(
            tournament, request.by, even_if_locked=even_if_locked, undoable=undoable, once=once
        ) as change:
            yield change
        rights.check_change(request, change.consequences)
        told = [] if change.is_deletion else _topics(request, change, entering)
        # What is confirmed must be what happens: a result may have come in since the preview.
        if told and asks and change.consequences.reach_beyond(entering):
            plan = _fingerprint(told)
            if request.POST.get("confirmed") != plan:
                raise Question(lambda: _preview(request, title, change, told, plan))
    printing_ahead.follow(change.consequences)
    _say(request, change, done(change) if callable(done) else done, told)


def once_token(request: DeskRequest) -> str:
    """Of a form that includes parts/once.html."""
    return slugify(request.POST.get("once", ""))[: limits.NAME_LENGTH]


def _topics(request: DeskRequest, change: Change, entering: Container[int]) -> list[Topic]:
    found = topics(change.consequences, entering, with_drafts=request.is_organiser)
    if request.sees_standings:
        return found
    hidden = [_("Something changes here. Tell the organiser.")]
    return [topic._replace(lines=hidden) if topic.key in SECRET_WHILE_HELD else topic for topic in found]


def _fingerprint(told: list[Topic]) -> str:
    """Without the places, which every table's result moves."""
    said = [topic for topic in told if topic.key != "places"]
    return blake2b(repr(said).encode(), digest_size=8).hexdigest()


def _preview(request: DeskRequest, title: str, change: Change, told: list[Topic], plan: str) -> HttpResponse:
    consequences = change.consequences
    reseated = [match for match in consequences.reseated if match.round.published or request.is_organiser]
    return page(
        request,
        "preview.html",
        title=title or _("Please check first"),
        topics=[topic._replace(lines=_first(topic.lines, LINES_IN_A_PREVIEW)) for topic in told],
        warnings=[say(problem) for problem in by_hand.repeats(consequences.after, reseated)],
        walkovers=[new for old, new in consequences.new_scores if old.is_out],
        plan=plan,
        origin=page_before(request),
    )


def _say(request: DeskRequest, change: Change, done: str, told: list[Topic]) -> None:
    """One message. Its buttons travel as its tags, for parts/messages.html."""
    entry = next((entry for entry in change.entries if entry.way_back), None)
    lines = [done or " ".join(map(log.sentence, change.entries))] if done or entry else []
    lines += [
        f"{topic.heading}: {' · '.join(_first(topic.lines, LINES_IN_A_MESSAGE))}"
        for topic in told
        if topic.key not in ONLY_IN_A_PREVIEW
    ]
    slug, buttons = change.tournament.slug, {}
    if entry:
        buttons["undo"] = reverse("undo", args=[slug, entry.pk])
    if told:
        reprint = change.consequences.reprint
        if parts := tuple(part for part in reprint.parts if rights.may_reprint(request, part)):
            buttons["reprint"] = _reprint_url(slug, reprint._replace(parts=parts))
    if lines:
        level = messages.WARNING if told and told[0].key != "paper" else messages.SUCCESS
        messages.add_message(request, level, "\n".join(lines), extra_tags=json.dumps(buttons))


def _first(lines: list[str], most: int) -> list[str]:
    if len(lines) <= most + 1:
        return lines
    return [*lines[:most], _("%(count)s more") % {"count": len(lines) - most}]


def _reprint_url(slug: str, reprint: Reprint) -> str:
    teams = reprint.teams if len(reprint.teams) <= MOST_TEAMS_IN_AN_ADDRESS else ()
    wanted = {"parts": reprint.parts, "rounds": reprint.rounds, "teams": teams}
    query = {key: ",".join(map(str, values)) for key, values in wanted.items() if values}
    return reverse("document", args=[slug, "reprint", "pdf"], query=query)
