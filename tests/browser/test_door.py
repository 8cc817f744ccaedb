"""No click at the door is lost."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.evening import Evening
from watten_turnier.tournaments.models import Tournament
from watten_turnier.tournaments.queries import fees


@pytest.fixture
def evening(desk_page):
    evening = Evening(4)
    desk_page.goto("/desk/abend/more/settings/")
    desk_page.check("[name=check_in]")
    desk_page.fill("[name=fee]", "20")
    desk_page.get_by_role("button", name="Speichern").click()
    desk_page.wait_for_url("**/abend/")
    desk_page.goto("/desk/abend/teams/door/")
    return evening


def ticked(evening):
    teams = fees.accounts(evening.state)
    return [team.number for team in teams if team.present], [
        team.number for team in teams if teams[team].is_paid
    ]


def test_clicks_made_before_the_answer_all_count(desk_page, evening):
    held = []
    desk_page.route("**/tick/", lambda route: held.append(route), times=1)
    for button in ("#here-1", "#paid-1", "#paid-2", "#paid-3", "#paid-2"):
        desk_page.click(button)
    expect(desk_page.locator(".unsent")).to_have_count(4)
    held[0].continue_()
    expect(desk_page.locator(".unsent")).to_have_count(0)
    assert ticked(evening) == ([1, 2, 3], [1, 3])
    expect(desk_page.locator("#door-totals")).to_contain_text("Bezahlt 40,00 €")


def test_a_double_click_pays_once(desk_page, evening):
    desk_page.dblclick("#paid-2")
    expect(desk_page.locator(".unsent")).to_have_count(0)
    assert ticked(evening) == ([2], [2])


def test_a_lost_connection_is_said_and_the_click_outlives_the_page(desk_page, evening):
    desk_page.route("**/tick/", lambda route: route.abort())
    desk_page.click("#paid-2")
    expect(desk_page.get_by_text("Keine Verbindung")).to_be_visible()
    desk_page.once("dialog", lambda dialog: dialog.accept())
    desk_page.get_by_role("button", name="Suchen").click()
    desk_page.wait_for_url("**/?q=")
    expect(desk_page.locator("#paid-2.unsent")).to_have_attribute("aria-pressed", "true")
    desk_page.unroute("**/tick/")
    expect(desk_page.locator(".unsent")).to_have_count(0)
    expect(desk_page.get_by_text("Keine Verbindung")).to_be_hidden()
    assert ticked(evening) == ([2], [2])


def test_a_lost_login_is_said_and_the_click_counts_after_logging_in(desk_page, evening, organiser):
    Session.objects.all().delete()
    desk_page.click("#here-3")
    with desk_page.expect_popup() as opened:
        desk_page.get_by_role("link", name="wieder anmelden").click()
    opened.value.fill("[name=username]", organiser.username)
    opened.value.fill("[name=password]", "schellen-sau")
    opened.value.keyboard.press("Enter")
    expect(desk_page.locator(".unsent")).to_have_count(0)
    assert ticked(evening) == ([3], [])


def test_a_refused_click_is_taken_back_with_the_reason(desk_page, evening):
    Tournament.objects.update(locked=True, revision="locked", layout="locked")
    desk_page.click("#paid-1")
    expect(desk_page.locator("[data-trouble=refused]")).to_contain_text("gesperrt")
    expect(desk_page.locator("#paid-1")).to_have_attribute("aria-pressed", "false")
