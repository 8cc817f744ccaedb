"""The forms about people, clubs and series."""

from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from watten_turnier.core import limits
from watten_turnier.tournaments.actions.series import MOST_EVENINGS
from watten_turnier.tournaments.models import Person, Series, Tournament
from watten_turnier.tournaments.queries.owned import tournaments_of
from watten_turnier.web.forms import Form, ModelForm

from .suggestions import suggesting


class PersonForm(ModelForm):
    club = forms.CharField(
        label=_("Club/village"), max_length=limits.NAME_LENGTH, required=False, widget=suggesting("clubs")
    )
    field_order = ["name", "club", "contact"]

    class Meta:
        model = Person
        fields = ["name", "contact"]
        labels = {"name": _("Name"), "contact": _("Contact")}
        help_texts = {"name": _("Each tournament keeps the name as it was written there.")}


class ClubForm(Form):
    name = forms.CharField(
        label=_("Name"),
        max_length=limits.NAME_LENGTH,
        help_text=_("Give it another club's name to merge the two."),
    )


class ErasePersonForm(Form):
    name = forms.CharField(
        label=_("To be sure, type the person's name"), widget=forms.TextInput({"autocomplete": "off"})
    )


def _dated(tournament: Tournament) -> str:
    return f"{tournament.name}, {date_format(tournament.date)}"


class Evenings(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Any) -> str:
        return _dated(obj)


class Final(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Any) -> str:
        return _dated(obj)


class SeriesForm(ModelForm):
    best = forms.IntegerField(
        label=_("Evenings that count"),
        min_value=1,
        max_value=MOST_EVENINGS,
        required=False,
        help_text=_("Each person's best. Leave it empty to count all."),
    )
    field_order = ["name", "evenings", "counting", "best"]

    class Meta:
        model = Series
        fields = ["name", "counting"]
        labels = {"name": _("Name of the series"), "counting": _("What an evening earns")}
        widgets = {"counting": forms.RadioSelect}

    def __init__(self, owner: User, data: QueryDict | None, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.fields["evenings"] = Evenings(
            tournaments_of(owner),
            label=_("Evenings"),
            to_field_name="uid",
            widget=forms.CheckboxSelectMultiple,
        )
        self.order_fields(self.field_order)


class FinalForm(Form):
    count = forms.IntegerField(label=_("Teams from each evening"), min_value=1, max_value=limits.TEAMS)

    def __init__(self, owner: User, series: Series, data: QueryDict | None) -> None:
        super().__init__(data)
        self.new_name = (_("%(series)s – Final") % {"series": series.name})[: limits.NAME_LENGTH]
        offered = tournaments_of(owner).filter(locked=False).exclude(seriesevening__series=series)
        self.fields["final"] = Final(
            offered,
            initial=offered.filter(name=self.new_name).first(),  # made the last time
            label=_("Final"),
            to_field_name="uid",
            required=False,
            empty_label=_("A new tournament, with the last evening's rules"),
        )
