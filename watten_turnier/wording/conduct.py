"""The rule sheet's paragraphs of conduct, which an organiser ticks."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core.ruleset import Paragraph, Ruleset

PARAGRAPHS = {
    "first-dealer": gettext_lazy(
        "The team with the higher start number deals first. With every entry on the slate the deal passes on."
    ),
    "own-score": gettext_lazy(
        "Each team writes for itself, clearly and at once: after the next cut it is too late."
    ),
    "cover-card": gettext_lazy(
        "Cut once and deal three, then two. The rest of the pack stays untouched, with its "
        "cover card face up."
    ),
    "schlecken": gettext_lazy(
        "Schlecken: whoever cuts a Kritischer may keep it; a second one goes to the dealer."
    ),
    "count-cards": gettext_lazy("Count your cards, and say at once if they are not five."),
    "partners-wait": gettext_lazy(
        "The partners leave their cards on the table until Schlag and Trumpf are named."
    ),
    "schlagwechsel": gettext_lazy(
        "Schlagwechsel: if both who name agree, the dealer names the Schlag and the other Trumpf."
    ),
    "show-partner": gettext_lazy("Partners may show each other their cards."),
    "signs": gettext_lazy("Partners may signal."),
    "card-stays": gettext_lazy(
        "No card is taken back. Whoever plays on after a raise has accepted it. Anyone may ask "
        "to see the last trick."
    ),
}


def at_the_table(rules: Ruleset) -> Iterator[str]:
    return _ticked(rules, "first-dealer", "own-score")


def fair_play(rules: Ruleset) -> Iterator[str]:
    """What a card switch turns on or forbids is printed without a tick."""
    cards = rules.cards
    if cards.deck == "none":
        return
    yield from _ticked(rules, "cover-card")
    if cards.kritische:
        yield from _ticked(rules, "schlecken")
    if cards.redeal_on_wrong_count:
        yield _(
            "Count your cards: a wrong number noticed before the first lead means a new deal and no penalty."
        )
    else:
        yield from _ticked(rules, "count-cards")
    if cards.blind:
        yield _("Blind Watten: only the two who name Schlag and Trumpf know them.")
    yield from _ticked(rules, "partners-wait", "schlagwechsel", "show-partner")
    if cards.schoeneres:
        yield _("Schöneres: if both who name agree, the cards are dealt again.")
    if cards.last_trick_limit:
        yield _("In the last trick, only a player with the led suit, a Trumpf or a Schlag may raise.")
    yield from _ticked(rules, "signs") if cards.signs else [_("Partners may not signal.")]
    yield from _ticked(rules, "card-stays")


def _ticked(rules: Ruleset, *paragraphs: Paragraph) -> Iterator[str]:
    return (str(PARAGRAPHS[paragraph]) for paragraph in paragraphs if paragraph in rules.conduct)
