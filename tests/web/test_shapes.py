import re

import pytest

from tests.evening import Evening
from tests.web.filling import form_with, submit
from tests.web.previews import confirm
from watten_turnier.core.ruleset import StageRules
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.actions import tickets
from watten_turnier.web.desk.rules.stage_form import StageForm

pytestmark = pytest.mark.django_db
SHAPE = "/desk/abend/shape/"
LATER = {"games", "best", "target"}
PLAIN = rulesets.shipped()["preiswatten"]
SHAPES = {
    "groups alone": [{"format": "groups"}],
    "by number": [{"format": "knockout", "seeding": "number"}],
    "by lot": [{"format": "tickets", "seeding": "lot"}],
    "lives": [{"format": "swiss"}, {"format": "lives", "lives": 3, "best": 6}],
    "four stages": [
        {"format": "rotation", "rounds": 2},
        {"format": "groups", "best": 12, "group_size": 4, "target": 11},
        {"format": "groups", "best_per_group": 2, "best": 1, "games": 1},
        {"format": "placement", "best_per_group": 2, "seeding": "groups"},
    ],
}


def stages(*settings, **others):
    """As the form names them."""
    named = {f"stage-{at}-{name}": value for at, own in enumerate(settings) for name, value in own.items()}
    return named | others


def choose(desk, page, changes, button=None):
    return submit(desk, page, changes, button, form="minutes")


def test_the_form_has_a_field_for_every_setting_of_a_stage():
    assert StageRules.model_fields.keys() <= StageForm.base_fields.keys()


@pytest.mark.parametrize(
    ("formats", "fields", "hall"),
    [
        (["lot"], [{"rounds", "games"}, set()], set()),
        (["swiss", "knockout"], [{"rounds", "games"}, {"seeding", *LATER}], set()),
        (["round-robin", "placement"], [{"games"}, LATER], set()),
        (["groups"], [{"group_size", "games"}, {"best_per_group", "seeding", *LATER}], set()),
        (["knockout", "knockout"], [{"games", "seeding"}], set()),
        (["tickets", "knockout"], [{"games", "seeding"}], {"tables", "tickets"}),
        (["lives"], [{"games", "lives"}], set()),
        (["partners"], [{"rounds", "games"}], set()),
    ],
)
def test_only_the_settings_that_apply_are_shown_and_looking_saves_nothing(desk, formats, fields, hall):
    evening = Evening(16)
    before = evening.state.revision
    response = desk.post(SHAPE, stages(*({"format": name} for name in formats)))
    wanted = stages(*(dict.fromkeys({"format", *own}) for own in fields))
    shown = {name for name in form_with(response, "minutes").names if not name.endswith(("before", "token"))}
    assert shown == {*wanted, *hall, "teams", "minutes"}
    assert response.context["stages"]
    assert evening.state.revision == before


def test_the_usual_formats_come_first_each_with_the_length_that_a_click_would_give(desk):
    Evening(16)
    page = desk.get(SHAPE)
    usual, _, advanced = page.text.partition("<summary>Erweitert")
    assert re.findall(r'id="length-([\w-]+)"', usual) == ["lot", "swiss", "groups", "knockout"]
    assert 'id="length-partners"' in advanced
    for choice in page.context["choices"]:
        assert choose(desk, page, {"stage-0-format": choice.format}).context["length"] == choice.length


def test_the_outline_is_for_the_present_field_or_a_number_typed_in(desk):
    Evening(13)
    [(_, stage, length)] = desk.get(SHAPE).context["stages"]
    assert (stage.field, stage.rounds, stage.tables, length) == (13, 3, 6, "3:00 Std.")
    page = desk.post(SHAPE, stages({"rounds": 5}, teams=4, minutes=25))
    assert page.context["length"] == "6:15 Std."
    assert len(page.context["notices"]) == 1


