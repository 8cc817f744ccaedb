"""The stages of another ruleset, on their way through the Regelwerk form."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from watten_turnier.core.ruleset import Ruleset
from watten_turnier.web.forms import Form


class BroughtStagesForm(Form):
    stages = forms.JSONField(widget=forms.HiddenInput, required=False)
    takes_stages = forms.BooleanField(label=_("Take over its format, rounds and games too"), required=False)

    def __init__(self, data: QueryDict | None, other: Ruleset | None, *, is_ticked: bool) -> None:
        stages = other.model_dump(mode="json")["stages"] if other else None
        super().__init__(data, initial={"stages": stages, "takes_stages": is_ticked})

    @property
    def is_offered(self) -> bool:
        return bool(self.initial["stages"] or self.data.get("stages"))

    def wanted(self) -> Any:
        """As they were sent, for the ruleset to check. None if the tournament keeps its own."""
        return self.cleaned_data["stages"] if self.is_valid() and self.cleaned_data["takes_stages"] else None
