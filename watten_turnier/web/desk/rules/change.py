"""Gives a tournament another ruleset."""

from typing import Any

from django.http import HttpResponseRedirect
from django.utils.translation import gettext as _

from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.actions.rules import change_rules

from ..access import DeskRequest
from ..changes import desk_change


def save_rules(request: DeskRequest, rules: Ruleset, **settings: Any) -> HttpResponseRedirect:
    """For a view that has made `rules` from a POST. Raises Refused."""
    with desk_change(request, _("Really change the rules?"), done=_saved) as change:
        change_rules(change, rules)
        tournaments.update(change, **settings)
    return HttpResponseRedirect(request.path)


def _saved(change: Change) -> str:
    return _("Saved.") if change.is_written else _("Nothing has changed.")
