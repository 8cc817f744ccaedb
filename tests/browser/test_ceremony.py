from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.evening import Evening
from tests.tournaments.level import level_evening
from watten_turnier.tournaments.actions import teams
from watten_turnier.tournaments.rows import TeamRow


def click(page, name):
    page.get_by_role("button", name=name).click()


def is_accessible(page):
    page.wait_for_load_state()
    return Axe().run(page).response["violations"] == []


def test_from_prizes_and_a_tie_for_third_to_the_winner_on_the_projector(desk_page, new_page):
    evening, desk, hall = level_evening(), desk_page, new_page({"width": 1024, "height": 768})
    first = evening.standings[0].team.number
    evening.do(teams.edit_team, first, TeamRow(("W" * 100, "M" * 100), first, "Sieger " * 14))
    desk.goto("/desk/abend/prizes/")
    expect(desk.get_by_label("Sonderwertung", exact=True)).to_be_hidden()
    for place, money in enumerate(("100", "50", "12,50"), 1):
        expect(desk.get_by_label("Platz", exact=True)).to_have_value(str(place))
        desk.get_by_label("Geld").fill(money)
        desk.keyboard.press("Enter")
    expect(desk.get_by_text("162,50")).to_be_visible()
    desk.get_by_role("link", name="Zur Siegerehrung").click()
    desk.locator(".note.error:visible a").click()
    assert is_accessible(desk)
    click(desk, "Vom Programm auslosen lassen")
    desk.get_by_role("link", name="Zur Siegerehrung").click()
    click(desk, "Text kopieren")
    expect(desk.get_by_role("button", name="Kopiert")).to_be_visible()
    assert is_accessible(desk)
    click(desk, "Siegerehrung beginnen")
    desk.wait_for_url("**/reveal/")

    hall.goto("/t/abend/projector/")
    with hall.expect_response("**/projector/"):
        hall.keyboard.press("Space")  # a guest's key does nothing
    desk.keyboard.press("Space")
    expect(hall.locator(".rank")).to_have_text("8. Platz")
    expect(desk.locator(".called").first).to_contain_text("8. Platz")
    expect(desk.locator(".called")).to_have_count(2)
    click(desk, "Bis zum nächsten Preis")
    expect(hall.locator(".rank")).to_have_text("4. Platz")

    desk.goto("/t/abend/projector/")
    for key, place in (("ArrowRight", 3), ("ArrowLeft", 4), ("Space", 3), ("PageDown", 2), ("Space", 1)):
        desk.keyboard.press(key)
        expect(desk.locator(".rank")).to_have_text(f"{place}. Platz")
    expect(hall.locator(".prize")).to_have_text("100 €")
    assert (
        hall.locator(".poster").bounding_box()["height"] <= hall.locator(".window").bounding_box()["height"]
    )

    desk.goto("/desk/abend/ceremony/reveal/")
    click(desk, "Beenden und Rangliste freigeben")
    expect(hall.get_by_role("heading", name="Endgültige Rangliste")).to_be_visible()


def test_the_shape_page_answers_each_choice_at_once(desk_page):
    evening, page = Evening(16), desk_page
    page.goto("/desk/abend/shape/")
    page.get_by_role("radio", name="Schweizer System").check()
    page.get_by_label("Danach", exact=True).select_option("knockout")
    page.get_by_label("Teams, die weiterkommen").fill("4")
    expect(page.get_by_text("Etwa 3:40 Std.")).to_be_visible()
    expect(page.get_by_label("Teams, die weiterkommen")).to_be_focused()
    assert is_accessible(page)
    click(page, "Speichern")
    expect(page.get_by_role("status")).to_be_visible()
    assert [(stage.format, stage.best) for stage in evening.state.rules.stages] == [
        ("swiss", 0),
        ("knockout", 4),
    ]
    page.get_by_text("Erweitert").click()
    page.get_by_role("radio", name="Teams kaufen mehrere Lose").check()
    expect(page.get_by_label("Tische im Saal")).to_be_visible()
    expect(page.get_by_label("Runden", exact=True)).to_have_count(0)
