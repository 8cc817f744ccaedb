"""Whatever the rules and the referee answer in codes has its words."""

from itertools import product
from random import Random

import pytest
from django.utils import translation

from tests.core.playing import CARDS
from tests.core.refusals import EXAMPLES
from watten_turnier.core.cards import DECKS, SUITS, deck, schlag_choices
from watten_turnier.core.problems import Problem
from watten_turnier.core.ranking import CRITERIA, decider
from watten_turnier.core.tricks import order
from watten_turnier.wording import say
from watten_turnier.wording.cards import DUTY_REASONS, ROLE_NAMES, TAKING_REASONS, card_name
from watten_turnier.wording.rules import CRITERION_NAMES


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_objection_makes_a_whole_sentence(code):
    for language in ("de", "en"):
        with translation.override(language):
            assert say(Problem(code, **EXAMPLES[code])).endswith(".")


def test_every_criterion_has_a_name():
    assert {*CRITERIA, decider([]).code} <= CRITERION_NAMES.keys()


def test_every_card_has_a_name_of_its_own():
    assert len(set(map(card_name, DECKS["tyrolean"]))) == len(DECKS["tyrolean"])


@pytest.mark.parametrize("rules", CARDS.values(), ids=CARDS)
def test_whatever_is_named_each_answer_has_its_words(rules):
    random = Random(1)
    for schlag, trumpf in product(schlag_choices(rules), SUITS):
        game = order(rules, schlag, trumpf)
        assert {tier.role for tier in game.tiers()} <= ROLE_NAMES.keys()
        for _ in range(5):
            dealt = random.sample(deck(rules), 9)
            assert game.taker(dealt[:4]).reason in TAKING_REASONS
            assert game.allowed(dealt[:3], dealt[4:], first_trick=True, called=True).reason in DUTY_REASONS
