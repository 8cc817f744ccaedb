"""An evening's money, from the sign-ups in a chat to the treasurer's PDF."""

from decimal import Decimal

from playwright.sync_api import expect

from tests.browser.test_accessibility import violations
from tests.browser.test_list_grid import mend_the_chat
from tests.documents.reading import need_pango, pages_of, text_of
from tests.evening import Evening
from watten_turnier.tournaments.actions import door, tournaments
from watten_turnier.tournaments.rows import TeamRow

TOO_WIDE = "(all) => all.filter((th) => th.scrollWidth > th.clientWidth).map((th) => th.innerText)"
FETCH = "async (link) => [...new Uint8Array(await (await fetch(link.href)).arrayBuffer())]"


def test_from_the_chat_through_the_door_to_the_treasurers_pdf(desk_page):
    need_pango()
    evening, page = Evening(0, games=1, rounds=1), desk_page
    mend_the_chat(page)
    page.goto("/desk/abend/teams/door/")
    page.get_by_label("Startgeld in Euro").fill("10,-")
    page.get_by_label("Es gilt").select_option(label="je Spieler")
    page.get_by_role("button", name="Speichern").click()
    expect(page.locator("#paid-2")).to_have_attribute("aria-pressed", "true")  # as the chat said
    page.click("#paid-1")
    expect(page.locator("#owed-1")).to_have_text("0 €")
    page.click("#owed-3")
    page.get_by_label("Betrag in Euro").fill("10 €")
    page.keyboard.press("Enter")
    expect(page.locator("#door-totals")).to_contain_text("Bezahlt 50,00 €")

    page.goto("/desk/abend/prizes/")
    page.get_by_text("Liste von Preisen einfügen").click()
    page.get_by_label("Ein Preis je Zeile").fill("1. 30 € + Pokal\nPlatz 2–4: freie Wahl")
    page.get_by_role("button", name="Diese Preise übernehmen").click()
    expect(page.get_by_text("Preisgeld insgesamt: 30 €")).to_be_visible()
    evening.play().do(tournaments.set_locked, locked=True)

    page.goto("/desk/abend/cash/")
    page.get_by_label("Betrag in Euro").fill("4,50")
    page.get_by_label("Von wem oder wofür").fill("Spielkarten")
    page.get_by_role("button", name="Buchen", exact=True).click()
    expect(page.get_by_role("cell", name="Spielkarten")).to_be_visible()
    page.get_by_role("button", name="Als ausgezahlt buchen").click()
    expect(page.get_by_text("30 € Preisgeld wurden ausgezahlt")).to_be_visible()
    assert not violations(page)
    pdf = bytes(page.get_by_role("link", name="PDF").evaluate(FETCH))
    printed = " ".join(word for sheet in pages_of(pdf) for word in text_of(sheet).split())
    for words in ("Summe 50,00 34,50", "Erlös 15,50", "Unterschrift", "Cilli Herz / Dolf Schelle 20,00"):
        assert words in printed


def test_no_heading_of_a_crowded_door_list_runs_into_the_next(desk_page):
    evening = Evening(0, format="tickets")
    evening.do(tournaments.update, fee=Decimal(20), cap=3, check_in=True)
    names = ("Kreszenz Schellenlechner", "Korbinian Haubenwieser")
    evening.add(*[TeamRow(names, contact="kreszenz.schellenlechner@example.org", tickets=9)] * 6)
    evening.do(door.set_paid, 1, paid=True)
    desk_page.goto("/desk/abend/print/door.html")
    expect(desk_page.get_by_role("columnheader", name="Status")).to_be_visible()
    assert desk_page.locator("th").evaluate_all(TOO_WIDE) == []
