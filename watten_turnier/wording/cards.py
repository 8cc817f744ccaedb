"""Sentences and names for the referee's aid."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from watten_turnier.core.cards import WELI, Card

SENTENCES = {
    "no-cards": _("This ruleset is not played with Watten cards."),
    "unknown-card": _("“%(text)s” is no card. Write suit and rank, as herz-koenig or gras-10, or weli."),
    "unknown-rank": _("“%(text)s” is no Schlag. The choices are: %(choices)s."),
    "unknown-suit": _("“%(text)s” is no suit. The choices are: %(choices)s."),
    "six-is-no-schlag": _("The 6 can be Schlag only with Tyrolean cards and without Kritische."),
    "card-not-in-deck": _("The card %(card)s is not in this ruleset's deck."),
    "card-twice": _("The card %(card)s is in the deck only once."),
    "trick-size": _("A trick has 1 to %(most)s cards."),
    "laid-size": _("At most %(most)s cards lie on the table before a player's turn."),
    "hand-size": _("A player holds 1 to %(most)s cards."),
}

SUIT_NAMES = {
    "eichel": pgettext_lazy("card", "Acorns"),
    "gras": pgettext_lazy("card", "Leaves"),
    "herz": pgettext_lazy("card", "Hearts"),
    "schellen": pgettext_lazy("card", "Bells"),
}

RANK_NAMES = {
    "ass": pgettext_lazy("card", "Ace"),
    "koenig": pgettext_lazy("card", "King"),
    "ober": pgettext_lazy("card", "Ober"),
    "unter": pgettext_lazy("card", "Unter"),
    **{figure: figure for figure in ("10", "9", "8", "7", "6")},
}

ROLE_NAMES = {
    "max": pgettext_lazy("card", "Max"),
    "belli": pgettext_lazy("card", "Belli"),
    "weli": pgettext_lazy("card", "Weli"),
    "spitz": pgettext_lazy("card", "Spitz"),
    "superguter": pgettext_lazy("card", "Superguter"),
    "guter": pgettext_lazy("card", "Guter"),
    "haube": pgettext_lazy("card", "Haube"),
    "rechter": pgettext_lazy("card", "Rechter"),
    "schlag": pgettext_lazy("card", "Schlag"),
    "linker": pgettext_lazy("card", "Linker"),
    "trumpf": pgettext_lazy("card", "Trumpf"),
    "plain": pgettext_lazy("card", "Plain card"),
}

# By `Taken.reason`.
TAKING_REASONS = {
    "max": _("The Max is the highest Kritischer and beats every card."),
    "belli": _("The Belli is a Kritischer. Only the Max beats it."),
    "weli": _("The Weli is a Kritischer. Only the Max beats it."),
    "spitz": _("The Spitz is a Kritischer. Only the other two beat it."),
    "superguter": _("The Superguter beats the Guter, every Schlag and every Trumpf."),
    "guter": _("The Guter beats every Schlag, even the one in the Trumpf suit."),
    "haube": _("The Haube beats the other Schläge and every Trumpf."),
    "rechter": _("The Rechter beats the Linke and the other Trümpfe."),
    "schlag": _("A Schlag beats the plain Trümpfe and all other suits."),
    "linker": _("A Linker beats the plain Trümpfe and all other suits."),
    "first-schlag": _("Among equal Schläge, the one played first wins."),
    "trumpf": _("It is the highest Trumpf in a trick without a Schlag."),
    "led-suit": _("With no Schlag or Trumpf in the trick, the highest card of the led suit wins."),
}

# By `Allowed.reason`.
DUTY_REASONS = {
    "free": _("Nobody has to follow here: any card may be played."),
    "cannot-follow": _("Trumpf is called for, but this player cannot follow: any card may be played."),
    "haube-led": _(
        "The Haube was led to the first trick: whoever holds a Trumpf plays one, or a Kritischer."
    ),
    "on-call": _("“Trumpf oder Kritisch” was called: whoever holds either must play one."),
    "trumpf-led": _("Trumpf was led: whoever can must play a Trumpf or a Schlag, but need not win."),
}


def card_name(card: Card) -> str:
    if card == WELI:
        return str(ROLE_NAMES["weli"])
    return str(_("%(rank)s of %(suit)s") % {"rank": RANK_NAMES[card.rank], "suit": SUIT_NAMES[card.suit]})
