"""Typing results from a pile of sheets, without looking at the screen."""

import pytest
from playwright.sync_api import expect

from tests.evening import Evening
from watten_turnier.core.games import walkover
from watten_turnier.tournaments.actions import results
from watten_turnier.wording.matches import games_text

MOST_KEYSTROKES = 15


@pytest.fixture
def evening(desk_page):
    evening = Evening(32).draw()
    desk_page.goto("/desk/abend/results/")
    expect(desk_page.locator("#table")).to_be_focused()
    return evening


def stored(evening):
    return {match.table: games_text(match, match.games) for match in evening.matches() if match.games}


def type_ahead(page, keys):
    """All of them arrive before the server's first answer."""
    held = []
    page.route("**/results/?*table=*", lambda route: held.append(route), times=1)
    page.keyboard.type(keys)
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()


def test_one_score_or_both_reach_their_own_table_however_slow_the_pages(desk_page, evening):
    one_score = "12\n\n10\n12\n\n14\n\n"
    both_in_a_row = "13\n1592151015\n"
    both_with_enter = "1\n15\n9\n7\n15\n4\n15\n"
    assert max(len(one_score), len(both_in_a_row)) <= MOST_KEYSTROKES
    type_ahead(desk_page, both_with_enter + one_score + both_in_a_row + "\n")
    expect(desk_page.get_by_text("Tisch 13 gespeichert")).to_be_visible()
    assert stored(evening) == {1: "15:9, 7:15, 4:15", 12: "15:10, 12:15, 14:15", 13: "15:9, 2:15, 10:15"}


def test_a_wrong_table_with_a_result_asks_and_no_key_answers(desk_page, evening):
    evening.enter(evening.match(table=2), "15:4", "15:4", "15:4")
    type_ahead(desk_page, "2\n9\n15\n9\n15\n9\n15\n3\n7\n\n7\n\n7\n\n")
    expect(desk_page.locator(".consequence.results")).to_contain_text("15:4, 15:4, 15:4")
    expect(desk_page.locator(".consequence.results")).to_contain_text("9:15, 9:15, 9:15")
    desk_page.keyboard.type("\n\n")
    assert stored(evening) == {2: "15:4, 15:4, 15:4"}
    desk_page.get_by_role("button", name="ändern").first.click()
    expect(desk_page.get_by_text("Tisch 2 gespeichert")).to_be_visible()
    assert stored(evening) == {2: "9:15, 9:15, 9:15"}


def test_the_scores_after_a_table_that_is_not_there_open_no_other(desk_page, evening):
    desk_page.keyboard.type("44\n")
    expect(desk_page.get_by_text("keinen Tisch 44 ")).to_be_visible()
    desk_page.keyboard.type("7\n")
    expect(desk_page.get_by_text("keinen Tisch 447 ")).to_be_visible()


def test_a_refusal_points_at_its_field_and_drops_the_next_sheets_keys(desk_page, evening):
    type_ahead(desk_page, "1\n7\n15\n15\n9\n1\n15\n2\n9\n\n9\n\n9\n\n")
    faulty = desk_page.locator("[aria-invalid]")
    expect(faulty).to_be_focused()
    assert (faulty.get_attribute("name"), faulty.input_value(), stored(evening)) == ("g3_0", "1", {})
    desk_page.wait_for_timeout(1100)
    desk_page.keyboard.type("11\n\n")
    expect(desk_page.get_by_text("gespeichert: 7:15, 15:9, 11:15")).to_be_visible()


def test_a_no_show_is_one_click_and_real_scores_can_replace_it(desk_page, evening):
    desk_page.keyboard.type("1\n")
    desk_page.get_by_role("button", name="Beide nicht angetreten").click()
    expect(desk_page.get_by_text("Tisch 1 gespeichert")).to_be_visible()
    desk_page.keyboard.type("1\n7\n\n7\n\n7\n\n")
    expect(desk_page.locator(".consequence.results")).to_contain_text("7:15, 7:15, 7:15")


def test_the_board_follows_changes_again_after_a_table(desk_page, evening):
    desk_page.keyboard.type("1\n7\n\n7\n\n7\n\n")
    expect(desk_page.get_by_text("15 Tische spielen noch")).to_be_visible()
    evening.enter(evening.match(table=2), "15:4", "15:4", "15:4")
    desk_page.evaluate("document.dispatchEvent(new Event('live:now'))")
    expect(desk_page.get_by_text("14 Tische spielen noch")).to_be_visible()
    desk_page.go_back()
    expect(desk_page.get_by_text("Gespeichert:")).to_be_visible()


def test_every_game_of_a_walkover_can_be_typed_over(desk_page, evening):
    evening.do(results.decide, evening.match(table=1).id, [walkover(0)] * 3, seen=0)
    desk_page.keyboard.type("1\n7\n15\n15\n9\n4\n15\n")
    expect(desk_page.locator(".consequence.results")).to_contain_text("7:15, 15:9, 4:15")


def test_enter_leads_from_a_teams_first_name_to_its_second(desk_page):
    evening = Evening(0)
    desk_page.goto("/desk/abend/teams/")
    for number, keys in enumerate(("Alma\nVeit\n", "Cilli\n\n"), 1):
        expect(desk_page.get_by_role("combobox", name="Spieler 1")).to_be_focused()
        desk_page.keyboard.type(keys)
        expect(desk_page.get_by_text(f"Eingetragen: Nr. {number}")).to_be_visible()
    assert [team.players for team in evening.state.teams.values()] == [("Alma", "Veit"), ("Cilli",)]


def test_the_board_invites_no_key_before_it_can_keep_them(desk_page):
    evening, held = Evening(4).draw(), []
    desk_page.route("**/typing.js", lambda route: held.append(route))
    desk_page.goto("/desk/abend/results/", wait_until="commit")
    desk_page.wait_for_timeout(500)
    assert desk_page.evaluate("document.activeElement?.id") != "table"
    held[0].continue_()
    expect(desk_page.locator("#table")).to_be_focused()
    type_ahead(desk_page, "2\n159215154\n")
    expect(desk_page.get_by_text("Tisch 2 gespeichert")).to_be_visible()
    assert stored(evening) == {2: "15:9, 2:15, 15:4"}
