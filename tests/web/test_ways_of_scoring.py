"""The settings that change what is entered or counted, from the desk and a phone to the files."""

import pytest
from django.test import Client

from tests.documents.reading import pdf_pages
from tests.evening import Evening, refusal
from tests.web.previews import confirm
from watten_turnier.core import slate
from watten_turnier.core.slate import Entry
from watten_turnier.documents.pairings import pairings_listing
from watten_turnier.documents.results import results_listing
from watten_turnier.imports.results import from_file
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.actions.result_files import import_results
from watten_turnier.tournaments.actions.rules import change_rules
from watten_turnier.wording import explain, matches

pytestmark = pytest.mark.usefixtures("organiser")


def rules(*lines):
    return rulesets.parse("\n".join(['title = "Probe"', *lines]).encode())


def enter(desk, evening, **fields):
    match = evening.match(table=1)
    return desk.post(f"/desk/abend/results/{match.key}/", {"seen": match.result.number, **fields})


def copied_through_a_file(evening):
    listing = results_listing(evening.state, evening.state.rounds)
    rows = [[column.heading for column in listing.columns], *listing.rows]
    file = "\n".join(";".join("" if cell is None else str(cell) for cell in row) for row in rows)
    copy = Evening(len(evening.state.teams), evening.state.rules, slug="kopie")
    copy.do(import_results, from_file(file.encode()))
    return copy


@pytest.mark.parametrize(
    ("name", "shape", "figures"),
    [
        ("preiswatten", {}, (40, 2, 39, 33)),
        ("preiswatten", {"games": 1}, (20, 1, 15, 9)),
        ("preiswatten", {"games": 4}, (40, 2, 48, 48)),
        ("preiswatten-summe", {}, (49, 2, 39, 33)),
        ("bayern", {}, (2, 2, 28, 23)),
        (rules(), {}, (60, 3, 45, 27)),
    ],
)
def test_a_bye_wins_half_its_games_unless_the_ruleset_is_silent(name, shape, figures):
    evening = Evening(3, name, rounds=1, **shape).play()
    (team,) = evening.pairs()[0]
    assert [row[2:] for row in evening.figures() if row[1] == team] == [figures]
    assert copied_through_a_file(evening).figures() == evening.figures()


def test_the_desk_offers_the_choice_with_the_first_bye_alone(desk):
    evening = Evening(3)
    assert "2 von 3" in desk.get("/desk/abend/draw/").text
    evening.play(until=2)
    first, second = (desk.get(f"/desk/abend/draw/{number}/").text for number in (1, 2))
    assert "2 von 3. Punkte: 40" in first
    assert "3 von 3. Punkte: 60" in first
    assert 'name="bye"' not in second
    (team,), before = evening.pairs()[0], evening.figures()
    question = desk.post("/desk/abend/draw/bye/", {"bye": "won"})
    assert evening.figures() == before
    confirm(desk, question)
    assert evening.row(team).record.by_round[1] == 60


def test_nobody_is_named_to_deal_unless_the_ruleset_says_who():
    evening = Evening(2, "bayern").draw()
    assert "zuerst" not in Client().get(f"/c/{evening.match(table=1).code}").text
    listing = pairings_listing(evening.state, evening.state.round(1))
    assert listing.records()[0]["dealer"] is None
    assert "dealer" not in listing.for_reading().records()[0]


@pytest.mark.parametrize("games", [1, 2, 3, 4])
def test_a_fair_bye_still_goes_on_in_a_knockout(games):
    bye = next(m for m in Evening(3, format="knockout", games=games).draw().matches() if m.is_bye)
    assert {game.winner for game in bye.games} == {0}
    assert bye.winning_side is bye.sides[0]


def test_an_overshoot_counts_and_so_is_never_guessed(desk):
    evening = Evening(2, rules("points.count-overshoot = true"), rounds=1, games=1).draw()
    assert "fehlt" in enter(desk, evening, g1_1=9).text
    enter(desk, evening, g1_0=17, g1_1=9)
    assert [row[4:] for row in evening.figures()] == [(17, 9), (9, 17)]


def test_winners_are_ticked_at_the_desk_and_go_through_a_file(desk):
    evening = Evening(3, rules("game.winner-only = true"), rounds=1).draw()
    assert "nur eine Seite" in enter(desk, evening, g1_0="on", g1_1="on").text
    assert "neu" in enter(desk, evening, g1_1=9).context["form"].non_field_errors()[0]
    enter(desk, evening, g1_0="on", g2_1="on", g3_kind="absent-1")
    match = evening.match(table=1)
    assert matches.games_text(match, match.games) == "1:0, 0:1, 1:0 kampflos"
    assert [row[2:] for row in evening.figures()] == [(60, 3, 0, 0), (40, 2, 0, 0), (20, 1, 0, 0)]
    form = desk.get(f"/desk/abend/results/{match.key}/").context["form"]
    assert [box.value() for box in form.rows[1].scores] == [None, True]
    assert copied_through_a_file(evening).figures() == evening.figures()


def test_a_phone_reports_winners():
    evening = Evening(2, rules("game.winner-only = true"), rounds=1, games=1).draw()
    match, phone = evening.match(table=1), Client()
    page = phone.get(f"/c/{match.teams[0].code}", follow=True)
    assert '<input type="checkbox" name="g1_1"' in page.text
    phone.post(page.request["PATH_INFO"], {"match": match.key, "seen": 0, "g1_1": "on"})
    assert [game.score for game in evening.match(table=1).games] == [(0, 1)]


def test_scores_outlast_a_spell_of_winners_only_but_are_never_invented():
    scores, winners = rules(), rules("game.winner-only = true")
    evening = Evening(4, scores).play(until=1)
    before = evening.figures()
    evening.do(change_rules, winners)
    assert {row[4:] for row in evening.figures()} == {(0, 0)}
    evening.do(change_rules, scores)
    assert evening.figures() == before
    evening.do(change_rules, winners)
    assert "result-impossible" in refusal(evening.play(until=2).do, change_rules, scores).codes


def test_the_clubs_own_penalty_goes_by_its_name(desk):
    own = rules('penalties = {own = 3, own-name = "Gespannt geredet"}', 'words = "tyrolean"')
    assert slate.play(own, [Entry.parse("a:own")])[-1] == (0, 3)
    evening = Evening(2, own, rounds=1, games=1).draw()
    enter(desk, evening, g1_1=3, g1_0_own=1)
    match = evening.match(table=1)
    assert "Gespannt geredet" in matches.notes(match, match.games)[0]
    assert copied_through_a_file(evening).match(table=1).games == match.games


def test_a_zruckschneider_has_its_box_beside_the_score_and_on_the_sheet(desk):
    evening = Evening(4, rules("points.zruckschneider = 20"), games=5).draw()
    page = desk.get(f"/desk/abend/results/{evening.match(table=1).key}/").text
    assert page.partition("<game-slates")[0].count('_comeback" id') == 5
    (paper,) = pdf_pages(evening.state, "sheets")
    assert paper.extract_text().count("Zruckschneider") == 10


def test_tyrol_is_refused_and_chalked_in_its_own_words(client):
    refused = refusal(slate.play, rulesets.shipped()["tirol"], [Entry(0, 13), Entry(0, 4)])
    assert explain(refused)[0].startswith("Wer gestrichen ist, darf nicht bieten")
    page = client.get("/slate/", {"rules": "tirol"}).text
    assert ">gestrichen<" in page
    assert "gestrichen ab 13" in page
