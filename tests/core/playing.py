"""Rulesets and shorthand for the tests of the rules."""

from random import Random

import pytest

from watten_turnier.core.games import Game, checked
from watten_turnier.core.problems import Refused
from watten_turnier.core.ruleset import OFFENCES, Ruleset
from watten_turnier.core.slate import Entry
from watten_turnier.tournaments.rulesets import shipped
from watten_turnier.wording import say

RULES = shipped()
PREIS = RULES["preiswatten"]


def changed(rules, **sections):
    values = rules.model_dump(by_alias=False)
    return Ruleset(**values | {name: values[name] | section for name, section in sections.items()})


def entries(text):
    return tuple(map(Entry.parse, text.split()))


def refusal(function, *args, **kwargs):
    """Every refusal that a test provokes must also make a whole sentence."""
    with pytest.raises(Refused) as caught:
        function(*args, **kwargs)
    for problem in caught.value.problems:
        assert say(problem).endswith(".")
    return caught.value


def is_accepted(rules, game: Game):
    try:
        checked(rules, game)
    except Refused:
        return False
    return True


def random_ruleset(seed, highest_target=18):
    random = Random(seed)
    target = random.randint(5, highest_target)
    gespannt_from = random.choice([0, target - 2, target - 3, random.randrange(target)])
    game = {
        "target": target,
        "gespannt_from": gespannt_from,
        "while_gespannt": random.choice(["two-or-three", "other-raises-once", "no-opening"]),
        "open_at_four_behind": random.choice([0, 0, 1, 4]),
        "fixed_values": random.sample(range(1, 25), random.choice([0, 0, 0, 1, 3])),
        "maschine": random.choice([0, 0, 2, 5]),
    }
    offences = [offence for offence in OFFENCES if gespannt_from or offence != "gespannt-bid"]
    penalties = {offence: random.choice([0, 0, -3, -2, 1, 2, 3]) for offence in offences}
    return Ruleset(title="Zufall", game=game, penalties=penalties, points={"win": random.choice([1, 20, 25])})
