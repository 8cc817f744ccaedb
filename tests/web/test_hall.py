import gzip
import io
import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from openpyxl import load_workbook

from tests.evening import Evening, games
from watten_turnier.core.results import Source
from watten_turnier.documents import pdf
from watten_turnier.tournaments.actions import draws, results, tournaments
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db
PAGES = ["/t/abend/", "/t/abend/standings/", "/t/abend/rules/", "/t/abend/projector/"]


def text(url):
    response = Client().get(url)
    assert response.status_code == 200
    return response.text


def listed(url):
    return [int(number) for number in re.findall(r'class="start-number">(\d+)<', text(url))]


def test_the_front_door_is_friendly_before_play_and_names_no_tournament():
    Evening().do(draws.draw)
    page = text("/")
    assert "noch nicht angefangen" in page
    assert Client().get("/", headers={"if-none-match": Client().get("/")["ETag"]}).status_code == 304
    assert "Probeabend" not in page
    assert all(f'href="{url}' in page for url in ("/slate/", "/cards/", "/desk/"))


def test_the_front_door_leads_to_tonights_tournament_even_after_midnight_and_after_the_end(client):
    old, tonight = Evening(slug="alt").draw(), Evening().draw()
    old.do(tournaments.update, date=timezone.localdate() - timedelta(days=365))
    tonight.do(tournaments.update, date=timezone.localdate() - timedelta(days=1))
    assert client.get("/").url == "/t/abend/"
    tonight.play().do(tournaments.set_locked, locked=True)
    assert client.get("/").url == "/t/abend/"


def test_the_front_door_lists_tournaments_that_run_side_by_side_or_are_long_over():
    evenings = [Evening(4, slug=slug).draw() for slug in ("eins", "zwei")]
    assert re.findall(r'href="/t/(\w+)/"', text("/")) == ["zwei", "eins"]
    evenings[1].do(tournaments.delete, "Probeabend")
    evenings[0].play().do(tournaments.update, date="2020-01-06")
    assert re.findall(r'href="/t/(\w+)/"', text("/")) == ["eins"]


def test_guests_learn_nothing_before_the_first_round_is_published(client):
    Evening().do(draws.draw)
    for url in PAGES:
        assert "Eichel 1" not in text(url)
        assert ("Probeabend" in text(url)) == ("projector" in url)
    assert client.get("/t/abend/standings.xlsx").status_code == 404
    assert client.get("/t/anderswo/").status_code == 404


def test_a_draft_stays_hidden():
    evening = Evening(8, format="knockout").play(until=1)
    before = [text(url) for url in [*PAGES, "/t/abend/?round=2"]]
    evening.do(draws.draw)
    after = [text(url) for url in [*PAGES, "/t/abend/?round=2"]]
    assert [re.sub("data-etag=.*", "", page) for page in after] == [
        re.sub("data-etag=.*", "", p) for p in before
    ]


def test_guests_never_see_contacts_codes_or_the_waiting_list(client):
    evening = Evening(3)
    evening.do(tournaments.update, cap=4, fee="17.77")
    evening.add(TeamRow(("Resi", "Sepp"), contact="0171 555"), TeamRow(("Wartet", "Noch")))
    state = evening.play(until=1).state
    book = load_workbook(io.BytesIO(client.get("/t/abend/standings.xlsx").content))
    seen = " ".join([*map(text, PAGES), *(str(row) for sheet in book for row in sheet.values)])
    assert "Resi / Sepp" in seen
    codes = [each.code for each in (*state.teams.values(), *state.matches.values())]
    assert [secret for secret in ("0171 555", "17,77", "Wartet", *codes) if secret in seen] == []


def test_names_and_announcements_stay_text():
    evening = Evening(1, format="knockout")
    evening.add(TeamRow(("<b>fett", "%s {x} <b>fett")))
    evening.draw().do(tournaments.update, announcement="<b>fett")
    for url in [*PAGES, "/t/abend/?q=<b>fett"]:
        assert "&lt;b&gt;fett" in text(url)
        assert "<b>fett" not in text(url)


