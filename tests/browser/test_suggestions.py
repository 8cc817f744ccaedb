"""Suggestions help with a name, and never get in the way of typing one."""

from playwright.sync_api import expect

from tests.evening import Evening
from watten_turnier.tournaments.rows import TeamRow


def test_a_name_is_taken_only_if_it_is_picked(desk_page):
    earlier = Evening(0, slug="vorjahr").add(
        TeamRow(("Jürgen Müller", "Resi Gras")), TeamRow(("Jürgen Müller", "Resi Grasmück"))
    )
    evening = Evening(0)
    desk_page.goto("/desk/abend/teams/")
    desk_page.locator("[name=first]").press_sequentially("muller jur")
    expect(desk_page.get_by_role("option")).to_have_count(2)
    for key in ("ArrowDown", "ArrowDown", "Tab"):
        desk_page.keyboard.press(key)
    desk_page.keyboard.type("Resi")
    expect(desk_page.get_by_role("option").first).to_contain_text("Resi Gras")
    desk_page.keyboard.press("Enter")
    expect(desk_page.get_by_text("Eingetragen: Nr. 1")).to_be_visible()
    team = evening.state.team(1)
    assert (team.label, team.people[0]) == ("Jürgen Müller / Resi", earlier[1].people[0])
