"""The desk offers only what can be done, and calls each thing by the name that it has in the format."""

import re

import pytest
from django.urls import resolve

from tests.evening import Evening
from tests.site import ADDRESSES, Needs, Site
from watten_turnier.tournaments.actions import tickets, tournaments

pytestmark = pytest.mark.django_db
AT = "/desk/abend/"
TABS = ("", "teams/", "teams/1/", "draw/", "results/", "standings/", "print/", "more/")


def offered(response):
    """The names of the addresses that its links and buttons lead to."""
    urls = re.findall(r'(?:href|action)="(/(?:desk|club)/[^"?#]*)', response.text)
    return {resolve(url).url_name for url in urls}


def buttons(response):
    main = response.text.partition("<main")[2].partition("</main>")[0]
    return set(map(str.strip, re.findall(r"<button(?![^>]* disabled)[^>]*>([^<]+)", main)))


def open_tabs(response):
    tabs = response.text.partition('class="tabs"')[2].partition("</nav>")[0]
    return re.findall(r'aria-current="page">([^<]+)', tabs)


@pytest.mark.django_db(transaction=True)
def test_a_helper_is_offered_nothing_that_needs_the_organiser(client, organiser):
    site = Site(organiser)
    client.force_login(site.helper)
    found = set().union(*(offered(client.get(url)) for url in site.pages(client).values()))
    assert "accept" in found
    assert [name for name in found if ADDRESSES[name][0] is Needs.ORGANISER] == []


def test_a_locked_tournament_offers_no_change_but_to_reopen_it(desk):
    evening = Evening(6, rounds=1).play()
    evening.do(tournaments.set_locked, locked=True)
    pages = [desk.get(AT + path) for path in (*TABS, "teams/door/", f"results/{evening.match(table=1).key}/")]
    assert set().union(*map(buttons, pages)) - {"Suchen", "Öffnen", "PDF erstellen"} == {
        "Turnier wieder öffnen"
    }
    changes = {"edit-team", "team-import", "settings", "shape", "prizes", "logo", "result-import", "swap"}
    assert not set().union(*map(offered, pages)) & changes


def test_a_draw_is_offered_for_taking_back_only_until_its_first_result(desk):
    evening = Evening(6).draw()
    assert "Auslosung zurücknehmen" in buttons(desk.get(AT + "draw/"))
    evening.enter(evening.match(table=1), "15:9")
    assert "Auslosung zurücknehmen" not in buttons(desk.get(AT + "draw/"))


@pytest.mark.parametrize(
    ("path", "tab"),
    [
        ("", "Übersicht"),
        ("teams/1/", "Teams"),
        ("standings/bracket/", "Rangliste"),
        ("prizes/", "Einstellungen"),
        ("more/delete/", "Einstellungen"),
        ("log/", "Einstellungen"),
        ("ties/", "Rangliste"),
        ("cash/", "Teams"),
        ("hall/", "Saal"),
    ],
)
def test_exactly_one_tab_is_open(desk, path, tab):
    Evening(2)
    assert open_tabs(desk.get(AT + path)) == [tab]


def test_the_last_rounds_of_a_knockout_go_by_their_names(desk):
    evening = Evening(10, rounds=1, finals=6).play(until=1)
    assert "Finalrunde auslosen" in buttons(desk.get(AT))
    evening.play(until=2)
    assert "Halbfinale auslosen" in buttons(desk.get(AT))
    assert re.search(r"<h1>\s*Viertelfinale", desk.get(AT + "draw/").text)
    final, third = evening.play(until=3).draw().matches(4)
    assert "Finale, Tisch 1" in desk.get(f"{AT}results/{final.key}/").text
    assert "Um Platz 3, Tisch 2" in desk.get(f"{AT}results/{third.key}/").text


def test_tickets_have_levels_and_no_rounds(desk):
    evening = Evening(8, rules="josefi").draw()
    for path in ("", "draw/", "teams/1/", "results/?round=1", f"results/{evening.match(table=1).key}/"):
        text = desk.get(AT + path).text
        assert "Stufe" in text
        assert not re.search(r">\s*Runde\b", text), path


def test_nobody_leads_before_a_game_counts(desk):
    evening = Evening(6).draw()
    match = evening.match(table=1)
    evening.enter(match, "15:9", "15:9", "15:9")
    leaders = desk.get(AT).context["leaders"]
    assert [row.team.number for row in leaders] == [match.teams[0].number]


def test_with_tickets_a_result_tells_the_desk_whom_to_call(desk):
    evening = Evening(4, rules="josefi")
    evening.do(tickets.close_sale)
    first, second = evening.draw().matches()
    evening.enter(first, "11:5")
    page = desk.post(f"{AT}results/{second.key}/", {"g1_0": 11, "g1_1": 5, "seen": 0}, follow=True)
    (final,) = evening.state.unsettled
    assert f"Jetzt an Tisch {final.table}: Nr. {final.teams[0].number} " in page.text
