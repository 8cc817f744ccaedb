"""What the desk's small scripts do."""

from playwright.sync_api import expect

from tests.evening import Evening


def test_a_draw_is_taken_back_only_after_a_yes(desk_page):
    evening = Evening(4).draw()
    desk_page.goto("/desk/abend/draw/")
    desk_page.get_by_text("Auslosung nachprüfen oder ändern").click()
    button = desk_page.get_by_role("button", name="Auslosung zurücknehmen")
    button.click()
    yes = desk_page.locator("[name=confirmed]")
    expect(yes).to_be_visible()
    assert evening.state.rounds
    yes.click()
    expect(desk_page.get_by_text("ist zurückgenommen")).to_be_visible()


def test_typing_replaces_the_first_stored_score(desk_page):
    evening = Evening(4).draw()
    match = evening.enter(evening.match(table=1), "9:15", "9:15", "9:15")
    desk_page.goto(f"/desk/abend/results/{match.key}/")
    first = desk_page.locator("[name=g1_0]")
    expect(first).to_be_focused()
    desk_page.keyboard.type("7")
    expect(first).to_have_value("7")
