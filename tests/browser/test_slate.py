import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.evening import Evening

SMALL_TARGETS = """[...document.querySelectorAll("main :is(button, input, select)")]
    .filter((e) => e.offsetParent && Math.min(e.offsetWidth, e.offsetHeight) < 44).map((e) => e.outerHTML)"""
RESTORE = (
    """(field, text) => { field.value = text; field.dispatchEvent(new Event("input", { bubbles: true })); }"""
)


@pytest.fixture
def evening(address, organiser):
    return Evening(2, rounds=1).draw()


@pytest.fixture
def match_page(evening, desk_page):
    desk_page.goto(reverse("match", args=[evening.slug, evening.match(table=1).key]))
    return desk_page


def write(page, text):
    for entry in text.split():
        button = page.locator(f'[data-entry="{entry}"]').first
        if not button.is_visible():
            page.click("[data-more]")
        button.click()


def expect_score(page, first, second):
    expect(page.locator(".slate-total")).to_have_text([str(first), str(second)])


def typed_scores(page, game):
    return [page.input_value(f"[name=g{game}_{side}]") for side in (0, 1)]


def offered(page):
    return set(page.locator("[data-entry]").evaluate_all("all => all.map((e) => e.dataset.entry)"))


def assert_fits_a_phone(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.evaluate(SMALL_TARGETS) == []
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []


def test_guests_play_a_game_through_a_reload_and_a_dropout(new_phone):
    page = new_phone()
    page.goto("/slate/")
    page.fill("#left", "Eichel & <Ober>")
    write(page, "a2 b3 a:misdeal")
    expect(page.locator(".slate-deals").nth(1)).to_be_visible()
    page.reload()
    expect_score(page, 2, 5)

    page.context.set_offline(True)
    write(page, "a5 a5")
    expect(page.locator(".slate-gespannt").first).to_be_visible()
    assert {entry for entry in offered(page) if ":" not in entry} == {"a2", "a3", "b2", "b3"}
    assert {entry for entry in offered(page) if "gespannt" in entry} == {"a:gespannt-bid"}
    write(page, "a3")
    expect(page.locator(".slate-end")).to_have_text("Eichel & <Ober>: 15:5 gewonnen.")
    assert offered(page) == set()
    expect(page.locator(".strokes i")).to_have_count(1)

    page.click("[data-undo]")
    expect(page.locator(".strokes i")).to_have_count(0)
    write(page, "b:overbid a2")
    page.click("[data-next]")
    page.context.set_offline(False)
    page.reload()
    expect_score(page, 0, 0)
    expect(page.locator(".strokes").first.locator("i")).to_have_count(1)
    page.click("[data-more]")
    assert_fits_a_phone(page)


def test_a_value_that_is_not_legal_gets_the_rule_and_the_penalty(match_page, evening):
    page = match_page
    page.click('[data-opens="1"]')
    write(page, "a5 a6")
    page.click("[data-more]")
    page.fill('[data-letter="b"]', "6")
    page.keyboard.press("Enter")
    expect(page.locator(".slate-refusal")).to_contain_text("11:0")
    page.click('.slate-refusal [data-entry="a:overbid"]')
    expect_score(page, 11, 2)

    page.click("[data-more]")
    page.fill('[data-letter="b"]', "4")
    page.keyboard.press("Enter")
    expect_score(page, 11, 6)
    assert not evening.match(table=1).has_result


def test_a_slate_played_at_phone_size_is_stored_with_the_match(match_page, evening):
    page = match_page
    page.set_viewport_size(PHONE)
    page.click('[data-opens="1"]')
    expect(page.locator(".slate-deals").nth(evening.match(table=1).first_dealer)).to_be_visible()
    write(page, "b4 a:misdeal b4")
    page.click("form.card button.primary")
    expect(page.locator(".note.error:visible")).to_contain_text("Die Tafel steht bei 0:10")

    write(page, "a2 b3 b2")
    assert typed_scores(page, 1) == ["2", "15"]
    assert_fits_a_phone(page)
    page.focus("[name=g1_0]")
    for key in ("Tab", "Tab", "9", "Enter", "Enter", "7", "Enter"):
        page.keyboard.press(key)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    games = evening.match(table=1).games
    assert [game.score for game in games] == [(2, 15), (9, 15), (7, 15)]
    assert " ".join(map(str, games[0].slate)) == "b4 a:misdeal b4 a2 b3 b2"


def test_the_slate_and_the_score_fields_follow_each_other(match_page):
    page, hidden = match_page, match_page.locator("[name=g2_slate]")
    page.fill("[name=g2_0]", "9")
    page.click('[data-opens="2"]')
    write(page, "a2")
    assert typed_scores(page, 2) == ["", ""]
    page.click("[data-undo]")
    assert typed_scores(page, 2) == ["9", "15"]

    write(page, "a2")
    hidden.evaluate(RESTORE, "a5 a5 b2")
    expect_score(page, 10, 2)
    page.click(".game-details summary")
    page.select_option("[name=g2_kind]", "clock")
    assert typed_scores(page, 2) == ["10", "2"]

    page.fill("[name=g2_1]", "4")
    page.keyboard.press("Tab")
    expect(page.locator(".slate-typed-over")).to_be_visible()
    expect(hidden).to_have_value("a5 a5 b2")
    assert typed_scores(page, 2) == ["10", "4"]


def test_a_slate_on_a_teams_phone_goes_on_after_a_reload(evening, new_phone):
    page = new_phone()
    page.goto(reverse("table", args=[evening.state.team(1).code]))
    page.click('[data-opens="1"]')
    write(page, "a5 a5 b2")
    page.reload()
    expect_score(page, 10, 2)
    write(page, "a2 a3")
    page.get_by_role("button", name="Spiel 2").click()
    expect_score(page, 0, 0)
    for game in (2, 3):
        page.fill(f"[name=g{game}_0]", "9")
    page.click("[data-draft] button.primary")
    expect(page.locator("#notices .success")).to_be_visible()
    assert len(evening.match(table=1).games[0].slate) == 5

    # The form is now a new one, which the page has fetched and put in place.
    page.get_by_text("Meldung ändern").click()
    page.click('[data-opens="1"]')
    expect_score(page, 15, 2)


def test_the_referees_aid_works_on_a_phone_without_javascript(new_phone):
    page = new_phone(java_script_enabled=False)
    page.goto("/cards/?rules=tirol")
    for name, card in {"trick1": "gras-7", "trick2": "herz-ass", "hand1": "weli"}.items():
        page.select_option(f"[name={name}]", card)
    page.click("#hand button")
    expect(page.locator("#trick .note")).to_contain_text("Bisher sticht Gras-7.")
    expect(page.locator("#hand .note")).to_contain_text("war nicht erlaubt")
