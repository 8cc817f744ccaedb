"""Once Schlag and Trumpf are named: the order of the cards, who takes a trick, and what may be played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from . import cards
from .cards import LONGEST_QUOTE, RANKS, SIX, SUITS, WELI, Card
from .problems import Problem, Refused, refuse_if_any
from .ruleset import Cards

PLAYERS = 4
HAND_SIZE = 5
PLAIN = "plain"
KRITISCHE = {"max", "belli", "weli", "spitz"}
TRUMPFS = {"superguter", "guter", "haube", "rechter", "trumpf"}
SCHLAGS = {"schlag", "linker"}  # equals, so the first one played wins


class Tier(NamedTuple):
    """The cards of one role, from high to low unless they are equals."""

    role: str
    cards: tuple[Card, ...]


class Taken(NamedTuple):
    position: int  # in playing order, from 0
    card: Card
    reason: str  # the card's role, "first-schlag" or "led-suit"


class Allowed(NamedTuple):
    cards: tuple[Card, ...]
    reason: str  # the duty that binds the player, "free" or "cannot-follow"


class CardOrder(NamedTuple):
    rules: Cards
    named: Card  # the Schlag in the Trumpf suit
    roles: dict[Card, str]  # every card that beats the led suit, from the highest down

    def role(self, card: Card) -> str:
        return self.roles.get(card, PLAIN)

    def tiers(self) -> list[Tier]:
        """The whole deck. The plain cards come last, suit by suit."""
        plain = [card for card in cards.deck(self.rules) if card not in self.roles]
        return [Tier(role, tuple(same)) for role, same in groupby([*self.roles, *plain], self.role)]

    def taker(self, trick: Sequence[Card]) -> Taken:
        """Who takes the trick, or holds it so far."""
        refuse_if_any(_size_problems("trick-size", trick, least=1, most=PLAYERS) + self._card_problems(trick))
        best = next((card for card in self.roles if card in trick), None)
        if best is None:
            best = next(
                card for card in cards.deck(self.rules) if card in trick and card.suit == trick[0].suit
            )
            return Taken(trick.index(best), best, "led-suit")
        reason = self.role(best)
        if reason in SCHLAGS:
            best, *later = (card for card in trick if self.role(card) in SCHLAGS)
            reason = "first-schlag" if later else reason
        return Taken(trick.index(best), best, reason)

    def allowed(
        self, trick: Sequence[Card], hand: Sequence[Card], *, first_trick: bool = False, called: bool = False
    ) -> Allowed:
        """What a player may add to the cards laid so far. `called` is "Trumpf oder Kritisch"."""
        refuse_if_any(
            _size_problems("laid-size", trick, least=0, most=PLAYERS - 1)
            + _size_problems("hand-size", hand, least=1, most=HAND_SIZE)
            + self._card_problems([*trick, *hand])
        )
        binding = self._binding_roles(trick, first_trick, called) if trick else set()
        if not binding:
            return Allowed(tuple(hand), "free")
        if not any(self.role(card) in binding for card in hand):
            return Allowed(tuple(hand), "cannot-follow")
        return Allowed(
            tuple(card for card in hand if self.role(card) in binding | KRITISCHE), self.rules.duty
        )

    def _binding_roles(self, trick: Sequence[Card], first_trick: bool, called: bool) -> set[str]:
        """Whoever holds one of these must play one, or a Kritischer."""
        opened_with_named = first_trick and trick[0] == self.named
        kritischer_laid = any(self.role(card) in KRITISCHE for card in trick)
        match self.rules.duty:
            case "haube-led" if opened_with_named:
                return TRUMPFS
            case "on-call" if opened_with_named and called and not kritischer_laid:
                return TRUMPFS | KRITISCHE
            case "trumpf-led" if self.role(trick[0]) in TRUMPFS:
                return TRUMPFS | SCHLAGS
        return set()

    def _card_problems(self, seen: Sequence[Card]) -> list[Problem]:
        problems = []
        for card, count in Counter(seen).items():
            if card not in cards.deck(self.rules):
                problems.append(Problem("card-not-in-deck", card=str(card)))
            elif count > 1:
                problems.append(Problem("card-twice", card=str(card)))
        return problems


def order(rules: Cards, schlag: str, trumpf: str) -> CardOrder:
    """Schlag and Trumpf may come as they were typed."""
    rank, suit = _named(rules, schlag, trumpf)
    named = WELI if rank == SIX else Card(suit, rank)
    roles: dict[Card, str] = {}
    for card, role in _from_the_top(rules, named, suit):
        roles.setdefault(card, role)  # a card has only its highest role
    return CardOrder(rules, named, roles)


def _from_the_top(rules: Cards, named: Card, trumpf: str) -> Iterator[tuple[Card, str]]:
    deck = cards.deck(rules)
    is_tyrolean = WELI in deck
    yield from cards.kritische(rules).items()
    if rules.superguter:
        yield Card(trumpf, _above(_above(named.rank))), "superguter"
    if rules.guter:
        yield Card(trumpf, _above(named.rank)), "guter"
    yield named, "rechter" if is_tyrolean else "haube"
    yield from ((card, "linker" if is_tyrolean else "schlag") for card in deck if card.rank == named.rank)
    yield from ((card, "trumpf") for card in deck if card.suit == trumpf)
    if rules.weli_is_trumpf:
        yield WELI, "trumpf"


def _size_problems(code: str, held: Sequence[Card], *, least: int, most: int) -> list[Problem]:
    return [] if least <= len(held) <= most else [Problem(code, most=most)]


def _above(rank: str) -> str:
    """The 7 is above both the Weli and the Ass."""
    return RANKS[-1] if rank == SIX else RANKS[RANKS.index(rank) - 1]


def _named(rules: Cards, schlag: str, trumpf: str) -> tuple[str, str]:
    if not cards.deck(rules):
        raise Refused(Problem("no-cards"))
    rank, suit, choices = cards.spelled(schlag), cards.spelled(trumpf), cards.schlag_choices(rules)
    problems = []
    if rank == SIX and rank not in choices:
        problems.append(Problem("six-is-no-schlag"))
    elif rank not in choices:
        problems.append(Problem("unknown-rank", text=schlag[:LONGEST_QUOTE], choices=", ".join(choices)))
    if suit not in SUITS:
        problems.append(Problem("unknown-suit", text=trumpf[:LONGEST_QUOTE], choices=", ".join(SUITS)))
    refuse_if_any(problems)
    return rank, suit
