"""The steps of the guided start."""

from typing import TYPE_CHECKING, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _

from watten_turnier.core.problems import Refused
from watten_turnier.imports import prize_list
from watten_turnier.tournaments.actions import prizes, tournaments
from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.models import Tournament
from watten_turnier.tournaments.queries.prizes import next_place
from watten_turnier.web.forms import TournamentForm
from watten_turnier.wording import listing
from watten_turnier.wording.prizes import title

from ..cash.forms import FeeForm
from ..ceremony.prize_forms import ListForm
from .forms import SettingsForm

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Step(TournamentForm):
    title: ClassVar["StrOrPromise"]

    def store(self, change: Change) -> None:
        tournaments.update(change, **self.altered)


class HostForm(Step):
    title = _("When and who")

    class Meta:
        model = Tournament
        fields = ["doors_at", "starts_at", "host", "contact", "greeting", "responsible"]
        labels = {
            "doors_at": _("Doors open"),
            "starts_at": _("Play starts"),
            "host": _("Host"),
            "contact": _("Whom to sign up with"),
            "greeting": _("A word for the invitation"),
            "responsible": _("Person responsible"),
        }
        help_texts = {
            "host": _("The club or the inn."),
            "contact": _("A name and a phone number. Everybody can read it on the invitation."),
            "greeting": _("Such as “There will be food and drink.”"),
            "responsible": _("Name, address and phone. Only for the notice to the Gemeinde."),
        }
        widgets = {name: forms.TimeInput({"type": "time"}, "%H:%M") for name in ("doors_at", "starts_at")}

    def clean(self) -> None:
        doors, start = self.cleaned_data.get("doors_at"), self.cleaned_data.get("starts_at")
        if doors and start and doors > start:
            self.add_error("doors_at", _("The doors must open before play starts."))


class FeeAndPrizesForm(FeeForm, Step):
    title = _("Fee and prizes")
    cap = SettingsForm.base_fields["cap"]
    prizes = forms.CharField(
        label=_("Prizes, one to a line"),
        help_text=ListForm.base_fields["text"].help_text,
        max_length=10_000,
        required=False,
        widget=forms.Textarea({"rows": 4, "autocomplete": "off"}),  # or Back would offer them again
    )

    class Meta(FeeForm.Meta):
        fields = [*FeeForm.Meta.fields, "cap"]

    def store(self, change: Change) -> None:
        if text := self.cleaned_data.pop("prizes"):
            before = {prize.pk: title(prize) for prize in change.state.layout.prizes}
            prizes.add_all(change, prize_list.read(text, next_place(change.state)))
            added = [title(prize) for prize in change.state.layout.prizes if prize.pk not in before]
            # Whoever comes back to correct "1. 200 €" does not mean a second first prize.
            if taken := [name for name in dict.fromkeys(added) if name in before.values()]:
                sentence = _("There is a prize already for: %(places)s. Change it in the list of prizes.")
                raise Refused(sentence % {"places": listing(taken)})
        super().store(change)


class PhonesForm(Step):
    title = _("Phones")

    class Meta:
        model = Tournament
        fields = ["uses_phones", "takes_sign_ups"]
        labels = {
            "uses_phones": SettingsForm.Meta.labels["uses_phones"],
            "takes_sign_ups": _("Guests may sign up by phone"),
        }
        help_texts = {
            "uses_phones": SettingsForm.Meta.help_texts["uses_phones"],
            "takes_sign_ups": _(
                "In the hall's Wi-Fi, or from home if the program runs on a server. You confirm each request."
            ),
        }
