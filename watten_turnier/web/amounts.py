"""A form's field for money."""

from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from watten_turnier.core.amounts import read_amount


class AmountField(forms.Field):
    """Reads it as people write it. Left empty, it is 0."""

    widget = forms.TextInput({"inputmode": "decimal", "size": 9, "autocomplete": "off"})
    default_error_messages = {"invalid": _("Write an amount in euros, such as 20 or 12.50.")}

    def to_python(self, value: Any) -> Decimal:
        amount = read_amount((value or "").strip() or "0")
        if amount is None:
            raise ValidationError(self.error_messages["invalid"], "invalid")
        return amount

    def validate(self, value: Any) -> None:
        if self.required and not value:
            raise ValidationError(self.error_messages["invalid"], "invalid")

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, Decimal):
            return number_format(value, 2 if value % 1 else 0) if value else ""
        return value
