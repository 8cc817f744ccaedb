"""Two phones, the desk and the projector at one table."""

import gzip
import subprocess
from urllib.parse import urlsplit

import pytest
import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.browser.phones import CLOSER, WIN, later, open_code, report, send, type_scores
from tests.evening import Evening
from tests.phones import Phone, plug_in
from watten_turnier.tournaments.actions import door, tournaments
from watten_turnier.tournaments.codes import as_printed

TOO_SMALL = """() => [...document.querySelectorAll("a, button, input, select, summary")]
    .map((target) => target.closest("label") ?? target)
    .filter((target) => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML)"""


@pytest.fixture
def evening(address, organiser):
    return Evening(6).draw()


@pytest.fixture
def match(evening):
    return evening.match(table=1)


def test_phones_desk_and_projector_name_the_same_winner_and_the_cards_move_on(
    evening, match, new_phone, new_page, desk_page
):
    winner = match.teams[0]
    first, second = (open_code(new_phone(), team) for team in match.teams)
    report(second, ":9", ":11", "4:")
    verdict = f"Nr. {winner.number} {winner} gewinnt"
    expect(second.locator("#notices")).to_contain_text(verdict)
    expect(later(first).locator(".verdict")).to_contain_text(verdict)
    desk_page.goto(f"/desk/abend/results/{match.key}/")
    expect(desk_page.locator(".verdict").first).to_contain_text(verdict)

    first.get_by_role("button", name="Ja, das stimmt").click()
    expect(first.locator(".result")).to_contain_text("endgültig")
    expect(later(second).locator(".result")).to_contain_text("endgültig")
    expect(first.locator("#place")).to_have_text("Platz 1, Punkte: 40")

    for other in evening.matches()[1:]:
        evening.enter(other, "15:13", "15:13", "2:15")
    projector = new_page()
    projector.goto("/t/abend/projector/")
    expect(projector.locator("[data-key=standings] li").first).to_contain_text(str(winner))

    following = evening.draw().match(2, team=winner.number)
    expect(later(first).locator(".match h2")).to_have_text(f"Runde 2 Tisch {following.table}")
    first.get_by_role("button", name="Spiel 1").click()
    expect(first.locator("chalk-slate")).to_be_visible()


def test_the_desk_sees_both_versions_and_the_phones_see_its_word(evening, match, new_phone, desk_page):
    first, second = (open_code(new_phone(), team) for team in match.teams)
    type_scores(second, *CLOSER[:2])
    report(first, *WIN)
    expect(first.locator(".result")).to_contain_text("Vorläufig")
    expect(later(second).locator(".result")).to_contain_text("Stimmt es?")
    expect(second.locator("[name=g2_1]")).to_be_focused()
    expect(second.locator("[name=g2_1]")).to_have_value("13")
    report(second, *CLOSER)
    for phone in (second, first):
        expect(later(phone).locator(".result table")).to_have_count(2)

    desk_page.goto("/desk/abend/results/")
    versions = desk_page.locator(".dispute .version")
    expect(versions.locator(".scores")).to_have_text([", ".join(WIN), ", ".join(CLOSER)])
    versions.last.get_by_role("button").click()
    expect(versions).to_have_count(0)
    expect(later(first).locator("#results")).to_contain_text(", ".join(CLOSER))


def test_a_refusal_shows_at_once_beside_what_was_typed(evening, match, new_phone):
    phone = open_code(new_phone(), match)
    report(phone, "15:9", "15:15", "4:15")
    expect(phone.locator(".refusals")).to_contain_text("Spiel 2")
    expect(phone.locator(".refusals")).to_be_in_viewport()
    expect(phone.locator("#unsent")).to_be_hidden()
    phone.fill("[name=g2_1]", "11")
    send(phone)
    expect(phone.locator("#notices")).to_contain_text(", ".join(WIN))


def test_a_typed_code_and_a_report_need_no_javascript(evening, match, new_phone):
    phone = new_phone(java_script_enabled=False)
    phone.goto("/code/")
    phone.fill("#code", as_printed(match.code).lower())
    phone.press("#code", "Enter")
    report(phone, ":9", ":11", "4:")
    expect(phone.locator("#notices")).to_contain_text(", ".join(WIN))
    assert evening.match(table=1).is_reported


def test_an_open_page_learns_that_its_code_was_replaced(evening, match, new_phone):
    phone = open_code(new_phone(), match.teams[0])
    evening.do(door.replace_team_code, match.teams[0].number)
    expect(later(phone).get_by_role("alert")).to_contain_text("gilt nicht mehr")


def test_the_first_load_is_under_60_kb(evening, match, new_phone, client):
    phone, paths = new_phone(), set()
    phone.on("request", lambda request: paths.add(urlsplit(request.url).path))
    open_code(phone, match.teams[0])
    assert any(path.endswith("main.js") for path in paths)
    assert not any("htmx" in path for path in paths)
    assert sum(len(gzip.compress(client.get(path).getvalue())) for path in paths) < 60_000


def test_pages_fit_a_small_phone_with_large_targets_and_pass_axe(evening, match, new_phone):
    evening.do(tournaments.update, announcement="Um neun gibt es Brotzeit.")
    Phone(match.teams[0]).report(match, *WIN)
    evening.draw().draw()
    phone = open_code(new_phone(), match.teams[1])
    phone.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    phone.get_by_role("button", name="Spiel 1").last.click()
    code_page = new_phone()
    code_page.goto("/c/WR0NG000")
    for page in (phone, code_page):
        assert page.evaluate(TOO_SMALL) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert Axe().run(page).response["violations"] == []


def test_the_qr_code_on_a_printed_sheet_opens_its_match(evening, address, desk, new_phone, tmp_path):
    evening.do(tournaments.update, address=address)
    match = evening.match(table=2)
    pdf = desk.get("/desk/abend/print/sheets.pdf", {"round": 1, "tables": 2}).getvalue()
    subprocess.run(["pdftoppm", "-r", "120", "-singlefile", "-", tmp_path / "sheet"], input=pdf, check=True)
    [qr_code] = zxingcpp.read_barcodes(Image.open(tmp_path / "sheet.ppm"))
    phone = new_phone()
    phone.goto(qr_code.text)
    expect(phone.locator(".match h2")).to_have_text("Runde 1 Tisch 2")
    report(phone, *WIN)
    expect(phone.locator("#notices")).to_contain_text("Angekommen")
    assert [each.id for each in evening.matches() if each.has_result] == [match.id]


def test_the_hall_check_picks_an_adapter_and_notices_the_first_phone(evening, desk_page, monkeypatch):
    plug_in(monkeypatch, eth0="10.0.0.5", wlan0="192.168.2.10")
    desk_page.clock.install()
    desk_page.goto("/desk/abend/hall/")
    desk_page.get_by_role("button", name="Diese Adresse verwenden").click()
    expect(desk_page.get_by_role("row", name="eth0")).to_contain_text("gewählt")
    expect(desk_page.locator("#phones")).to_contain_text("Firewall")
    assert Axe().run(desk_page).response["violations"] == []
    Phone(evening.state.teams[1], "10.0.0.23").get()
    expect(later(desk_page).locator("#phones")).to_contain_text("Ein Handy ist durchgekommen")