@pytest.mark.parametrize("name", [*rulesets.shipped(), *SHAPES])
@pytest.mark.parametrize("is_drawn", [False, True])
def test_saving_the_page_as_it_is_changes_nothing(desk, name, is_drawn):
    rules = rulesets.shipped().get(name)
    rules = rules or rulesets.with_stages(PLAIN, [StageRules(**own) for own in SHAPES[name]])
    evening = Evening(16, rules)
    if is_drawn:
        evening.draw()
    assert choose(desk, desk.get(SHAPE), {}, "save").redirect_chain
    assert evening.state.rules == rules


def test_groups_with_a_longer_final_are_saved_and_played(desk):
    evening = Evening(12)
    page = choose(desk, desk.get(SHAPE), {"stage-0-format": "groups"})
    final = {"best_per_group": 1, "best": 1, "games": 3, "target": 18}
    choose(desk, page, stages({"group_size": 4, "games": 1}, final), "save")
    _groups, final = evening.play().state.stages
    assert (final.earlier_rounds, len(final.entrants), final.settings.seeding) == (3, 4, "groups")
    assert (final.match_rules.games, final.match_rules.ruleset.game.target) == (3, 18)


@pytest.mark.parametrize(
    ("rules", "format", "entry"),
    [("tirol", "lot", (0, 8, "seeded")), ("wattkoenig", "groups", (2, 0, "groups"))],
)
def test_who_goes_on_starts_afresh_when_groups_come_or_go(desk, rules, format, entry):
    evening = Evening(16, rules)
    choose(desk, choose(desk, desk.get(SHAPE), {"stage-0-format": format}), {}, "save")
    final = evening.state.rules.stages[1]
    assert (final.best_per_group, final.best, final.seeding) == entry


def test_the_halls_tables_are_saved_for_tickets_and_more_of_them_call_more_matches(desk):
    evening = Evening(16)
    desk.post(SHAPE, stages({"format": "tickets"}, tables=2, save=""))
    evening.do(tickets.close_sale)
    assert len(evening.draw().state.unsettled) == 2
    desk.post(SHAPE, {"tables": 5, "save": ""})
    assert len(evening.state.unsettled) == 5


def test_leaving_tickets_warns_of_those_already_bought(desk):
    Evening(4, "josefi").do(tickets.set_tickets, {1: 3})
    assert "mehrere Lose gekauft" not in desk.get(SHAPE).text
    assert "mehrere Lose gekauft" in desk.post(SHAPE, stages({"format": "lot"})).text


def test_changing_partners_warns_of_entries_with_two_names(desk):
    Evening(4)
    assert "zwei Namen" not in desk.get(SHAPE).text
    assert "zwei Namen" in desk.post(SHAPE, stages({"format": "partners"})).text


@pytest.mark.parametrize(
    "sent",
    [
        stages({"format": "poker"}),
        stages({"format": "placement"}),
        stages({"rounds": 101}),
        stages({"games": ""}),
        stages({}, {"format": "poker"}),
        stages({}, {"format": "tickets"}),
        stages({}, {"format": "knockout", "target": 3}),
        {"teams": 10**9},
        stages({"format": "groups"}, {"best_per_group": 0, "best": 1}),
    ],
)
def test_a_bad_shape_is_explained_and_not_saved(desk, sent):
    evening = Evening()
    assert "note error" in desk.post(SHAPE, sent | {"save": ""}).text
    assert evening.state.rules == PLAIN


def test_after_results_the_format_stays_and_other_changes_need_a_confirmation(desk):
    evening = Evening(8).play(until=2)
    sent = stages({"format": "swiss", "rounds": 4}, {"format": "knockout", "best": 4}, save="")
    preview = desk.post(SHAPE, sent)
    assert len(evening.state.rules.stages) == 1
    confirm(desk, preview)
    first, final = evening.state.rules.stages
    assert (first.format, first.rounds, final.best) == ("lot", 4, 4)
    assert desk.post(SHAPE, sent | {"stage-0-rounds": 1, "confirmed": ""}).context["hall"].non_field_errors()
