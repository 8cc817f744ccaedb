"""A case for the referee: the card options, Schlag and Trumpf, a trick and one player's hand."""

from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core import cards, tricks
from watten_turnier.core.cards import Card
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.ruleset import Cards
from watten_turnier.tournaments import rulesets
from watten_turnier.web.forms import add_refusal
from watten_turnier.wording.cards import RANK_NAMES, SUIT_NAMES, card_name

from ..ruleset_fields import CardOptions, option

OPTIONS = tuple(CardOptions.base_fields)
TRICK = [f"trick{number}" for number in range(1, tricks.PLAYERS + 1)]
HAND = [f"hand{number}" for number in range(1, tricks.HAND_SIZE + 1)]


class Ruling(NamedTuple):
    """On one player's hand."""

    held: list[Card]
    allowed: tricks.Allowed
    played: Card | None


class CaseForm(CardOptions):
    schlag = forms.ChoiceField(label=gettext_lazy("Schlag"), choices=RANK_NAMES)
    trumpf = forms.ChoiceField(label=gettext_lazy("Trumpf"), choices=SUIT_NAMES)
    players = forms.TypedChoiceField(
        label=gettext_lazy("Players at the table"), choices={4: "4", 3: "3", 2: "2"}, coerce=int
    )
    player = forms.TypedChoiceField(label=gettext_lazy("Whose hand?"), coerce=int)
    first_trick = option(gettext_lazy("It is the first trick"))
    called = option(gettext_lazy("“Trumpf oder Kritisch” was called"))

    def __init__(self, data: dict[str, Any]) -> None:
        super().__init__(data)
        # Every card stays on offer under any options, so that changing them loses nothing.
        every_card = [("", "–"), *((str(card), card_name(card)) for card in cards.DECKS["tyrolean"])]
        for names in (TRICK, HAND):
            for number, name in enumerate(names, 1):
                label = _("Card %(number)s") % {"number": number}
                self.fields[name] = forms.ChoiceField(label=label, choices=every_card, required=False)
        self.fields["player"].choices = [  # type: ignore[attr-defined]
            (number, _("Whoever plays card %(number)s") % {"number": number})
            for number in range(2, tricks.PLAYERS + 1)
        ]

    def groups(self) -> dict[str, list[forms.BoundField]]:
        names = {"options": OPTIONS, "trick": TRICK, "hand": HAND}
        return {group: [self[name] for name in members] for group, members in names.items()}

    def card_rules(self) -> Cards | None:
        """None if the options contradict each other; the fields then say how."""
        options = {name.replace("_", "-"): self.cleaned_data[name] for name in OPTIONS}
        try:
            return rulesets.validated({"title": "-", "cards": options}).cards
        except Refused as refused:
            add_refusal(self, refused)
            return None

    def trick(self) -> list[Card]:
        laid = [self.cleaned_data[name] for name in TRICK]
        if "" in laid and any(laid[laid.index("") :]):
            raise Refused(_("Card %(number)s of the trick is missing.") % {"number": laid.index("") + 1})
        if any(laid[(most := self.cleaned_data["players"]) :]):
            raise Refused(Problem("trick-size", most=most))
        return cards.parse_cards(filter(None, laid))

    def ruling(self, order: tricks.CardOrder) -> Ruling | None:
        data, trick = self.cleaned_data, self.trick()
        held = cards.parse_cards(filter(None, (data[name] for name in HAND)))
        if not held:
            return None
        turn = data["player"] - 1
        if len(trick) < turn:
            raise Refused(_("Card %(number)s of the trick is missing.") % {"number": len(trick) + 1})
        if twice := [card for card in trick[turn + 1 :] if card in held]:
            raise Refused(*(Problem("card-twice", card=str(card)) for card in twice))
        played = trick[turn] if turn < len(trick) else None
        if played and played not in held:
            held.append(played)
        allowed = order.allowed(trick[:turn], held, first_trick=data["first_trick"], called=data["called"])
        return Ruling(held, allowed, played)
