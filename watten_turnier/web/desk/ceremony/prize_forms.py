"""One prize, a pasted list of them, or a pot to split."""

import re
from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from watten_turnier.core import limits
from watten_turnier.core.amounts import read_amount
from watten_turnier.tournaments.models import Prize
from watten_turnier.web.amounts import AmountField
from watten_turnier.web.forms import Form, ModelForm


class PrizeForm(ModelForm):
    place = forms.IntegerField(label=_("Place"), min_value=1, max_value=limits.TEAMS, required=False)
    club = forms.CharField(
        label=_("Club/village"),
        max_length=limits.NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"list": "clubs"}),
    )
    money = AmountField(label=_("Money (€)"), required=False)
    value = AmountField(label=_("Value (€)"), required=False)
    field_order = ["kind", "place", "tag", "club"]

    class Meta:
        model = Prize
        fields = ["kind", "place", "tag", "money", "goods", "value", "donor"]
        labels = {"kind": _("Prize"), "tag": _("Tag"), "goods": _("Goods"), "donor": _("Donated by")}
        widgets = {"tag": forms.TextInput({"list": "tags"})}

    def clean(self) -> dict[str, Any]:
        values, kind = self.cleaned_data, self.cleaned_data.get("kind")
        if self.errors:
            return values
        marks: dict[Any, str] = {Prize.Kind.TAG: values["tag"], Prize.Kind.CLUB: values.pop("club")}
        has_place = kind in (Prize.Kind.PLACE, Prize.Kind.CLUB_PLACE)
        if has_place and not values["place"]:
            self.add_error("place", _("Say which place this prize is for."))
        if kind == Prize.Kind.TAG and not marks[kind]:
            self.add_error("tag", _("Say which tag a team needs for this prize."))
        if kind == Prize.Kind.CLUB and not marks[kind]:
            self.add_error("club", _("Say which club or village this prize is for."))
        if not (values["money"] or values["goods"]):
            self.add_error(None, _("Enter money, goods or both."))
        return values | {
            "place": values.get("place") if has_place else 0,
            "tag": marks.get(kind, ""),
        }


class ListForm(Form):
    text = forms.CharField(
        label=_("One prize to a line"),
        max_length=100_000,
        strip=False,
        widget=forms.Textarea({"rows": 6}),
        help_text=_(
            "Such as “1. 100 € + cup”, “Places 6–20: free choice” or “Last: pretzel”. "
            "A value and a donor can follow: “4. Hamper; 30 €; the butcher”."
        ),
    )


class PotForm(Form):
    pot = AmountField(label=_("Pot in euros"))
    percentages = forms.CharField(
        label=_("Percent for each place"),
        max_length=400,
        help_text=_("Such as 50 30 20. This replaces the money for all places; goods stay."),
    )

    def clean_percentages(self) -> list[Decimal]:
        words = re.findall(r"[^\s%;/:+-]+", self.cleaned_data["percentages"])
        read = [read_amount(word.removesuffix(",")) for word in words if word != ","]
        found = [percent for percent in read if percent]
        is_unclear = len(words) == 1 and "," in words[0]  # "60,40" could be two places or one
        if not found or len(found) < len(read) or is_unclear:
            raise ValidationError(_("Write numbers with spaces between them, such as 50 30 20."))
        if sum(found) > 100:
            raise ValidationError(_("Together that is more than 100 percent."))
        return found
