"""What the forms for a ruleset share: the options that rank the cards."""

from typing import TYPE_CHECKING

from django import forms
from django.utils.translation import gettext_lazy as _

from .forms import Form

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

DECKS = {
    "bavarian": _("Bavarian, 32 cards"),
    "tyrolean": _("Tyrolean, with the Weli"),
}
DUTIES = {
    "haube-led": _("When the named card opens the first trick"),
    "on-call": _("Only on the call “Trumpf oder Kritisch”"),
    "trumpf-led": _("Whenever Trumpf is led"),
    "none": _("Never"),
}
BYES = {
    "half": _("half its games, rounded up: two of three"),
    "won": _("all its games"),
}


def option(label: "StrOrPromise") -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


class CardOptions(Form):
    """Its fields are named as the ruleset's settings."""

    deck = forms.ChoiceField(label=_("Deck"), choices=DECKS, widget=forms.RadioSelect)
    kritische = option(_("With Kritische"))
    weli_is_trumpf = option(_("The Weli is always the lowest Trumpf"))
    guter = option(_("With the Guter"))
    superguter = option(_("With the Superguter"))
    duty = forms.ChoiceField(label=_("When must a player follow?"), choices=DUTIES, widget=forms.RadioSelect)
