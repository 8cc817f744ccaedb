from playwright.sync_api import expect

from tests.evening import Evening
from watten_turnier.tournaments import rulesets

WINNERS_ONLY = rulesets.parse(b'title = "Probe"\ngame.winner-only = true')


def test_the_desk_types_winners_with_1_and_2(desk_page):
    evening = Evening(4, WINNERS_ONLY).draw()
    desk_page.goto("/desk/abend/results/")
    desk_page.keyboard.type("1\n121\n")
    expect(desk_page.locator("main")).to_contain_text("1:0, 0:1, 1:0")
    assert [game.winner for game in evening.match(table=1).games] == [0, 1, 0]


def test_a_phone_keeps_one_tick_a_game_over_a_reload(new_phone, organiser):
    evening, phone = Evening(2, WINNERS_ONLY, games=1).draw(), new_phone()
    phone.goto(f"/c/{evening.match(table=1).teams[0].code}")
    boxes = phone.locator(".winners input")
    boxes.first.check()
    boxes.last.check()
    phone.reload()
    expect(boxes.last).to_be_checked()
    expect(boxes.first).not_to_be_checked()
    phone.locator("[data-draft] button.primary").click()
    expect(phone.locator(".result .verdict")).to_be_visible()
    assert [game.winner for game in evening.match(table=1).games] == [1]


def test_the_slate_for_three_is_there_again_on_the_next_visit(new_phone):
    phone = new_phone()
    phone.goto("/slate/?players=3")
    for entry in ("a2", "ac3", "c2"):
        phone.locator(f"[value={entry}]").click()
    expect(phone.locator(".slate-total")).to_have_text(["5", "0", "5"])
    phone.wait_for_load_state()
    phone.goto("/slate/?players=3")
    expect(phone.locator(".slate-total")).to_have_text(["5", "0", "5"])


def test_bauernschnapsen_is_written_down_from_24(new_phone):
    phone = new_phone()
    phone.goto("/slate/?rules=bauernschnapsen")
    phone.locator("[data-entry=a3]").click()
    expect(phone.locator(".slate-total")).to_have_text(["21", "24"])
    expect(phone.locator(".slate-figures li")).to_have_text(["21"])
