from itertools import product
from random import Random

import pytest

from tests.core.playing import CARDS, RULES, changed, refusal
from watten_turnier.core.cards import SUITS, deck, parse_cards, schlag_choices
from watten_turnier.core.tricks import order


def named(game):
    name, schlag, trumpf = game.split()
    return order(CARDS[name], schlag, trumpf)


def cards(text):
    return parse_cards(text.split())


@pytest.mark.parametrize(
    ("game", "top"),
    [
        (
            "preiswatten 10 herz",
            "herz-koenig schellen-7 eichel-7 herz-10 eichel-10 gras-10 schellen-10 "
            "herz-ass herz-ober herz-unter herz-9 herz-8 herz-7",
        ),
        (
            "bayern 7 eichel",
            "herz-koenig schellen-7 eichel-7 gras-7 herz-7 "
            "eichel-ass eichel-koenig eichel-ober eichel-unter eichel-10 eichel-9 eichel-8",
        ),
        (
            "tirol 9 herz",
            "herz-9 eichel-9 gras-9 schellen-9 "
            "herz-ass herz-koenig herz-ober herz-unter herz-10 herz-8 herz-7 weli",
        ),
        ("tirol 6 gras", "weli gras-ass gras-koenig gras-ober gras-unter gras-10 gras-9 gras-8 gras-7"),
    ],
)
def test_the_cards_above_the_plain_suits_are_these_in_this_order(game, top):
    assert list(named(game).roles) == cards(top)


@pytest.mark.parametrize(
    ("game", "trick", "winner", "reason"),
    [
        ("preiswatten 10 gras", "gras-10 eichel-7 schellen-7 herz-koenig", "herz-koenig", "max"),
        ("preiswatten 10 gras", "gras-10 eichel-7 schellen-7", "schellen-7", "belli"),
        ("preiswatten 10 gras", "gras-10 eichel-7", "eichel-7", "spitz"),
        ("preiswatten 10 gras", "herz-10 gras-ass gras-10", "gras-10", "haube"),
        ("preiswatten 10 gras", "gras-ass herz-10", "herz-10", "schlag"),
        ("preiswatten 10 gras", "gras-ass schellen-10 eichel-10", "schellen-10", "first-schlag"),
        ("preiswatten 10 gras", "herz-ass gras-7 gras-8", "gras-8", "trumpf"),
        ("preiswatten 10 gras", "herz-7 eichel-ass herz-unter herz-9", "herz-unter", "led-suit"),
        ("preiswatten 7 eichel", "eichel-7 gras-7 eichel-ass", "eichel-7", "spitz"),
        ("preiswatten 7 eichel", "eichel-7 schellen-7", "schellen-7", "belli"),
        ("tirol 10 gras", "herz-koenig eichel-7 schellen-7 herz-ass", "herz-ass", "led-suit"),
        ("tirol 10 gras", "herz-10 gras-10", "gras-10", "rechter"),
        ("tirol 10 gras", "gras-ass herz-10", "herz-10", "linker"),
        ("tirol 10 gras", "weli schellen-ass", "weli", "trumpf"),
        ("tirol 10 gras", "herz-ass weli gras-7", "gras-7", "trumpf"),
        ("wattkoenig 10 gras", "weli schellen-7", "schellen-7", "led-suit"),
        ("wattkoenig 10 gras", "herz-7 weli", "herz-7", "led-suit"),
        ("josefi 10 schellen", "herz-ass weli", "weli", "trumpf"),
        ("josefi weli herz", "herz-ass weli", "weli", "rechter"),
        ("guter 10 gras", "gras-10 gras-unter gras-ober", "gras-unter", "guter"),
        ("guter ass gras", "gras-ass gras-7", "gras-7", "guter"),
        ("guter 6 gras", "weli gras-7", "gras-7", "guter"),
        ("superguter 10 gras", "gras-10 gras-unter gras-ober", "gras-ober", "superguter"),
        ("superguter koenig gras", "gras-ass gras-7", "gras-7", "superguter"),
        ("bavarian-guter ober herz", "herz-ober herz-ass", "herz-ober", "haube"),
        ("kritisch 10 gras", "gras-10 eichel-7 weli herz-koenig", "herz-koenig", "max"),
        ("kritisch 10 gras", "schellen-7 eichel-7 weli", "weli", "weli"),
        ("kritisch 10 gras", "schellen-7 gras-7", "gras-7", "trumpf"),
    ],
)
def test_a_trick_goes_to_its_highest_card(game, trick, winner, reason):
    taken = named(game).taker(cards(trick))
    assert taken == (trick.split().index(winner), *cards(winner), reason)


