"""The weeks before the evening, and the shortest way past them."""

import pypdf
from playwright.sync_api import expect

from tests.evening import Evening
from watten_turnier.tournaments.actions import tournaments

from .test_accessibility import violations
from .test_evening import click, download

MOST_CLICKS = 6
COUNT_CLICKS = "onclick = () => { sessionStorage.clicks = 1 + Number(sessionStorage.clicks ?? 0) }"
NAMES = ("Eichler", "Schellner", "Herzog", "Graser", "Welik", "Trumpfer")


def test_the_guided_start_adds_no_click_between_a_pasted_list_and_printed_pairings(desk_page):
    page = desk_page
    page.goto("/club/new/")
    page.keyboard.type("Dreikönigswatten\n")
    page.wait_for_url("**/prepare/host/")
    page.context.add_init_script(COUNT_CLICKS)
    page.evaluate(f"() => {{ {COUNT_CLICKS} }}")

    click(page, "Liste einlesen")
    expect(page.locator("textarea")).to_be_focused()
    page.keyboard.insert_text("\n".join(f"Sepp {name} / Resi {name}" for name in NAMES))
    for _ in range(MOST_CLICKS - 2):
        with page.expect_navigation():
            page.locator("main .primary").first.click()
    printed = pypdf.PdfReader(download(page, "Paarungen drucken")).pages[0].extract_text()
    assert all(name in printed for name in NAMES)
    assert int(page.evaluate("sessionStorage.clicks")) <= MOST_CLICKS


def test_a_guest_signs_up_and_both_pages_follow_by_themselves(desk_page, new_phone):
    Evening(2).do(tournaments.update, takes_sign_ups=True, cap=8, fee=10)
    desk_page.goto("/desk/abend/teams/sign-ups/")
    phone = new_phone()
    phone.goto("/")
    assert not violations(phone)
    click(phone, "Jetzt anmelden")
    phone.get_by_label("Dein Name").fill("Wammerlmoser" * 5)
    phone.get_by_label("Name deines Partners").fill("Resi Haube")
    assert not violations(phone)
    click(phone, "Anmeldung abschicken")
    expect(phone.get_by_role("status")).to_contain_text("Angekommen")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    click(desk_page, "Annehmen")
    expect(phone.get_by_role("status")).to_contain_text("Startnummer 3")
    for step in ("prizes", "phones"):
        desk_page.goto(f"/desk/abend/prepare/{step}/")
        assert not violations(desk_page)
