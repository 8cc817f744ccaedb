import pytest
from pydantic import ValidationError

from tests.core.playing import PREIS
from watten_turnier.core.ruleset import Ruleset


@pytest.mark.parametrize(
    ("gespannt_from", "target", "expected"),
    [(12, 0, (15, 12)), (12, 18, (18, 15)), (12, 11, (11, 8)), (0, 11, (11, 0)), (2, 5, (5, 1))],
)
def test_gespannt_keeps_its_distance_from_a_stages_target(gespannt_from, target, expected):
    rules = Ruleset(title="Probe", game={"gespannt-from": gespannt_from}, stages=[{"target": target}])
    game = rules.for_stage(0).game
    assert (game.target, game.gespannt_from) == expected


def test_a_shared_ruleset_cannot_be_changed():
    with pytest.raises(ValidationError):
        PREIS.game.target = 11