@pytest.mark.parametrize(
    ("game", "laid", "hand", "allowed", "reason"),
    [
        ("preiswatten 10 gras", "gras-10", "gras-7 eichel-7 herz-10", "gras-7 eichel-7", "haube-led"),
        ("preiswatten 10 gras", "gras-10 herz-koenig", "gras-7 herz-8", "gras-7", "haube-led"),
        ("preiswatten 10 gras", "gras-10", "eichel-7 herz-10 herz-8", None, "cannot-follow"),
        ("preiswatten 10 herz", "herz-10", "herz-koenig gras-8", None, "cannot-follow"),
        ("preiswatten koenig herz", "herz-koenig", "herz-7 gras-8", "herz-7", "haube-led"),
        ("preiswatten 10 gras", "gras-ass gras-10", "gras-7 herz-8", None, "free"),
        ("preiswatten 10 gras", "", "gras-7 herz-8", None, "free"),
        ("bayern 10 gras", "gras-10", "gras-7 eichel-7 herz-10", "gras-7 eichel-7", "on-call"),
        ("bayern 10 gras", "gras-10", "eichel-7 herz-8", "eichel-7", "on-call"),
        ("bayern 10 gras", "gras-10 eichel-7", "gras-7 herz-8", None, "free"),
        ("bayern koenig herz", "herz-koenig", "herz-7 gras-8", None, "free"),
        ("tirol 10 gras", "gras-10", "gras-7 herz-10 weli herz-8", "gras-7 herz-10 weli", "trumpf-led"),
        ("tirol 10 gras", "gras-8", "gras-7 gras-10 herz-8", "gras-7 gras-10", "trumpf-led"),
        ("tirol 10 gras", "weli", "herz-10 schellen-8", "herz-10", "trumpf-led"),
        ("tirol 10 gras", "herz-10", "gras-7 herz-8", None, "free"),
        ("tirol 10 gras", "herz-9 gras-8", "gras-7 herz-8 eichel-8", None, "free"),
        ("josefi 10 gras", "gras-8", "weli herz-8", None, "cannot-follow"),
        ("josefi 6 gras", "weli", "gras-7 schellen-8", "gras-7", "trumpf-led"),
        ("guter 10 gras", "gras-unter", "gras-7 herz-8", "gras-7", "trumpf-led"),
        ("kritisch 10 gras", "gras-8", "gras-7 weli herz-8", "gras-7 weli", "trumpf-led"),
        ("no-duty 10 gras", "gras-10", "gras-7 herz-8", None, "free"),
    ],
)
def test_the_first_trick_may_bind_a_player(game, laid, hand, allowed, reason):
    answer = named(game).allowed(cards(laid), cards(hand), first_trick=True, called=True)
    assert answer == (tuple(cards(allowed or hand)), reason)


def test_each_duty_has_its_moment():
    def binds(name, **moment):
        return (
            len(named(f"{name} 10 gras").allowed(cards("gras-10"), cards("gras-7 herz-8"), **moment).cards)
            == 1
        )

    assert binds("preiswatten", first_trick=True)
    assert not binds("preiswatten")
    assert not binds("bayern", first_trick=True)
    assert not binds("bayern", called=True)
    assert binds("tirol")


@pytest.mark.parametrize("rules", CARDS.values(), ids=CARDS)
def test_whatever_is_named_each_card_has_one_place_and_each_player_a_card_to_play(rules):
    random = Random(1)
    for schlag, trumpf in product(schlag_choices(rules), SUITS):
        game = order(rules, schlag, trumpf)
        assert sorted(card for tier in game.tiers() for card in tier.cards) == sorted(deck(rules))
        for _ in range(5):
            dealt = random.sample(deck(rules), 9)
            taken = game.taker(dealt[:4])
            assert game.taker(dealt[: taken.position + 1]).card == taken.card
            allowed = game.allowed(dealt[:3], dealt[4:], first_trick=True, called=True)
            assert allowed.cards


def test_blind_play_and_signs_change_nothing_about_the_cards():
    blind = changed(RULES["tirol"], cards={"blind": True, "signs": False}).cards
    assert order(blind, "9", "herz").tiers() == named("tirol 9 herz").tiers()


def test_only_what_exists_can_be_named():
    assert refusal(named, "bayern 11 pik").codes == ["unknown-rank", "unknown-suit"]
    assert (
        refusal(named, "bayern 6 herz").codes
        == refusal(named, "kritisch 6 herz").codes
        == ["six-is-no-schlag"]
    )
    assert refusal(order, RULES["bauernschnapsen"].cards, "10", "herz").codes == ["no-cards"]


def test_impossible_tricks_and_hands_are_refused():
    game, six = named("bayern 10 gras"), deck(CARDS["bayern"])[:6]
    assert refusal(game.taker, []).codes == refusal(game.taker, six[:5]).codes == ["trick-size"]
    assert refusal(game.taker, cards("weli gras-7 laub-7")).codes == ["card-not-in-deck", "card-twice"]
    assert refusal(game.allowed, six[:4], []).codes == ["laid-size", "hand-size"]
    assert refusal(game.allowed, six[:1], six).codes == ["hand-size", "card-twice"]
