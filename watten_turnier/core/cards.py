"""The Watten cards, and how they are written."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from .problems import Problem, Refused
from .ruleset import Cards

SUITS = ("eichel", "gras", "herz", "schellen")
RANKS = ("ass", "koenig", "ober", "unter", "10", "9", "8", "7")  # from high to low
SIX = "6"  # the Weli's rank, which no other card has
SPELLINGS = {
    "laub": "gras",
    "schelle": "schellen",
    "sau": "ass",
    "as": "ass",
    "könig": "koenig",
    "weli": SIX,
}
LONGEST_QUOTE = 40


class Card(NamedTuple):
    suit: str
    rank: str

    def __str__(self) -> str:
        return "weli" if self.rank == SIX else f"{self.suit}-{self.rank}"


WELI = Card("schellen", SIX)
MAX = Card("herz", "koenig")
BELLI = Card("schellen", "7")
SPITZ = Card("eichel", "7")
BAVARIAN = tuple(Card(suit, rank) for suit in SUITS for rank in RANKS)
DECKS = {"bavarian": BAVARIAN, "tyrolean": (*BAVARIAN, WELI), "none": ()}


def deck(rules: Cards) -> tuple[Card, ...]:
    return DECKS[rules.deck]


def kritische(rules: Cards) -> dict[Card, str]:
    """From the highest down, each with its role."""
    if not rules.kritische:
        return {}
    second = {WELI: "weli"} if WELI in deck(rules) else {BELLI: "belli"}
    return {MAX: "max", **second, SPITZ: "spitz"}


def schlag_choices(rules: Cards) -> tuple[str, ...]:
    return (*RANKS, SIX) if WELI in deck(rules) and not rules.kritische else RANKS


def spelled(word: str) -> str:
    """A suit or a rank as the core writes it."""
    word = unicodedata.normalize("NFC", word).strip().lower()
    return SPELLINGS.get(word, word)


def parse_cards(texts: Iterable[str]) -> list[Card]:
    """Reads `herz-koenig`, `gras-10` and `weli`."""
    read = [(text, _card(text)) for text in texts]
    if unknown := [text for text, card in read if card not in DECKS["tyrolean"]]:
        raise Refused(*(Problem("unknown-card", text=text[:LONGEST_QUOTE]) for text in unknown))
    return [card for _, card in read]


def _card(text: str) -> Card:
    suit, _, rank = text.partition("-")
    return WELI if text.strip().lower() == "weli" else Card(spelled(suit), spelled(rank))
