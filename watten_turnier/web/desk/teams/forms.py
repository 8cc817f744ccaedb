"""The forms about one team."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from watten_turnier.core import limits
from watten_turnier.tournaments.codes import new_token
from watten_turnier.tournaments.models import Deduction, Team
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.tournaments.state import State, TeamInfo
from watten_turnier.web.forms import Form, ModelForm


def _text_input() -> forms.TextInput:
    return forms.TextInput({"autocomplete": "off"})


def _text(label: Any, most: int = limits.NAME_LENGTH, **options: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=most, required=False, widget=_text_input(), **options)


class TeamForm(ModelForm):
    first = _text(_("Player 1"))
    second = _text(_("Player 2"))
    number = forms.IntegerField(
        label=_("Start number"), min_value=1, max_value=limits.HIGHEST_NUMBER, required=False
    )
    tickets = forms.IntegerField(label=_("Tickets"), min_value=1, max_value=limits.TEAMS, initial=1)
    tags = _text(
        _("Tags"), 400, help_text=_("For special prizes, such as “Women”. Separate several by commas.")
    )
    field_order = ["first", "second", "number", "tickets", "name", "club", "contact", "tags"]

    class Meta:
        model = Team
        fields = ["number", "name", "club", "contact", "stand_in"]
        labels = {
            "name": _("Team name"),
            "club": _("Club/village"),
            "contact": _("Contact"),
            "stand_in": _("Stand-in: plays along, but takes no place"),
        }
        help_texts = {"contact": _("Only the desk sees it.")}
        widgets = {name: _text_input() for name in ("name", "club", "contact")}

    def __init__(self, state: State, data: QueryDict | None, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        if not state.sells_tickets:
            del self.fields["tickets"]
        if state.tournament.team_size == 1 and not initial.get("second"):
            del self.fields["second"]
            self.fields["first"].label = _("Player")

    def usual(self) -> list[forms.BoundField]:
        return [self[name] for name in ("first", "second", "number", "tickets") if name in self.fields]

    def optional(self) -> list[forms.BoundField]:
        usual = {field.name for field in self.usual()}
        return [field for field in self.visible_fields() if field.name not in usual]

    def row(self) -> TeamRow:
        data = self.cleaned_data
        tags = dict.fromkeys(tag.strip() for tag in data["tags"].split(","))
        return TeamRow(
            players=tuple(" ".join(data[key].split()) for key in ("first", "second") if data.get(key)),
            tags=tuple(filter(None, tags)),
            tickets=data.get("tickets"),
            **{key: data[key] for key in self.Meta.fields},
        )


class NewTeamForm(TeamForm):
    single = forms.BooleanField(label=_("Single player, still looking for a partner"), required=False)
    token = forms.CharField(max_length=64, required=False, widget=forms.HiddenInput)

    def __init__(self, state: State, data: QueryDict | None) -> None:
        super().__init__(state, data, {"token": new_token()})
        self.fields["first"].widget.attrs["autofocus"] = True
        free = next(number for number in range(1, len(state.teams) + 2) if number not in state.teams)
        self.fields["number"].widget.attrs["placeholder"] = free
        if state.tournament.team_size == 1:
            del self.fields["single"]

    def clean(self) -> None:
        if self.cleaned_data.get("single") and self.cleaned_data.get("second"):
            self.add_error("single", _("A single player has no second name."))


class EditTeamForm(TeamForm):
    pinned_table = forms.IntegerField(
        label=_("Always at table"),
        min_value=1,
        max_value=limits.TEAMS,
        required=False,
        help_text=_("For a team that cannot move. It holds from the next draw on."),
    )

    def __init__(self, state: State, team: TeamInfo, data: QueryDict | None) -> None:
        initial = {key: getattr(team, key) for key in self.Meta.fields}
        initial |= dict(zip(("first", "second"), team.players, strict=False))
        initial |= {"tags": ", ".join(team.tags), "tickets": state.tickets[team]}
        super().__init__(state, data, initial | {"pinned_table": team.pinned_table or None})


class ReasonForm(Form):
    reason = forms.CharField(label=_("Reason"), max_length=200)


class DeductionForm(ModelForm):
    points = forms.IntegerField(label=_("Points"), min_value=1, max_value=10_000)

    class Meta:
        model = Deduction
        fields = ["points", "reason"]
        labels = {"reason": _("Reason")}
