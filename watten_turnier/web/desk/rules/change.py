"""Gives a tournament another ruleset, and asks first once there are results."""

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _

from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments.actions.changing import previewing
from watten_turnier.tournaments.actions.rules import change_rules
from watten_turnier.tournaments.state import State
from watten_turnier.wording.rule_sheet import sections

from ..access import DeskRequest
from ..changes import desk_change
from ..pages import page

MOST_SHOWN = 60


def change_confirmed(request: DeskRequest, state: State, rules: Ruleset) -> HttpResponse | None:
    """For a view that has made `rules` from a POST. Raises Refused.

    Answers with the question, which sends the same POST again, or with a redirect to the same page once
    the change is made. None means that the organiser went back: show the form again, as it was sent.
    """
    if "amend" in request.POST:
        return None
    if rules == state.rules:
        messages.info(request, _("Nothing has changed."))
    elif state.has_results and "confirmed" not in request.POST:
        return _question(request, state, rules)
    else:
        with desk_change(request) as change:
            change_rules(change, rules)
        messages.success(request, _("Saved. Rule sheets printed before now are out of date."))
    return HttpResponseRedirect(request.path)


def _question(request: DeskRequest, state: State, rules: Ruleset) -> HttpResponse:
    with previewing(state.tournament, request.by) as change:
        change_rules(change, rules)
    moved = change.consequences.moves
    old, new = _lines(state.rules), _lines(rules)
    return page(
        request,
        "rules/confirm.html",
        dropped=[line for line in old if line not in new],
        added=[line for line in new if line not in old],
        moved=moved[:MOST_SHOWN],
        count=len(moved),
    )


def _lines(rules: Ruleset) -> list[str]:
    return [line for section in sections(rules) for line in section.lines]
