import unicodedata

import pytest

from tests.core.playing import RULES, refusal
from watten_turnier.core.cards import DECKS, deck, parse_cards


def test_the_tyrolean_deck_has_the_weli_as_its_33rd_card():
    sizes = {name: len(set(deck(rules.cards))) for name, rules in RULES.items()}
    assert sizes == {
        **dict.fromkeys(["preiswatten", "preiswatten-summe", "bayern"], 32),
        **dict.fromkeys(["tirol", "wattkoenig", "josefi"], 33),
        "bauernschnapsen": 0,
    }


def test_every_card_is_read_as_it_is_written():
    cards = list(DECKS["tyrolean"])
    assert parse_cards(map(str, cards)) == cards


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("Laub-Sau", "gras-ass"),
        ("HERZ-KÖNIG", "herz-koenig"),
        (unicodedata.normalize("NFD", "herz-könig"), "herz-koenig"),
        ("schellen-6", "weli"),
        (" Weli ", "weli"),
    ],
)
def test_other_spellings_are_understood(text, card):
    assert str(*parse_cards([text])) == card


def test_every_unknown_card_is_named():
    bad = ["", "herz", "herz-6", "herz-weli", "pik-10", "10-gras", "gras-10-7"]
    assert [problem.params["text"] for problem in refusal(parse_cards, ["gras-7", *bad]).problems] == bad
