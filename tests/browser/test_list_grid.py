"""A messy chat, pasted and mended in the grid."""

import pypdf
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.test_accessibility import violations
from tests.browser.test_evening import download
from tests.documents.reading import need_pango, text_of
from tests.evening import Evening

CHAT = """\
01.02.31, 18:00 - Wirt: 🃏 *Maiwatten* 🃏
Beginn 19 Uhr / Einlass 18 Uhr
01.02.31, 18:02 - Ada: *1.* Ada und Bert Gras (Oberau) 🍺
01.02.31, 18:03 - Cilli: 2. Cilli Herz / Dolf Schelle (bezahlt)
01.02.31, 18:05 - Emil: Gibt's was zum Essen?
01.02.31, 18:06 - Emil: 3. Emil Weli Fanni Max
01.02.31, 18:09 - Gustl: 4. Sepp und Ober Vroni, aus Unterau
01.02.31, 18:11 - Hias: 5. Hias Unter / suche noch
"""


def paste_the_chat(page):
    page.goto("/desk/abend/teams/import/")
    page.get_by_label("Liste hier einfügen").fill(CHAT)
    page.get_by_role("button", name="Vorschau zeigen").click()
    expect(page.get_by_text("3 Fragen sind offen")).to_be_visible()


def mend_the_chat(page):
    paste_the_chat(page)
    page.get_by_label("Weglassen: Zeile 5").check()
    page.locator("#row-7").get_by_label("Nicht übernehmen").check()
    page.get_by_label("Ada Gras / Bert Gras", exact=True).check()
    cell = page.get_by_label("Zeile 6, Spalte 1")
    cell.fill("3. Emil Weli / Fanni Max")
    cell.press("Enter")
    page.get_by_role("button", name="5 Teams").click()
    page.wait_for_url("**/abend/")


def test_the_grid_breaks_no_wcag_rule_and_marks_the_cells_in_doubt(desk_page):
    Evening(0)
    paste_the_chat(desk_page)
    assert not violations(desk_page)
    expect(desk_page.get_by_label("Zeile 6, Spalte 1")).to_have_attribute("aria-invalid", "true")
    expect(desk_page.get_by_label("Zeile 4, Spalte 1")).to_have_attribute("aria-invalid", "false")


def test_a_chat_is_mended_in_the_grid_without_scripts(new_page, desk_page):
    evening, page = Evening(0), new_page(java_script_enabled=False)
    page.context.add_cookies(desk_page.context.cookies())
    mend_the_chat(page)
    assert [(team.players, team.club) for team in evening.state.teams.values()] == [
        (("Ada Gras", "Bert Gras"), "Oberau"),
        (("Cilli Herz", "Dolf Schelle"), ""),
        (("Emil Weli", "Fanni Max"), ""),
        (("Sepp", "Ober Vroni"), ""),
        (("Hias Unter",), ""),
    ]


def test_what_a_chat_calls_paid_reaches_the_treasurer(desk_page):
    need_pango()
    Evening(0).do(lambda change: change.update(fee=20))
    mend_the_chat(desk_page)
    desk_page.goto("/desk/abend/teams/door/")
    desk_page.click("#paid-3")
    expect(desk_page.locator("#door-totals")).to_contain_text("Bezahlt 40,00 €")
    desk_page.goto(reverse("cash", args=["abend"]))
    printed = " ".join(map(text_of, pypdf.PdfReader(download(desk_page, "PDF")).pages))
    assert "40,00" in printed
