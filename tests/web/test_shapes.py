import pytest

from tests.evening import Evening
from tests.web.previews import confirm
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.actions import tickets

pytestmark = pytest.mark.django_db
SHAPE = "/desk/abend/shape/"
ALWAYS = {"shape", "games", "teams", "minutes"}
FINAL_GAMES = {"final_games", "final_target"}


def as_shown(desk):
    form = desk.get(SHAPE).context["form"]
    return {field.name: field.value() for field in form if field.value() is not False}


@pytest.mark.parametrize(
    ("sent", "fields"),
    [
        ({"shape": "lot"}, {"rounds", "finals"}),
        ({"shape": "swiss", "finals": "on"}, {"rounds", "finals", "best", "seeding", *FINAL_GAMES}),
        ({"shape": "round-robin"}, {"finals"}),
        ({"shape": "groups"}, {"group_size", "best_per_group", "further", "group_seeding", *FINAL_GAMES}),
        ({"shape": "knockout", "finals": "on"}, set()),
        ({"shape": "tickets", "finals": "on"}, {"tables", "tickets"}),
    ],
)
def test_only_the_settings_that_apply_are_shown_and_looking_saves_nothing(desk, sent, fields):
    evening = Evening(16)
    before = evening.state.revision
    response = desk.post(SHAPE, sent)
    assert set(response.context["form"].fields) == ALWAYS | fields
    assert all(f'name="{name}"' in response.text for name in fields)
    assert response.context["stages"]
    assert evening.state.revision == before


def test_the_outline_is_for_the_present_field_or_a_number_typed_in(desk):
    Evening(13)
    [(_, stage, length)] = desk.get(SHAPE).context["stages"]
    assert (stage.field, stage.rounds, stage.tables, length) == (13, 3, 6, "3:00 Std.")
    page = desk.post(SHAPE, {"shape": "lot", "teams": 4, "rounds": 5, "minutes": 25})
    assert page.context["length"] == "6:15 Std."
    assert len(page.context["notices"]) == 1


@pytest.mark.parametrize("name", rulesets.shipped())
def test_saving_the_page_as_it_is_changes_no_shipped_ruleset(desk, name):
    evening = Evening(16, name)
    assert desk.post(SHAPE, as_shown(desk) | {"save": ""}).status_code == 302
    assert evening.state.rules == rulesets.shipped()[name]


def test_groups_with_a_longer_final_are_saved_and_played(desk):
    evening = Evening(12)
    sent = {
        "group_size": 4,
        "games": 1,
        "best_per_group": 1,
        "further": 1,
        "final_games": 3,
        "final_target": 18,
    }
    desk.post(SHAPE, sent | {"shape": "groups", "save": ""})
    first, final = evening.play().state.stages
    assert (len(first.rounds), len(final.entrants), final.settings.seeding) == (3, 4, "groups")
    assert (final.match_rules.games, final.match_rules.ruleset.game.target) == (3, 18)


def test_the_halls_tables_are_saved_for_tickets_and_more_of_them_call_more_matches(desk):
    evening = Evening(16)
    desk.post(SHAPE, {"shape": "tickets", "tables": 2, "save": ""})
    evening.do(tickets.close_sale)
    assert len(evening.draw().state.unsettled) == 2
    desk.post(SHAPE, {"tables": 5, "save": ""})
    assert len(evening.state.unsettled) == 5


def test_leaving_tickets_warns_of_those_already_bought(desk):
    Evening(4, "josefi").do(tickets.set_tickets, {1: 3})
    assert "mehrere Lose gekauft" not in desk.get(SHAPE).text
    assert "mehrere Lose gekauft" in desk.post(SHAPE, {"shape": "lot"}).text


@pytest.mark.parametrize(
    "sent",
    [
        {"shape": "poker"},
        {"rounds": 101},
        {"games": ""},
        {"finals": "on", "final_target": 3},
        {"teams": 10**9},
        {"shape": "groups", "best_per_group": 0, "further": 1},
    ],
)
def test_a_bad_shape_is_explained_and_not_saved(desk, sent):
    evening = Evening()
    assert "note error" in desk.post(SHAPE, sent | {"save": ""}).text
    assert evening.state.rules == rulesets.shipped()["preiswatten"]


def test_after_results_the_format_stays_and_other_changes_need_a_confirmation(desk):
    evening = Evening(8).play(until=2)
    sent = {"shape": "swiss", "rounds": 4, "finals": "on", "best": 4, "save": ""}
    preview = desk.post(SHAPE, sent)
    assert len(evening.state.rules.stages) == 1
    confirm(desk, preview)
    first, final = evening.state.rules.stages
    assert (first.format, first.rounds, final.best) == ("lot", 4, 4)
    assert desk.post(SHAPE, sent | {"rounds": 1, "confirmed": ""}).context["form"].non_field_errors()
