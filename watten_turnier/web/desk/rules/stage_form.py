"""One stage of the Modus form. It has only the fields that its format and its position need."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext_lazy as _

from watten_turnier.core import limits
from watten_turnier.core.formats import FORMATS
from watten_turnier.core.ruleset import HIGHEST_TARGET, LOWEST_TARGET, MOST_LIVES, StageRules
from watten_turnier.web.forms import Form
from watten_turnier.wording.format_words import WORDS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

SEEDINGS = {
    "groups": _("group winners against runners-up"),
    "seeded": _("first against last"),
    "lot": _("by lot"),
    "number": _("by number: 1 against 2, 3 against 4"),
}


def number_field(label: "StrOrPromise", least: int, most: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, **options)


@dataclass(frozen=True)
class Slot:
    """Where a stage stands among the others."""

    start: StageRules | None  # as it is unless the form says otherwise; None for a stage yet to be chosen
    before: str = ""  # the format of the stage before
    changeable: frozenset[str] | None = None  # once it is drawn

    @property
    def follows_groups(self) -> bool:
        return bool(self.before) and FORMATS[self.before].has_groups

    @property
    def formats(self) -> list[str]:
        if self.before:
            later = (name for name, format in FORMATS.items() if not format.why_nothing_precedes)
            return sorted(later, key=lambda name: not FORMATS[name].why_nothing_follows)  # finals first
        return [name for name, format in FORMATS.items() if not format.needs_stage_before]

    @property
    def settings(self) -> list[str]:
        if self.start is None:
            return []
        own = [*FORMATS[self.start.format].settings, "games"]
        if self.before:
            own += ["best", "target", "best_per_group"] if self.follows_groups else ["best", "target"]
        return [name for name in StageForm.base_fields if name in own]

    @property
    def seedings(self) -> dict[str, "StrOrPromise"]:
        assert self.start is not None
        if not self.before:  # with nothing to seed by, two of them mean the lot
            by_lot = "lot" if self.start.seeding == "lot" else "seeded"
            return {by_lot: SEEDINGS["lot"], "number": SEEDINGS["number"]}
        own = FORMATS[self.start.format].seedings
        return {name: SEEDINGS[name] for name in own if name != "groups" or self.follows_groups}

    def initial(self) -> dict[str, Any]:
        values = self.start.model_dump(by_alias=False) if self.start else {"format": ""}
        return values | {"target": values.get("target") or "", "before": self.before}


class StageForm(Form):
    """Its fields are named as the settings."""

    format = forms.ChoiceField(label=_("How is it played?"), widget=forms.RadioSelect)
    before = forms.CharField(widget=forms.HiddenInput, required=False)  # as the page showed it

    best_per_group = number_field(_("Going on from each group"), 0, limits.ROUNDS)
    best = number_field(_("Teams that go on"), 0, limits.TEAMS)
    rounds = number_field(_("Rounds"), 1, limits.ROUNDS)
    group_size = number_field(_("Teams in a group"), 2, limits.ROUNDS)
    lives = number_field(_("Lives"), 1, MOST_LIVES)
    games = number_field(_("Games in a match"), 1, limits.GAMES)
    target = number_field(
        _("A target of their own"),
        LOWEST_TARGET,
        HIGHEST_TARGET,
        help_text=_("Empty: as in the ruleset."),
        required=False,
    )
    seeding = forms.ChoiceField(label=_("Who meets whom"))

    def __init__(self, *args: Any, slot: Slot, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs | {"initial": slot.initial(), "empty_permitted": False})
        self.slot = slot
        choices: Mapping[str, StrOrPromise] = {name: WORDS[name].name for name in slot.formats}
        if slot.before:
            choices = {"": _("nothing more"), **choices}
            self.fields["format"] = forms.ChoiceField(label=_("After that"), required=False)
        self.fields["format"].choices = choices  # type: ignore[attr-defined]
        if slot.follows_groups:
            self.fields["best"].label = _("Further best across the groups")
        if "seeding" in slot.settings:
            self.fields["seeding"].choices = slot.seedings  # type: ignore[attr-defined]
        self.fields = {name: self.fields[name] for name in ("format", "before", *slot.settings)}
        for name, field in self.fields.items():
            field.disabled = slot.changeable is not None and name not in slot.changeable

    def settings(self) -> list[forms.BoundField]:
        return [self[name] for name in self.slot.settings]

    def stage(self) -> StageRules | None:
        if self.slot.start is None:
            return None
        values = {name: self.cleaned_data[name] or 0 for name in self.slot.settings}
        return self.slot.start.model_copy(update=values)
