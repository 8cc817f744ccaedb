"""A slate outlives slips of the thumb, second tabs and old browsers."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import WIN, later, open_code, report
from tests.browser.test_slate import expect_score, typed_scores, write
from tests.evening import Evening
from tests.phones import Phone
from watten_turnier.tournaments.actions import draws

IS_OFF = "all => all.map((each) => each.classList.contains('off'))"


@pytest.fixture
def evening(address, organiser):
    return Evening(2, rounds=1).draw()


@pytest.fixture
def phone(evening, new_phone):
    """Team 1's card, with the slate of game 1 open."""
    page = open_code(new_phone(), evening.state.team(1))
    page.click('[data-opens="1"]')
    return page


@pytest.fixture
def pub(new_phone):
    page = new_phone()
    page.goto("/slate/")
    return page


def dealers(page):
    return [
        side for side, is_off in enumerate(page.locator(".slate-deals").evaluate_all(IS_OFF)) if not is_off
    ]


def test_a_stray_digit_leaves_the_slate_and_can_be_taken_back(phone):
    write(phone, "a5 a5 b2 a2 a3")
    phone.fill("[name=g1_1]", "4")
    phone.keyboard.press("Tab")
    expect_score(phone, 15, 2)
    phone.get_by_role("button", name="Die Tafel soll gelten").click()
    assert typed_scores(phone, 1) == ["15", "2"]
    expect(phone.locator(".slate-typed-over")).to_be_hidden()


@pytest.mark.parametrize("slate", ["phone", "pub"])
def test_a_tap_in_an_older_tab_adds_to_the_newer_slate(request, slate):
    older = request.getfixturevalue(slate)
    write(older, "a2")
    newer = older.context.new_page()
    newer.goto(older.url)
    write(newer, "b3 b3")
    expect_score(older, 2, 6)
    write(older, "a3")
    expect_score(newer, 5, 6)


def test_a_double_tap_writes_once(pub):
    pub.dblclick("[data-entry=a2]")
    expect_score(pub, 2, 0)


def test_the_next_game_can_be_undone(pub):
    write(pub, "a5 a5 a2 a3")
    expect(pub.locator(".slate-end")).to_have_text("Wir: 15:0 gewonnen.")
    pub.click("[data-next]")
    pub.reload()
    pub.click("[data-undo]")
    expect_score(pub, 15, 0)
    pub.click("[data-undo]")
    expect_score(pub, 12, 0)
    expect(pub.locator(".strokes i")).to_have_count(0)


def test_the_deal_goes_on_from_game_to_game(evening, phone):
    first = evening.match(table=1).first_dealer
    write(phone, "a5 a5 b2 a2 a3")
    phone.click('[data-opens="2"]')
    assert dealers(phone) == [1 - first]
    phone.click('[data-opens="3"]')
    assert dealers(phone) == []


def test_the_penalty_buttons_stand_under_the_teams_names(evening, phone):
    phone.click("[data-more]")
    halves = phone.locator(".slate-named .halves > div")
    names = halves.evaluate_all("all => all.map((half) => getComputedStyle(half, '::before').content)")
    assert names == [f'"{side}"' for side in evening.match(table=1).sides]
    expect(halves.first).to_be_in_viewport(ratio=1)


def test_a_browser_too_old_for_the_scripts_keeps_the_plain_forms(evening, new_phone):
    page = new_phone()
    page.add_init_script("delete Element.prototype.replaceChildren")
    page.goto(f"/c/{evening.state.team(1).code}")
    expect(page.locator("game-slates")).to_be_hidden()
    expect(page.locator("[data-without-scripts]")).to_be_visible()
    with page.expect_navigation():
        report(page, *WIN)
    assert evening.match(table=1).is_reported


def test_objecting_leaves_the_slate(evening, phone):
    write(phone, "a5 b2")
    match = evening.match(table=1)
    Phone(match.side_against(evening.state.team(1)).teams[0]).report(match, *WIN)
    later(phone).get_by_role("button", name="ohne").click()
    expect(phone.locator(".result")).to_contain_text("darum zählt keine")
    phone.reload()
    expect_score(phone, 5, 2)


def test_a_report_that_arrives_moves_no_button_and_takes_no_hasty_yes(evening, phone):
    write(phone, "a5")
    button = phone.locator("[data-entry=a2]")
    before = button.bounding_box()
    match = evening.match(table=1)
    Phone(match.side_against(evening.state.team(1)).teams[0]).report(match, *WIN)
    expect(later(phone).get_by_role("button", name="Ja, das stimmt")).to_be_disabled()
    assert button.bounding_box() == pytest.approx(before, abs=1)


def test_the_card_scanned_again_in_the_next_round_opens_the_slate_that_is_being_kept(organiser, new_phone):
    evening = Evening(8).draw()
    phone = open_code(new_phone(), evening.state.team(1))
    phone.click('[data-opens="1"]')
    write(phone, "a5 b2")
    evening.draw().do(draws.start_clock, 2, 45)
    phone.reload()
    expect(phone.locator(".match h2")).to_contain_text(["Runde 1"])
    expect_score(phone, 5, 2)
    phone.get_by_role("link", name="Danach").click()
    expect(phone.locator(".match h2")).to_contain_text(["Runde 2"])
