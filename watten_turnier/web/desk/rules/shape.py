"""Choosing how the tournament is played."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.forms.boundfield import BoundWidget
from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.formats.outline import StageOutline, outline
from watten_turnier.core.ruleset import StageRules
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import refusals_on
from watten_turnier.wording import say
from watten_turnier.wording.format_words import WORDS, Words

from ..access import DeskRequest, tournament_page
from ..pages import page
from .change import save_rules
from .shape_form import BaseStages, HallForm, Stages, usual_after

ROUNDED_TO = 5  # minutes


class Choice(NamedTuple):
    radio: BoundWidget
    format: str
    words: Words
    length: str  # of the evening, if this were chosen


@tournament_page()
def shape(request: DeskRequest, state: State) -> HttpResponseBase:
    sent = request.POST.dict()
    formset = Stages(sent, state)
    hall, stages, context = HallForm(sent, state, formset.first), [], {}
    if all([hall.is_valid(), formset.is_valid()]):
        with refusals_on(hall):
            rules = rulesets.with_stages(state.rules, formset.stages())
            stages, context = list(rules.stages), _outline(rules.stages, hall)
            if "save" in sent:
                return save_rules(request, rules, tables=hall.figures["tables"])
    choices, format = _choices(formset, stages, hall), FORMATS[formset.first.format]
    return page(
        request,
        "rules/shape.html",
        formset=formset,
        hall=hall,
        forms=[*formset, hall],
        choices=choices,
        words=WORDS[formset.first.format],
        drops_tickets=max(state.tickets.values(), default=0) > format.most_entries,
        has_pairs=format.side_size > 1 and any(len(team.players) > 1 for team in state.active_teams),
        **context,
    )


def _choices(formset: BaseStages, stages: Sequence[StageRules], hall: HallForm) -> list[Choice]:
    """`stages` is empty while the form has a fault."""
    choices = []
    for radio in formset.forms[0]["format"]:
        name = radio.data["value"]
        minutes = sum(stage.minutes for stage in _outlines(_as_if(name, stages), hall)) if stages else 0
        choices.append(Choice(radio, name, WORDS[name], _length(minutes) if minutes else ""))
    return choices


def _as_if(name: str, stages: Sequence[StageRules]) -> Sequence[StageRules]:
    """The stages that the page would show after a click on that format."""
    first, format = stages[0].model_copy(update={"format": name}), FORMATS[name]
    if format.why_nothing_follows:
        return [first]
    if format.has_groups == FORMATS[stages[0].format].has_groups or not (format.has_groups or stages[1:]):
        return [first, *stages[1:]]
    return [first, usual_after(first)]


def _outlines(stages: Sequence[StageRules], hall: HallForm) -> list[StageOutline]:
    figures = hall.figures
    return outline(stages, figures["teams"], figures["tickets"], figures["tables"], figures["minutes"])


def _outline(stages: Sequence[StageRules], hall: HallForm) -> dict[str, Any]:
    outlines = _outlines(stages, hall)
    names = (WORDS[stage.format].name for stage in stages)
    return {
        "stages": [(name, own, _length(own.minutes)) for name, own in zip(names, outlines, strict=True)],
        "length": _length(sum(own.minutes for own in outlines)),
        "notices": [say(notice) for own in outlines for notice in own.notices],
    }


def _length(minutes: int) -> str:
    hours, minutes = divmod(-(-minutes // ROUNDED_TO) * ROUNDED_TO, 60)
    return _("%(hours)s:%(minutes)s h") % {"hours": hours, "minutes": f"{minutes:02}"}


urlpatterns = [path("shape/", shape, name="shape")]
