import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.evening import Evening
from tests.web.previews import confirm, hidden_fields, shown
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.actions.rules import keep_for_club
from watten_turnier.tournaments.models import ClubRuleset
from watten_turnier.web.desk.rules.form import SECTIONS, RulesForm

PAGE, CLUB = "/desk/abend/rules/", "/club/rulesets/"
TIROL = rulesets.shipped()["tirol"]


@pytest.fixture
def evening(organiser):
    return Evening(4, rounds=2)


@pytest.fixture
def played(evening):
    """At table 2 the loser scores more than the winner."""
    evening.draw()
    evening.enter(evening.match(table=1), "15:2", "15:2", "15:2")
    evening.enter(evening.match(table=2), "15:14", "15:14", "0:15")
    return evening


def filled_in(response, **changes):
    """What a browser would send for the form on that page."""
    values = {field.name: field.value() for field in response.context["form"]} | changes
    return {name: value for name, value in values.items() if value is not None and value is not False}


def save(desk, **changes):
    return desk.post(PAGE, filled_in(desk.get(PAGE), **changes))


def upload(desk, address, content):
    return desk.post(address, {"upload": "", "file": SimpleUploadedFile("verein.toml", content)})


def test_the_form_has_a_field_for_every_setting():
    form, plain = RulesForm(None, TIROL), {"title", "house_rules", "words", "conduct"}
    shown = {field.name for _, _, fields in form.usual_groups() + form.advanced_groups() for field in fields}
    settings = {name for section in SECTIONS.values() for name in section.model_fields}
    assert settings | plain <= shown
    assert set(Ruleset.model_fields) == {*SECTIONS, *plain, "ranking", "stages", "version"}


def test_what_few_clubs_need_is_folded_away_unless_it_is_at_fault(desk, evening):
    usual, _, advanced = desk.get(PAGE).text.partition('<details class="advanced">')
    for name in ("fixed_values", "ranking4", "guter", "conduct", "file"):
        assert (f'name="{name}"' in usual, f'name="{name}"' in advanced) == (False, True)
    assert '<details class="advanced" open>' in save(desk, fixed_values="zwei").text


def test_with_winners_only_the_criteria_that_need_scores_go(desk, evening):
    save(desk, winner_only=True, ranking4="direct")
    assert evening.state.rules.ranking == ("points", "direct")
    offered = dict(desk.get(PAGE).context["form"].fields["ranking2"].choices)
    assert list(offered) == ["", "points", "wins", "direct", "opponents"]
    save(desk, winner_only=False)
    assert evening.state.rules.ranking == ("points", "direct", "scored", "conceded")


@pytest.mark.parametrize("name", rulesets.shipped())
def test_another_ruleset_replaces_all_but_the_stages_and_only_when_saved(desk, evening, name):
    before = evening.state.rules
    form = desk.get(PAGE, {"from": name})
    assert evening.state.rules == before
    assert desk.post(PAGE, filled_in(form)).status_code == 302
    assert evening.state.rules == rulesets.shipped()[name].model_copy(update={"stages": before.stages})


def test_settings_are_saved_at_once_before_the_first_result(desk, evening):
    save(desk, target=18, misdeal=-2, ranking1="wins", ranking2="", signs=False, house_rules="Eins\r\nZwei")
    rules = evening.state.rules
    assert (rules.game.target, rules.penalties.misdeal, rules.cards.signs) == (18, -2, False)
    assert (rules.ranking, rules.house_rules) == (("wins", "conceded"), "Eins\nZwei")


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"target": 99}, "target"),
        ({"gespannt_from": 15}, "gespannt_from"),
        ({"gespannt_from": 0}, "gespannt_bid"),
        ({"fixed_values": "2, 0"}, "fixed_values"),
        ({"fixed_values": "zwei"}, "fixed_values"),
        ({"ranking6": "points"}, "ranking6"),
        ({"house_rules": "x" * 2001}, "house_rules"),
        ({"superguter": True}, "superguter"),
    ],
)
def test_a_fault_stands_beside_its_field(desk, evening, changes, field):
    before = evening.state.rules
    assert list(save(desk, **changes).context["form"].errors) == [field]
    assert evening.state.rules == before