@pytest.mark.parametrize(("query", "team"), [("kovacic", 13), ("GRÖSSL  resi", 13), ("1", 1), ("07", 7)])
def test_the_search_finds_a_name_without_its_accents_or_an_exact_number(query, team):
    evening = Evening(12)
    evening.add(TeamRow(("Resi Größl", "Ivo Kovačič")), TeamRow(("Sepp", "Resi")))
    match = evening.draw().match(team=team)
    assert listed(f"/t/abend/?q={query}") == [each.number for each in match.teams]


def test_a_search_without_a_hit_says_so():
    Evening().draw()
    assert "Zu „Weli“ passt hier kein Team" in text("/t/abend/?q=Weli")


def test_pairings_show_the_round_being_played_or_the_one_asked_for():
    evening = Evening(7).play(until=1).draw().draw()
    for url, number in {"": 2, "?round=1": 1, "?round=3": 3, "?round=x": 2}.items():
        assert listed(f"/t/abend/{url}") == [n for pair in evening.pairs(number).values() for n in pair]


def test_pairings_and_projector_name_the_winner_of_a_provisional_report():
    evening = Evening(4, games=1).draw()
    match = evening.match(table=1)
    evening.do(results.report, match.id, Source.SHEET, games("9:15"), seen=0, token="a")
    for url in ("/t/abend/", "/t/abend/projector/"):
        assert re.findall(r'class="won">\s*<span class="start-number">(\d+)', text(url)) == [
            str(match.teams[1].number)
        ]
        assert "vorläufig" in text(url)


@pytest.mark.parametrize("shape", [{}, {"format": "groups"}, {"format": "knockout"}, {"rules": "josefi"}])
def test_held_back_standings_hide_the_results_they_follow_from(client, shape):
    evening = Evening(8, **shape).play(until=1)
    revealing = ('class="won"', "<i>", 'class="points', 'class="place', 'class="bracket"', "standings.pdf")
    urls = [*PAGES, "/t/abend/?round=1"]

    def giveaways():
        pages = "".join(map(text, urls))
        return {mark for mark in revealing if mark in pages}

    assert len(giveaways()) >= 5
    evening.do(tournaments.update, standings_held=True)
    assert giveaways() == set()
    assert [client.get(f"/t/abend/standings.{kind}").status_code for kind in ("pdf", "xlsx")] == [403, 403]
    evening.do(tournaments.update, standings_held=False)
    assert len(giveaways()) >= 5


def test_standings_show_the_groups_and_the_bracket():
    Evening(12, "tirol").play()
    assert re.findall("<h2>(.*?)</h2>", text("/t/abend/standings/")) == [
        "Turnierbaum",
        "Alle Teams",
        "Gruppe A",
        "Gruppe B",
    ]


@pytest.mark.parametrize("url", PAGES)
def test_an_unchanged_page_costs_one_query_and_no_session(desk, url, django_assert_num_queries):
    evening = Evening().draw()
    first = desk.get(url, headers={"accept-encoding": "gzip"})
    assert gzip.decompress(first.content).decode() == text(url)
    assert not first.cookies
    with django_assert_num_queries(1):
        assert not desk.get(url).templates
    ask = {"if-none-match": first["ETag"]}
    assert desk.get(url, headers=ask).status_code == 304
    desk.cookies["django_language"] = "en"
    assert '<html lang="en">' in desk.get(url, headers=ask).text
    del desk.cookies["django_language"]
    evening.enter(evening.match(table=1), "15:9")
    assert desk.get(url, headers=ask).status_code == 200


def test_queries_do_not_grow_with_the_field(client):
    counts = []
    for size in (4, 60):
        Evening(size, slug=f"mit{size}").play(until=1).draw()
        with CaptureQueriesContext(connection) as queries:
            for url in PAGES:
                client.get(url.replace("abend", f"mit{size}"))
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_pdf_is_made_once_for_all_guests(client, monkeypatch):
    made = []
    monkeypatch.setattr(pdf, "convert", lambda html: made.append(html) or b"%PDF")
    Evening().play(until=1)
    assert [client.get("/t/abend/standings.pdf").content for _ in range(2)] == [b"%PDF"] * 2
    assert len(made) == 1
    assert "Eichel 1" in made[0]
