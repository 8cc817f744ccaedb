"""The target is set in one place, and no page speaks in a ruleset file's keys."""

import re
from itertools import product

import pytest

from tests.evening import Evening
from watten_turnier.core.ruleset import GameRules, Ruleset, StageRules
from watten_turnier.tournaments.models import Tournament

pytestmark = pytest.mark.django_db
AT = "/desk/abend/"


def test_no_stage_is_played_differently_for_moving_the_first_ones_target():
    for gespannt_from, first, later in product((0, 3, 12), (0, 5, 11, 15, 18), (0, 11, 15)):
        stored = Ruleset(
            title="Probe",
            game=GameRules(gespannt_from=gespannt_from),
            stages=(StageRules(target=first), StageRules(format="knockout", best=2, target=later)),
        )
        read = stored.with_one_target()
        assert [read.for_stage(at).game for at in (0, 1)] == [stored.for_stage(at).game for at in (0, 1)]


def test_a_target_stored_with_the_first_stage_shows_everywhere_as_the_games(desk):
    evening = Evening(4, finals=2)
    stored = evening.state.rules.model_dump(mode="json")
    stored["stages"][0]["target"] = 11
    Tournament.objects.update(rules=stored, revision="older", layout="older")
    form = desk.get(AT + "rules/").context["form"]
    assert (form["target"].value(), form["gespannt_from"].value()) == (11, 8)
    assert re.search(r"Spiele bis 11, gespannt ab 8.*\(Spiele bis 15\)", desk.get(AT).text)
    shape = desk.get(AT + "shape/")
    assert "Ein Spiel geht bis 11." in shape.text
    assert shape.context["formset"][1]["target"].value() == 15


def test_finals_without_a_target_of_their_own_follow_the_ruleset(desk):
    evening = Evening(4)
    sent = {"stage-1-format": "knockout", "stage-1-best": 2, "stage-1-target": "", "stage-0-target": 11}
    desk.post(AT + "shape/", sent | {"save": ""})
    assert [stage.target for stage in evening.state.rules.stages] == [0, 0]
    assert evening.state.rules.game.target == 15


def test_a_form_explains_a_bad_setting_without_its_key(desk):
    Evening(16)
    sent = {"stage-0-format": "groups", "stage-1-best_per_group": 0, "stage-1-best": 1}
    page = desk.post(AT + "shape/", sent).text
    assert "mindestens zwei Teams weiterkommen" in page
    assert not re.search(r"stages\[|best-per-group", page)