def test_after_a_result_a_change_first_shows_whose_places_would_move(desk, played):
    before = {row.team.number: row.place for row in played.standings}
    question = save(desk, ranking1="scored", ranking2="points")
    assert {row.team.number: row.place for row in played.standings} == before

    confirm(desk, question)
    moved = {
        (r.team.number, before[r.team.number], r.place)
        for r in played.standings
        if r.place != before[r.team.number]
    }
    assert moved
    assert {
        tuple(map(int, re.match(r"Nr. (\d+) .*: Platz (\d+) statt (\d+)", line).group(1, 3, 2)))
        for line in shown(question)["places"]
    } == moved


def test_going_back_from_the_question_keeps_what_was_typed(desk, played):
    response = desk.post(PAGE, {**hidden_fields(save(desk, win=30)), "amend": ""})
    assert response.context["form"]["win"].value() == "30"
    assert played.state.rules.points.win == 20


@pytest.mark.parametrize("answer", [{}, {"confirmed": ""}])
def test_a_change_that_makes_a_result_impossible_is_refused(desk, played, answer):
    response = save(desk, target=18, **answer)
    assert "15:2" in response.context["form"].non_field_errors()[0]
    assert played.state.rules.game.target == 15


def test_keeping_the_form_for_the_club_leaves_the_tournament_alone(desk, evening):
    save(desk, title="Unser Abend", win=7, keep="")
    assert evening.state.rules.points.win == 20
    kept = desk.get(PAGE, {"from": f"club-{ClubRuleset.objects.get().pk}"})
    assert (filled_in(kept)["title"], filled_in(kept)["win"]) == ("Unser Abend", 7)


def test_a_downloaded_ruleset_can_be_uploaded_again(desk, evening):
    file = desk.get(reverse("rules-file", args=["abend"]))
    assert "preiswatten.toml" in file["Content-Disposition"]
    assert rulesets.parse(file.content) == evening.state.rules
    tirol = desk.get(reverse("ruleset-file", args=["tirol"])).content
    assert filled_in(upload(desk, PAGE, tirol))["gespannt_from"] == 13
    upload(desk, CLUB, tirol)
    assert Ruleset.model_validate(ClubRuleset.objects.get().rules) == TIROL


@pytest.mark.parametrize("address", [PAGE, CLUB])
def test_a_bad_file_gets_the_key_and_the_reason(desk, evening, address):
    response = upload(desk, address, b'title = "X"\n[game]\ntarget = 99\nziel = 3')
    assert [fault.partition(":")[0] for fault in response.context["faults"]] == ["game.target", "game.ziel"]
    assert "50" in response.context["faults"][0]
    assert "Datei auswählen" in desk.post(address, {"upload": ""}).text
    assert not ClubRuleset.objects.exists()


def test_a_club_sees_and_removes_only_its_own_rulesets(desk, organiser, django_user_model):
    keep_for_club(organiser, TIROL.model_copy(update={"title": "Unseres"}))
    keep_for_club(
        django_user_model.objects.create(username="nachbar"), TIROL.model_copy(update={"title": "Fremdes"})
    )
    other, own = ClubRuleset.objects.all()
    text = desk.get(CLUB).text
    assert "Unseres" in text
    assert "Fremdes" not in text
    assert desk.get(reverse("ruleset-file", args=[f"club-{other.pk}"])).status_code == 404
    assert [desk.post(reverse("remove-ruleset", args=[kept.pk])).status_code for kept in (other, own)] == [
        404,
        302,
    ]
    assert list(ClubRuleset.objects.all()) == [other]
