"""An aid opened from a tournament has `?tournament=` in its address, and follows that tournament's rules."""

from typing import NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _

from watten_turnier.core.ruleset import Ruleset

from ..lookups import state_or_404


class Origin(NamedTuple):
    slug: str
    rules: Ruleset  # of the stage being played, which may have a target of its own

    @property
    def title(self) -> str:
        return _("%(title)s, as in this tournament") % {"title": self.rules.title}


def origin_of(request: HttpRequest) -> Origin | None:
    if not (slug := request.GET.get("tournament")):
        return None
    state = state_or_404(slug)
    stage = state.current_round.stage if state.current_round else state.stages[0]
    return Origin(slug, state.rules.for_stage(stage.position))
