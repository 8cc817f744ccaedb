"""The rule sheet's lines about the cards."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core import cards
from watten_turnier.core.ruleset import Cards

from .cards import card_name

DECK_NAMES = {
    "bavarian": gettext_lazy("Bavarian cards"),
    "tyrolean": gettext_lazy("Tyrolean cards with the Weli"),
    "none": gettext_lazy("another game than Watten"),
}
DUTIES = {
    "haube-led": gettext_lazy(
        "If the named card opens the first trick, whoever holds a Trumpf must play one, or a Kritischer."
    ),
    "on-call": gettext_lazy(
        "If the named card opens the first trick with the call “Trumpf oder Kritisch”, whoever "
        "holds either must play one, until a Kritischer falls."
    ),
    "trumpf-led": gettext_lazy(
        "Whenever Trumpf is led, whoever can must play a Trumpf or a Schlag. Nobody has to beat it."
    ),
    "none": gettext_lazy("Any card may be played at any time."),
}


def order(rules: Cards) -> Iterator[str]:
    deck = cards.deck(rules)
    if not deck:
        return
    yield _(
        "%(count)s cards, five for each player; three tricks win the hand. The player on the "
        "dealer's left names the Schlag and leads, the dealer names Trumpf."
    ) % {"count": len(deck)}
    yield _("From the top: %(ranks)s.") % {"ranks": ", ".join(_from_the_top(rules))}
    if rules.kritische:
        yield _("A Kritischer keeps its rank, even when it is the named card.")
    elif rules.weli_is_trumpf:
        yield _("The Weli is the lowest Trumpf, and with Schlag 6 the Rechter.")
    elif cards.WELI in deck:
        yield _("The Weli is the lowest of the Bells, and with Schlag 6 the Rechter.")
    otherwise = "" if rules.duty == "none" else _("Otherwise nobody has to follow.")
    yield f"{DUTIES[rules.duty]} {otherwise}".strip()


def _from_the_top(rules: Cards) -> Iterator[str]:
    yield from map(card_name, cards.kritische(rules))
    if rules.superguter:
        yield _("the Superguter (the Trumpf two above the Schlag)")
    if rules.guter:
        yield _("the Guter (the Trumpf one above the Schlag; the 7 follows the Ace)")
    if cards.WELI in cards.deck(rules):
        yield _("the Rechter (the Schlag in Trumpf)")
    else:
        yield _("the Haube (the Schlag in Trumpf)")
    yield _("the other Schläge (the first played wins), Trumpf, the led suit")
