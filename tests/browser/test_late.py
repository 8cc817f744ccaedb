from playwright.sync_api import expect

from tests.evening import Evening
from watten_turnier.tournaments.actions import door


def test_a_late_team_takes_the_stand_ins_seat_and_an_empty_table_gets_nothing(desk_page):
    evening, page = Evening(5), desk_page
    evening.do(door.add_stand_in, "Springer")
    table = evening.draw().match(team=6).table
    page.goto("/desk/abend/teams/")
    page.get_by_role("combobox", name="Spieler 1").fill("Spät Dran")
    page.get_by_label("Auf dem Platz des Springers, sofort").check()
    page.get_by_role("combobox", name="Spieler 2").press("Enter")
    expect(page.locator(".reseated")).to_contain_text("Spät Dran")
    page.locator("[name=confirmed]").click()
    expect(page.get_by_text("Rückgängig")).to_be_visible()
    assert evening.match(team=7).table == table

    absent = evening.pairs()[table]
    for team, button in zip(absent, ("kommt nicht", "beide bekommen 0"), strict=True):
        page.goto(f"/desk/abend/teams/{team}/")
        page.get_by_text("Aussteigen oder löschen").click()
        page.get_by_role("button", name=button).click()
        page.locator("[name=confirmed]").click()
        expect(page.get_by_text("Rückgängig")).to_be_visible()
    assert [evening.row(team).tally.points for team in absent] == [0, 0]
