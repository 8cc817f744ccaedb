"""The forms about one team."""

import json
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from watten_turnier.core import limits
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments.actions.rulings import deduction_stages
from watten_turnier.tournaments.codes import new_token
from watten_turnier.tournaments.models import Deduction, Team
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.tournaments.state import State, TeamInfo
from watten_turnier.web.forms import Form, ModelForm
from watten_turnier.wording.rounds import stage_title

from ..people.suggestions import suggesting

# All that a helper may correct. A club, a tag or a start number can decide a prize or a draw.
NAMES = ("first", "second", "name")
WHO_IS_MEANT = ("first_person", "second_person", "namesake")


def _text_input() -> forms.TextInput:
    return forms.TextInput({"autocomplete": "off"})


def _text(label: Any, most: int = limits.NAME_LENGTH, **options: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=most, required=False, widget=_text_input(), **options)


def _player(label: Any) -> forms.CharField:
    return forms.CharField(
        label=label, max_length=limits.NAME_LENGTH, required=False, widget=suggesting("people")
    )


class TeamForm(ModelForm):
    first = _player(_("Player 1"))
    second = _player(_("Player 2"))
    first_person = forms.IntegerField(min_value=1, required=False, widget=forms.HiddenInput)
    second_person = forms.IntegerField(min_value=1, required=False, widget=forms.HiddenInput)
    namesake = forms.BooleanField(
        label=_("Somebody else of the same name"), required=False, widget=forms.HiddenInput
    )
    number = forms.IntegerField(
        label=_("Start number"), min_value=1, max_value=limits.HIGHEST_NUMBER, required=False
    )
    tickets = forms.IntegerField(label=_("Tickets"), min_value=1, max_value=limits.TEAMS, initial=1)
    tags = _text(
        _("Special ranking"),
        400,
        help_text=_("For special prizes, such as “Women”. Separate several by commas."),
    )
    field_order = ["first", "second", "number", "tickets", "name", "club", "contact", "note", "tags"]

    class Meta:
        model = Team
        fields = ["number", "name", "club", "contact", "note", "stand_in"]
        labels = {
            "name": _("Team name"),
            "club": _("Club/village"),
            "contact": _("Contact"),
            "note": _("Note"),
            "stand_in": _("Stand-in: plays along, but takes no place"),
        }
        help_texts = {"contact": _("Only the desk sees it.")}
        widgets = {"club": suggesting("clubs")} | {
            name: _text_input() for name in ("name", "contact", "note")
        }

    def __init__(self, state: State, data: QueryDict | None, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        if not state.sells_tickets:
            del self.fields["tickets"]
        if state.team_size == 1 and not initial.get("second"):
            del self.fields["second"]
            self.fields["first"].label = _("Player")

    def add_error(self, field: str | None, error: Any) -> None:
        if field == "namesake":  # only now is there a question
            self.fields[field].widget = forms.CheckboxInput()
        super().add_error(field, error)

    def row(self, values: dict[str, Any]) -> TeamRow:
        """With whoever was picked from the suggestions."""
        picked = (self.cleaned_data[f"{key}_person"] for key in ("first", "second") if values.get(key))
        return replace(_as_row(values), people=tuple(picked))

    def usual(self) -> list[forms.BoundField]:
        return [self[name] for name in ("first", "second", "number", "tickets") if name in self.fields]

    def optional(self) -> list[forms.BoundField]:
        usual = {*WHO_IS_MEANT, *(field.name for field in self.usual())}
        return [field for field in self.visible_fields() if field.name not in usual]


class NewTeamForm(TeamForm):
    single = forms.BooleanField(label=_("Single player, still looking for a partner"), required=False)
    token = forms.CharField(max_length=64, required=False, widget=forms.HiddenInput)

    def __init__(self, state: State, data: QueryDict | None, *, is_organiser: bool) -> None:
        super().__init__(state, data, {"token": new_token()})
        if not is_organiser:
            del self.fields["stand_in"]
        self.fields["first"].widget.attrs["autofocus"] = True
        free = next(number for number in range(1, len(state.teams) + 2) if number not in state.teams)
        self.fields["number"].widget.attrs["placeholder"] = free
        if state.team_size == 1:
            del self.fields["single"]

    def clean(self) -> None:
        if self.cleaned_data.get("single") and self.cleaned_data.get("second"):
            self.add_error("single", _("A single player has no second name."))


class EditTeamForm(TeamForm):
    """Saves only what was altered in it, so that two people can each mend something of one team."""

    pinned_table = forms.IntegerField(
        label=_("Always at table"),
        min_value=1,
        max_value=limits.TEAMS,
        required=False,
        help_text=_("For a team that cannot move. It holds from the next draw on."),
    )
    team = forms.CharField(required=False, widget=forms.HiddenInput)
    seen = forms.JSONField(required=False, widget=forms.HiddenInput)  # the values that the page showed

    def __init__(self, state: State, team: TeamInfo, data: QueryDict | None, *, is_organiser: bool) -> None:
        stored = _values(state, team)
        super().__init__(state, data, stored | {"team": team.uid})
        if not is_organiser:
            self.fields = {
                key: field
                for key, field in self.fields.items()
                if key in (*NAMES, *WHO_IS_MEANT, "team", "seen")
            }
        self.initial = {**self.initial, "seen": self._shown(stored)}

    def merged(self, state: State, team: TeamInfo) -> dict[str, Any]:
        """The stored values with this form's alterations. Refused if somebody else altered the same."""
        stored, seen = _values(state, team), self.cleaned_data["seen"]
        seen = stored | seen if isinstance(seen, dict) else stored
        typed = {name: value for name, value in self.cleaned_data.items() if name in stored}
        altered = {name: value for name, value in typed.items() if value != seen[name]}
        if clashes := [name for name, value in altered.items() if stored[name] not in (seen[name], value)]:
            # The page now says what is stored, so sending it again is a decision.
            self.data = stored | altered | {"team": team.uid, "seen": json.dumps(self._shown(stored))}
            raise Refused(
                *(Problem("altered-meanwhile", field=(n,), value=stored[n] or "–") for n in clashes)
            )
        return stored | altered

    def _shown(self, values: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in values.items() if name in self.fields}


def _values(state: State, team: TeamInfo) -> dict[str, Any]:
    first, second, *_rest = *team.players, "", ""
    return {
        **{key: getattr(team, key) for key in TeamForm.Meta.fields},
        "first": first,
        "second": second,
        "tags": ", ".join(team.tags),
        "tickets": state.tickets[team],
        "pinned_table": team.pinned_table or None,
    }


def _as_row(values: dict[str, Any]) -> TeamRow:
    tags = dict.fromkeys(tag.strip() for tag in values["tags"].split(","))
    return TeamRow(
        players=tuple(" ".join(values[key].split()) for key in ("first", "second") if values.get(key)),
        tags=tuple(filter(None, tags)),
        tickets=values.get("tickets"),
        **{key: values[key] for key in TeamForm.Meta.fields if key in values},
    )


class ReasonForm(Form):
    reason = forms.CharField(label=_("Reason"), max_length=200)


class DeductionForm(ModelForm):
    prefix = "deduction"
    points = forms.IntegerField(label=_("Points"), min_value=1, max_value=10_000)

    class Meta:
        model = Deduction
        fields = ["points", "reason"]
        labels = {"reason": _("Reason")}

    def __init__(self, state: State, team: TeamInfo, data: QueryDict | None = None) -> None:
        super().__init__(data)
        if len(stages := deduction_stages(state, team)) > 1:
            self.fields["stage"] = forms.TypedChoiceField(
                label=_("Counts in"),
                choices=[(stage.position, stage_title(state, stage)) for stage in stages],
                coerce=int,
                required=False,
                empty_value=None,
            )
