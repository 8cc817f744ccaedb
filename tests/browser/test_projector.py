import io
import re
from datetime import UTC, datetime

import pytest
import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.evening import Evening
from watten_turnier.tournaments.actions import draws, tournaments
from watten_turnier.tournaments.rows import TeamRow

SCREENS = [{"width": 1024, "height": 768}, {"width": 1920, "height": 1080}]
PAGE_TIME = 9000
LONG = "Kreszentia Walburga Oberhintertrumpfingerin-Schellenhuber von Weli"
# Turns every page once. Returns the rows that were wholly in sight, by slide, and whatever was cut off.
TOUR = """() => {
  const seen = {}, cut = [], been = new Set();
  for (;;) {
    const slide = document.querySelector(".shown");
    const frame = slide.querySelector(".window").getBoundingClientRect();
    const name = slide.dataset.key + slide.querySelector(".pages").textContent;
    if (been.has(name)) return [seen, cut];
    been.add(name);
    seen[slide.dataset.key] ??= 0;
    for (const row of slide.querySelectorAll("li:not(.group), svg")) {
      const box = row.getBoundingClientRect();
      if (box.right <= frame.left + 1 || box.left >= frame.right - 1) continue;
      const whole = box.left >= frame.left && box.right <= frame.right && box.bottom <= frame.bottom + 1;
      if (whole && row.scrollWidth <= row.clientWidth + 1) seen[slide.dataset.key] += 1;
      else cut.push(row.textContent);
    }
    if (document.querySelector("footer").getBoundingClientRect().bottom > innerHeight + 1) cut.push("footer");
    if (document.body.scrollWidth > innerWidth) cut.push("width");
    window.turnPage();
  }
}"""
# The tour turns the pages itself, with the very function that the page gave to its timer.
CATCH_TIMER = f"""{{
  const real = setInterval;
  window.setInterval = (work, ms) => (ms === {PAGE_TIME} ? void (window.turnPage = work) : real(work, ms));
}}"""


def tours(page):
    page.add_init_script(CATCH_TIMER)
    page.goto("/t/abend/projector/")
    for screen in SCREENS:
        page.set_viewport_size(screen)
        page.evaluate("dispatchEvent(new Event('resize'))")
        seen, cut = page.evaluate(TOUR)
        assert cut == []
        yield seen


@pytest.mark.parametrize("size", [9, 268])
def test_every_row_is_shown_whole_on_both_screens(new_page, size):
    evening = Evening(size - 3, games=1)
    evening.add(*(TeamRow((f"{LONG} {n}", "W" * 60)) for n in range(3)))
    evening.draw().do(tournaments.update, announcement="Brotzeit gibt es um neun. " * 11)
    page = new_page()
    assert list(tours(page)) == [{"seats": size}] * 2
    evening.enter(evening.match(table=1), "15:9")
    expected = {"playing": size // 2 - 1, "standings": size} | ({"results": 1} if size == 9 else {})
    assert list(tours(page)) == [expected] * 2


def test_groups_and_the_bracket_fit_too(new_page):
    evening, page = Evening(23, "tirol").play(until=1), new_page()
    assert list(tours(page)) == [{"groups": 23, "results": 11}] * 2
    evening.play(until=7).draw()
    assert list(tours(page)) == [{"seats": 6, "bracket-0": 1}] * 2


def test_it_turns_pages_by_itself_and_keeps_its_place_until_a_new_round(new_page):
    evening, page = Evening(60).draw(), new_page(SCREENS[0])
    page.clock.install()
    page.goto("/t/abend/projector/")
    pages = page.locator(".shown .pages")
    expect(pages).to_have_text(re.compile("^1/"))
    page.clock.fast_forward(PAGE_TIME)
    expect(pages).to_have_text(re.compile("^2/"))
    evening.do(tournaments.update, announcement="Brotzeit")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("Brotzeit")).to_be_visible()
    expect(pages).not_to_have_text(re.compile("^1/"))
    evening.play(until=1).draw()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".shown header")).to_have_text(re.compile(r"Runde 2: Wer sitzt wo\?\s*1/"))


def test_the_clock_is_right_on_a_device_whose_own_is_wrong_and_the_code_leads_to_the_hall(new_page):
    evening, page = Evening().draw(), new_page(SCREENS[0])
    evening.do(tournaments.update, address="http://laptop.test:8000")
    evening.do(draws.start_clock, 1, 45)
    page.clock.install(time=datetime(2001, 1, 1, tzinfo=UTC))
    page.goto("/t/abend/projector/")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(45:00|44:\d\d)$"))
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    assert code.text == "http://laptop.test:8000/"
    assert Axe().run(page).response["violations"] == []
    page.context.set_offline(True)
    page.clock.fast_forward("45:00")
    expect(page.get_by_role("timer")).to_have_text("Die Zeit ist um")
