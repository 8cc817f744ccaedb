"""The Modus form: a formset of stages, and the figures for estimating the evening's length.

Both are always bound, as the page always shows an outline. A field that was not sent starts as stored.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from watten_turnier.core import limits
from watten_turnier.core.formats import FINALS, FORMATS
from watten_turnier.core.ruleset import MOST_STAGES, StageRules
from watten_turnier.tournaments.actions.rules import changeable_settings
from watten_turnier.tournaments.rulesets import USUAL_FINALISTS
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import Form
from watten_turnier.wording.format_words import WORDS

from .stage_form import Slot, StageForm, number_field

PREFIX = "stage"
USUAL_TEAMS, USUAL_TICKETS_A_TEAM, USUAL_MINUTES, USUAL_PER_GROUP = 24, 4, 20, 2
ENTRY = ("best", "best_per_group", "seeding")  # these mean something else after groups

Sent = Mapping[str, Any]


class BaseStages(forms.BaseFormSet):  # type: ignore[type-arg]
    """The stages, and after them an empty one if another may follow."""

    def __init__(self, sent: Sent, state: State) -> None:
        self.slots: list[Slot] = []
        data: dict[str, Any] = {}
        for position, (slot, own) in enumerate(_slots(sent, state)):
            self.slots.append(slot)
            values = slot.initial() | own | {"before": slot.before}
            data |= {f"{PREFIX}-{position}-{name}": value for name, value in values.items()}
        counts = {f"{PREFIX}-TOTAL_FORMS": len(self.slots), f"{PREFIX}-INITIAL_FORMS": 0}
        super().__init__(data | counts, prefix=PREFIX)

    def get_form_kwargs(self, index: int | None) -> dict[str, Any]:
        return {"slot": self.slots[index or 0]}

    @property
    def first(self) -> StageRules:
        assert self.slots[0].start is not None
        return self.slots[0].start

    def stages(self) -> list[StageRules]:
        return [stage for form in self.forms if (stage := form.stage())]


Stages: Any = forms.formset_factory(StageForm, BaseStages, extra=0, max_num=MOST_STAGES)


def usual_after(before: StageRules, position: int = 1) -> StageRules:
    """Finals, as they start out before the organiser changes anything."""
    if FORMATS[before.format].has_groups:
        return before.usual_finals().model_copy(update={"best_per_group": USUAL_PER_GROUP})
    return before.usual_finals().model_copy(update={"best": max(2, USUAL_FINALISTS // position)})


def _slots(sent: Sent, state: State) -> Iterator[tuple[Slot, dict[str, Any]]]:
    """Each with what was sent for it."""
    before: StageRules | None = None
    for position in range(MOST_STAGES):
        keys = {name: f"{PREFIX}-{position}-{name}" for name in StageForm.base_fields}
        own = {name: sent[key] for name, key in keys.items() if key in sent}
        slot = Slot(None, before.format if before else "", changeable_settings(state, position))
        if slot.changeable is not None:
            start: StageRules | None = state.rules.stages[position]
        elif before is None:
            start = _in_format(state.rules.stages[0], own.get("format"), slot)
        else:
            start, own = _later(state, position, before, own, slot)
        yield replace(slot, start=start), own
        if start is None or FORMATS[start.format].why_nothing_follows:
            return
        before = start


def _later(
    state: State, position: int, before: StageRules, own: dict[str, Any], slot: Slot
) -> tuple[StageRules | None, dict[str, Any]]:
    stored = state.rules.stages
    start = usual = usual_after(before, position)
    stored_before = stored[position - 1].format if position <= len(stored) else ""
    format = own.get("format", stored[position].format if position < len(stored) else "")
    if position < len(stored):
        start = stored[position]
        if _has_groups(stored_before) != slot.follows_groups:
            start = start.model_copy(update={name: getattr(usual, name) for name in ENTRY})
    if _has_groups(own.get("before", slot.before)) != slot.follows_groups:
        own = {name: value for name, value in own.items() if name not in ENTRY}
    # Groups that have just been chosen lead to finals, until the organiser takes those away.
    if not format and slot.follows_groups and not _has_groups(own.get("before", stored_before)):
        format = FINALS
    return _in_format(start, format, slot) if format else None, own | {"format": format}


def _in_format(stage: StageRules, format: str | None, slot: Slot) -> StageRules:
    """One that is not on offer is left for the form to refuse."""
    return stage.model_copy(update={"format": format}) if format in slot.formats else stage


def _has_groups(format: str) -> bool:
    return format in FORMATS and FORMATS[format].has_groups


class HallForm(Form):
    """Of these only the tables are saved."""

    tables = number_field(_("Tables in the hall (0: enough)"), 0, limits.TEAMS)
    teams = number_field(_("Teams"), 2, limits.TEAMS)
    tickets = number_field(_("Tickets sold"), 2, limits.TEAMS)
    minutes = number_field(_("Minutes a game"), 1, 120)

    def __init__(self, sent: Sent, state: State, first: StageRules) -> None:
        format = FORMATS[first.format]
        teams = len(state.active_teams) if len(state.active_teams) > 1 else USUAL_TEAMS
        sold = sum(state.tickets[team] for team in state.active_teams) if state.sells_tickets else 0
        stored = {
            "tables": state.tournament.tables,
            "teams": teams,
            "tickets": sold if sold > 1 else min(limits.TEAMS, teams * USUAL_TICKETS_A_TEAM),
            "minutes": USUAL_MINUTES,
        }
        super().__init__(stored | dict(sent), initial=stored)
        if "tables" not in format.settings:
            del self.fields["tables"]
        if format.most_entries == 1:
            del self.fields["tickets"]
            self.fields["teams"].label = WORDS[first.format].entrants

    def trial(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "tables"]

    @property
    def figures(self) -> dict[str, int]:
        """Also those for which it has no field."""
        return {**self.initial, **self.cleaned_data}
