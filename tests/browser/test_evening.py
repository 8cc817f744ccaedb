"""A whole Preiswatten, from the first start to the printed list."""

import io
from random import Random

import openpyxl
import pypdf
import pytest
from playwright.sync_api import expect

from tests.evening import Evening
from watten_turnier.accounts import logins
from watten_turnier.core.formats import FORMATS
from watten_turnier.tournaments import state
from watten_turnier.tournaments.queries import prizes
from watten_turnier.tournaments.queries.standings import standings

NAMES = ["Größl", "Kovačič", "Şahin", "Eichler", "Schellner", "Herzog", "Graser", "Welik", "Trumpfer"]
MOST_KEYSTROKES = 15


def click(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def type_two_fields(page, first, second):
    page.keyboard.type(first)
    page.keyboard.press("Tab")
    page.keyboard.type(f"{second}\n")


def enter_by_keyboard(page, table, losers):
    """`losers` holds each game's losing side and its score. Returns the keystrokes used."""
    expect(page.locator("#table")).to_be_focused()
    page.keyboard.type(f"{table}\n")
    expect(page.locator("#id_g1_0")).to_be_focused()
    page.wait_for_load_state()
    keys = "".join(f"\n{score}\n" if side else f"{score}\n\n" for side, score in losers)
    page.keyboard.type(keys)
    expect(page.get_by_text(f"Tisch {table} gespeichert")).to_be_visible()
    return len(f"{table}\n{keys}")


def download(page, name):
    """Saves what a link leads to, even where Chromium would rather show it."""
    link = page.get_by_role("link", name=name).first
    link.evaluate("link => { link.download = '' }")
    with page.expect_download(timeout=60_000) as started:
        link.click()
    return io.BytesIO(started.value.path().read_bytes())


def test_an_evening_of_nine_teams(new_page):
    page, rng = new_page(), Random(9)
    page.goto(logins.password_path(logins.first_organiser()))
    expect(page.locator("#id_new_password1")).to_be_focused()
    type_two_fields(page, "schellen-sau", "schellen-sau")
    click(page, "Neues Turnier")
    page.get_by_label("Name des Turniers").fill("Dreikönigswatten")
    click(page, "Turnier anlegen")
    click(page, "Gleich zu den Teams")
    for number, name in enumerate(NAMES, 1):
        expect(page.get_by_role("combobox", name="Spieler 1")).to_be_focused()
        type_two_fields(page, f"Sepp {name}", f"Resi {name}")
        expect(page.get_by_text(f"Eingetragen: Nr. {number} ")).to_be_visible()
    click(page, "Weiter zur Auslosung")

    points = dict.fromkeys(range(1, 10), 0)
    for number in (1, 2, 3):
        click(page, "Mit Freilos auslosen" if number == 1 else f"Runde {number} auslosen")
        click(page, "Runde freigeben")
        click(page, "Ergebnisse eintragen")
        now = state.find("dreikoenigswatten")
        for match in now.matches_in(now.rounds[-1]):
            losers = (
                [(rng.randrange(2), rng.randint(2, 14)) for _ in range(3)] if match.table else [(1, 9)] * 2
            )
            if match.table:
                assert enter_by_keyboard(page, match.table, losers) <= MOST_KEYSTROKES
            for side, _ in losers:
                points[match.teams[1 - side].number] += 20
        click(page, "Nächster Schritt")

    page.get_by_role("navigation").get_by_role("link", name="Rangliste").click()
    page.wait_for_url("**/standings/")
    on_screen = [int(cell) for cell in page.locator("td.number").all_inner_texts()]
    assert [int(cell) for cell in page.locator("td.points").all_inner_texts()] == [
        points[n] for n in on_screen
    ]
    assert [points[n] for n in on_screen] == sorted(points.values(), reverse=True)
    sheet = openpyxl.load_workbook(download(page, "Excel")).worksheets[0]
    assert [(row[1], row[3]) for row in list(sheet.values)[1:10]] == [(n, points[n]) for n in on_screen]
    printed = pypdf.PdfReader(download(page, "Rangliste drucken")).pages[0].extract_text()
    assert sorted(on_screen, key=lambda n: printed.index(NAMES[n - 1])) == on_screen


def test_typing_both_scores_lands_in_the_right_games(desk_page):
    evening = Evening(4).draw()
    desk_page.goto(f"/desk/abend/results/{evening.match(table=1).key}/")
    expect(desk_page.locator("#id_g1_0")).to_be_focused()
    desk_page.keyboard.type("9\n15\n15\n7\n16\n3\n")
    expect(desk_page.get_by_text("gespeichert: 9:15, 15:7, 16:3.")).to_be_visible()


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "lot"])
def test_each_format_is_played_to_its_result_list_by_following_the_next_step(desk_page, format):
    page, rng = desk_page, Random(3)
    evening = Evening(4, format=format, rounds=2, games=1, finals=2 if format == "groups" else 0)
    scores = iter(rng.sample(range(2, 15), 13))
    while not prizes.are_settled(evening.state):
        if playing := evening.state.unsettled:
            page.goto("/desk/abend/results/")
            enter_by_keyboard(page, playing[0].table, [(1, next(scores))])
        else:
            page.goto("/desk/abend/")
            for tables in page.get_by_label("Wie viele Tische").all():
                tables.fill("2")
            with page.expect_navigation():
                page.locator(".next .primary").click()
            if evening.state.draft or page.url.endswith("/ties/"):
                with page.expect_navigation():
                    click(page, "Runde freigeben" if evening.state.draft else "Vom Programm auslosen")
    page.goto("/desk/abend/standings/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("endgültig")
    shown = page.locator(".sortable td.number").all_inner_texts()
    assert shown == [str(row.team.number) for row in standings(evening.state)]
