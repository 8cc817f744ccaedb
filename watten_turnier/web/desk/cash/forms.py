"""The forms about money."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from watten_turnier.tournaments.actions.cash import NOTE_LENGTH
from watten_turnier.tournaments.models import CashEntry, Tournament
from watten_turnier.tournaments.queries import prizes
from watten_turnier.tournaments.state import State
from watten_turnier.web.amounts import AmountField
from watten_turnier.web.forms import Form, TournamentForm
from watten_turnier.wording.fees import unit

Kind = CashEntry.Kind


class FeeForm(TournamentForm):
    fee = AmountField(label=_("Entry fee in euros"), required=False)

    class Meta:
        model = Tournament
        fields = ["fee", "fee_per_player"]

    def __init__(self, data: QueryDict | None, state: State) -> None:
        super().__init__(data, state)
        units = [(per_player, unit(state, per_player=per_player)) for per_player in (False, True)]
        self.fields["fee_per_player"].label = _("The fee is")
        self.fields["fee_per_player"].widget = forms.Select(choices=units)


class PaymentForm(Form):
    amount = AmountField(label=_("Amount in euros"))
    note = forms.CharField(label=_("Remark"), max_length=NOTE_LENGTH, required=False)


class EntryForm(PaymentForm):
    kind = forms.ChoiceField(label=_("Item"))
    note = forms.CharField(label=_("From whom, or what for"), max_length=NOTE_LENGTH)
    field_order = ["kind", "amount", "note"]

    def __init__(self, data: QueryDict | None, state: State, **options: Any) -> None:
        super().__init__(data, **options)
        # Listed prize money is paid out to its winners, so that it is never booked twice.
        unlisted = [] if prizes.money_in_all(state) else [Kind.PRIZE]
        kinds = [Kind.COST, Kind.DONATION, Kind.REFUND, *unlisted]
        self.fields["kind"].choices = [(kind, kind.label) for kind in kinds]  # type: ignore[attr-defined]
