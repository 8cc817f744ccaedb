"""The forms about a tournament as a whole."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.forms.boundfield import BoundWidget
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from watten_turnier.core import limits
from watten_turnier.core.formats import FORMATS
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.models import Tournament
from watten_turnier.tournaments.queries.club_rulesets import own_rulesets
from watten_turnier.web.forms import Form, ModelForm, with_hint
from watten_turnier.wording.rule_sheet import summary

from ..cash.forms import FeeForm

USUAL_RULESETS = 2


class DetailsForm(ModelForm):
    class Meta:
        model = Tournament
        fields = ["name", "date", "place"]
        labels = {"name": _("Name of the tournament"), "date": _("Date"), "place": _("Venue")}
        widgets = {
            "name": forms.TextInput({"autofocus": True}),
            "date": forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        }


class NewTournamentForm(DetailsForm):
    rules = forms.ChoiceField(label=_("Ruleset"), widget=forms.RadioSelect)
    rounds = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=limits.ROUNDS, required=False)
    games = forms.IntegerField(
        label=_("Games in a match"), min_value=1, max_value=limits.GAMES, required=False
    )

    def __init__(self, owner: User, data: QueryDict | None) -> None:
        own = own_rulesets(owner)
        shipped = list(rulesets.shipped().items())
        self.offered = dict([*shipped[:USUAL_RULESETS], *own.items(), *shipped[USUAL_RULESETS:]])
        self.unfolded = USUAL_RULESETS + len(own)
        super().__init__(data, initial={"rules": shipped[0][0]})
        self.fields["rules"].choices = [  # type: ignore[attr-defined]
            (key, with_hint(r.title, summary(r))) for key, r in self.offered.items()
        ]

    def choices(self) -> Iterator[tuple[BoundWidget, int | str, int]]:
        """Each radio button with its ruleset's own rounds and games."""
        for radio, rules in zip(self["rules"], self.offered.values(), strict=True):
            stage = rules.stages[0]
            yield radio, stage.rounds if "rounds" in FORMATS[stage.format].settings else "–", stage.games

    def ruleset(self) -> Ruleset:
        data = self.cleaned_data
        return rulesets.shaped(self.offered[data["rules"]], rounds=data["rounds"], games=data["games"])

    def details(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in DetailsForm.base_fields}


class CopyForm(DetailsForm):
    with_teams = forms.BooleanField(
        label=_("Invite the same teams"),
        required=False,
        help_text=_("Tick them off as they accept."),
    )
    with_contacts = forms.BooleanField(
        label=_("Take over their contact details too"),
        required=False,
        help_text=_("So that you can ask them. Erasing the old tournament does not reach the copy."),
    )


class SettingsForm(DetailsForm, FeeForm):
    team_size = forms.TypedChoiceField(
        label=_("Players in a team"),
        coerce=int,
        choices=[(2, _("Two")), (1, _("One (Zweierwatten)"))],
        widget=forms.RadioSelect,
    )
    cap = forms.IntegerField(
        label=_("At most this many teams"),
        min_value=0,
        max_value=limits.TEAMS,
        help_text=_("Further teams go on the waiting list. 0 means no limit."),
    )

    class Meta(DetailsForm.Meta):
        fields = [
            *DetailsForm.Meta.fields,
            "team_size",
            *FeeForm.Meta.fields,
            "cap",
            "check_in",
            "keep_clubs_apart",
            "uses_phones",
        ]
        labels = DetailsForm.Meta.labels | {
            "check_in": _("Tick off teams as they arrive"),
            "keep_clubs_apart": _("Keep teams of one club or village apart in the draw"),
            "uses_phones": _("Players use their phones"),
        }
        help_texts = {
            "check_in": _("The first draw then names those who are missing."),
            "uses_phones": _("Otherwise nothing that you print carries a code."),
        }


class DeleteForm(Form):
    name = forms.CharField(label=_("To be sure, type the tournament's name"), max_length=200)
    erase_names = forms.BooleanField(
        label=_("Erase all names and contact details too, for good"),
        required=False,
        help_text=_("Otherwise they stay in the backups, where you can erase them later."),
    )
