import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.evening import Evening
from watten_turnier.tournaments.actions import tournaments

LONGEST_PAUSE = 3500


@pytest.fixture
def phone(new_phone):
    page = new_phone()
    page.clock.install()
    return page


def test_a_guest_is_led_to_the_pairings_and_follows_them_without_losing_search_or_scroll(phone):
    evening = Evening(40)
    phone.goto("/")
    expect(phone.get_by_text("noch nicht angefangen")).to_be_visible()
    evening.draw()
    phone.clock.run_for(LONGEST_PAUSE)
    expect(phone.get_by_role("heading", name="Runde 1")).to_be_visible()

    phone.wait_for_load_state()
    phone.evaluate("scrollTo(0, 900)")
    evening.enter(evening.match(team=17), "15:9", "15:4", "15:2")
    phone.clock.run_for(LONGEST_PAUSE)
    expect(phone.locator(".won")).to_have_count(1)
    assert phone.evaluate("scrollY") == pytest.approx(900, abs=60)

    search = phone.get_by_label("Name oder Startnummer")
    search.fill("schelle 17")
    expect(phone.locator(".matches li")).to_have_count(1)
    evening.play(until=1).draw()
    phone.clock.run_for(LONGEST_PAUSE)
    expect(phone.get_by_role("heading", name="Runde 2")).to_be_visible()
    expect(phone.locator(".matches .table")).to_have_text([f"Tisch {evening.match(2, team=17).table}"])
    expect(search).to_have_value("schelle 17")
    expect(search).to_be_focused()


def test_the_page_says_when_the_server_is_gone_and_catches_up_when_it_is_back(phone):
    evening = Evening().play(until=1)
    phone.goto("/t/abend/standings/")
    expect(phone.get_by_role("table")).to_be_visible()
    phone.context.set_offline(True)
    notice = phone.get_by_text("Keine Verbindung")
    for _ in range(2):
        with phone.expect_event("requestfailed"):
            phone.clock.run_for(LONGEST_PAUSE)
    phone.clock.run_for(LONGEST_PAUSE)
    expect(notice).to_be_visible()
    evening.do(tournaments.update, standings_held=True, announcement="Gleich geht es weiter")
    phone.context.set_offline(False)
    phone.clock.run_for(LONGEST_PAUSE)
    expect(phone.get_by_text("Gleich geht es weiter")).to_be_visible()
    expect(phone.get_by_role("table")).to_have_count(0)
    expect(notice).to_be_hidden()


def test_the_search_works_without_javascript(new_phone):
    Evening(12).draw()
    phone = new_phone(java_script_enabled=False)
    phone.goto("/")
    phone.get_by_label("Name oder Startnummer").fill("11")
    phone.get_by_role("button", name="Suchen").click()
    expect(phone.locator(".matches li")).to_have_count(1)


def test_the_pages_fit_a_phone_and_are_accessible(new_phone):
    phone = new_phone()
    evening = Evening(4, "tirol").play()
    evening.do(tournaments.update, name="Preiswatten" * 9)
    for url in ("/t/abend/", "/t/abend/standings/", "/t/abend/rules/"):
        phone.goto(url)
        assert phone.evaluate("document.documentElement.scrollWidth") == 360
        assert Axe().run(phone).response["violations"] == []


@pytest.mark.parametrize(
    ("teams", "shape"),
    [(120, {"rounds": 1}), (8, {"format": "groups", "finals": 4}), (4, {"format": "tickets"})],
)
def test_the_points_need_no_sideways_scroll_at_320_pixels(new_page, teams, shape):
    Evening(teams, games=1, **shape).play()
    page = new_page({"width": 320, "height": 568})
    page.goto("/t/abend/standings/")
    tables = page.locator(".scroll:has(td.points)").all()
    assert tables
    for table in tables:
        points, frame = table.locator("td.points").first.bounding_box(), table.bounding_box()
        assert points["x"] + points["width"] <= frame["x"] + frame["width"]
