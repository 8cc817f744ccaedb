"""Choosing how the tournament is played."""

from typing import Any

from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _

from watten_turnier.core.formats.outline import outline
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import posted, refusals_on
from watten_turnier.wording import say
from watten_turnier.wording.format_words import WORDS

from ..access import DeskRequest, tournament_page
from ..pages import page
from .change import save_rules
from .shape_form import ShapeForm

ROUNDED_TO = 5  # minutes


@tournament_page()
def shape(request: DeskRequest, state: State) -> HttpResponseBase:
    form, context = ShapeForm(posted(request), state), {}
    if form.is_valid():
        with refusals_on(form):
            rules, tables = form.ruleset(), form.cleaned_data.get("tables", state.tournament.tables)
            context = _outline(rules, form.cleaned_data, tables)
            if "save" in request.POST:
                return save_rules(request, rules, tables=tables)
    return page(request, "rules/shape.html", form=form, sections=form.sections(), **context)


def _outline(rules: Ruleset, trial: dict[str, Any], tables: int) -> dict[str, Any]:
    stages = outline(rules.stages, trial["teams"], trial.get("tickets", 0), tables, trial["minutes"])
    first = WORDS[rules.stages[0].format]
    names = [first.name, _("Finals")]
    return {
        "stages": [(name, stage, _length(stage.minutes)) for name, stage in zip(names, stages, strict=False)],
        "length": _length(sum(stage.minutes for stage in stages)),
        "notices": [say(notice) for stage in stages for notice in stage.notices],
    }


def _length(minutes: int) -> str:
    hours, minutes = divmod(-(-minutes // ROUNDED_TO) * ROUNDED_TO, 60)
    return _("%(hours)s:%(minutes)s h") % {"hours": hours, "minutes": f"{minutes:02}"}


urlpatterns = [path("shape/", shape, name="shape")]
