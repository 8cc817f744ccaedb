"""Rulesets and shorthand for the tests of the rules."""

import tomllib
from random import Random

import pytest

from tests.core.refusals import EXAMPLES
from watten_turnier import paths
from watten_turnier.core.cards import deck
from watten_turnier.core.games import Game, checked
from watten_turnier.core.problems import Refused
from watten_turnier.core.ruleset import OFFENCES, Ruleset
from watten_turnier.core.slate import Entry

RULES = {
    file.stem: Ruleset.model_validate(tomllib.loads(file.read_text(encoding="utf-8")))
    for file in sorted(paths.RULESETS.glob("*.toml"), key=lambda file: file.stem)
}
PREIS = RULES["preiswatten"]


def changed(rules, **sections):
    values = rules.model_dump(by_alias=False)
    return Ruleset(**values | {name: values[name] | section for name, section in sections.items()})


CARDS = {name: rules.cards for name, rules in RULES.items() if deck(rules.cards)} | {
    "guter": changed(RULES["josefi"], cards={"guter": True}).cards,
    "superguter": changed(RULES["josefi"], cards={"guter": True, "superguter": True}).cards,
    "kritisch": changed(RULES["josefi"], cards={"kritische": True}).cards,
    "bavarian-guter": changed(RULES["bayern"], cards={"guter": True}).cards,
    "no-duty": changed(RULES["bayern"], cards={"duty": "none"}).cards,
}


def entries(text):
    return tuple(map(Entry.parse, text.split()))


def refusal(function, *args, **kwargs):
    """Every refusal that a test provokes must bring all that its sentence needs."""
    with pytest.raises(Refused) as caught:
        function(*args, **kwargs)
    for problem in caught.value.problems:
        assert problem.params.keys() >= EXAMPLES[problem.code].keys()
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
    return Ruleset(
        title="Zufall",
        game=game,
        penalties=penalties | {"own-name": "Reden"},
        points={"win": random.choice([1, 20, 25])},
    )
