"""What a helper gets to see, found by following every link, and what a helper can change."""

import re
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
from django.test import Client

from tests.evening import Evening, renew
from tests.site import CONTACT
from tests.web.previews import button, confirm, hidden_fields
from watten_turnier.accounts import logins
from watten_turnier.documents import DOCUMENTS
from watten_turnier.tournaments.actions import ceremony, draws, rulings, teams, tournaments
from watten_turnier.tournaments.models import Team
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db
AT = "/desk/abend/"
PRINTED_BY_HELPERS = {"reprint", "pairings", "seats", "sheets", "blank-sheets", "cards", "teams-template"}
# What differs from one request to the next.
TOKENS = re.compile(r'(name="(csrfmiddlewaretoken|token|once)"\s+value|data-etag)="[^"]*"')


@pytest.fixture
def helper(organiser):
    client = Client()
    client.force_login(logins.add_helper(organiser, "kasse"))
    return client


def evening_of(count=4, **shape):
    evening = Evening(0, **shape)
    names = ((f"Eichel {n}", f"Schelle {n}") for n in range(1, count + 1))
    evening.add(*(TeamRow(pair, club="Au", contact=CONTACT, tags=("Damen",)) for pair in names))
    return evening


def in_sight(client):
    """Address to text of all that links lead to, but for PDFs their pages. No link may be a forbidden one."""
    found, waiting = {}, [AT]
    while waiting:
        if (url := waiting.pop()) in found or not url.startswith(AT):
            continue
        response = client.get(url.replace(".pdf", ".html"), follow=True)
        assert response.status_code == 200, url
        found[url] = " ".join(TOKENS.sub("", response.text).split()) if ".xlsx" not in url else ""
        links = (urljoin(url, unescape(link)) for link in re.findall(r'href="([^"]+)"', found[url]))
        waiting += [link for link in links if "sort=" not in urlsplit(link).query]
    return found


def test_a_helper_prints_what_a_round_and_the_door_need(helper):
    evening_of().play(until=1).draw()
    for name, document in DOCUMENTS.items():
        for kind in set(document.kinds) - {"pdf"}:
            status = helper.get(f"{AT}print/{name}.{kind}").status_code
            assert status == (200 if name in PRINTED_BY_HELPERS else 403), name
    assert "Siegerehrung" not in helper.get(AT + "print/").text


def test_a_draft_is_refused_and_the_draw_tab_shows_the_last_published_round(helper):
    evening = evening_of()
    evening.do(draws.draw, seed=1)
    assert "Eichel" not in helper.get(AT + "draw/").text
    evening.do(draws.publish, 1)
    evening.play(until=1).do(draws.draw, seed=1)
    assert helper.get(AT + "draw/").context["round"].number == 1
    for page in ("draw/2/", "draw/2/replay/"):
        assert helper.get(AT + page).status_code == 403
    assert "Eichel" not in helper.get(AT + "print/pairings.html?round=2").text


def test_held_standings_are_refused_until_they_are_released(helper):
    evening = evening_of(format="knockout").play()
    for held, status in ((True, 403), (False, 200)):
        evening.do(tournaments.update, standings_held=held)
        for page in ("standings/", "standings/bracket/"):
            assert helper.get(AT + page).status_code == status


@pytest.mark.parametrize("format", ["lot", "knockout"])
def test_no_link_leads_a_helper_to_a_phone_number_or_a_closed_door(helper, format):
    evening = evening_of(format=format)
    for _ in ("before the draw", "at the end"):
        pages = in_sight(helper)
        assert {AT + "teams/door/", AT + "teams/1/edit/"} <= pages.keys()
        assert not [url for url, text in pages.items() if CONTACT in text.replace("\\/", "/")]
        evening.play()


def test_a_helper_sees_the_same_whatever_the_draft_says(helper):
    evening, seen, drafts = evening_of(6).play(until=1), [], []
    for seed in (1, 2):
        evening.do(draws.draw, seed=seed)
        seen.append(in_sight(helper))
        drafts.append(evening.pairs(2))
        evening.do(draws.take_back, 2)
    assert drafts[0] != drafts[1]
    assert seen[0] == seen[1]


def test_a_helper_sees_the_same_whatever_held_standings_say(helper):
    evening = evening_of(rounds=1).play()
    evening.do(tournaments.update, standings_held=True)
    before, winner = in_sight(helper), evening.standings[0].team.number
    evening.do(rulings.deduct, winner, 100, "Spicken")
    assert evening.standings[0].team.number != winner
    assert in_sight(helper) == before


def test_a_reprint_is_no_way_to_the_standings(helper):
    evening_of(rounds=1).play()
    assert helper.get(AT + "print/reprint.html?parts=teams,standings").status_code == 403
    saved = helper.post(AT + "teams/1/edit/", {"first": "Resi", "second": "Sepp"}, follow=True)
    assert helper.get(button(saved, "Neu drucken").replace(".pdf", ".html")).status_code == 200


def test_editing_changes_the_names_and_nothing_else(helper):
    evening = evening_of(rules="josefi")
    before = evening.state.teams[1]
    page = helper.get(AT + "teams/1/edit/")
    assert [field.name for field in page.context["form"].visible_fields()] == ["first", "second", "name"]
    names = {"first": "Resi", "second": "Sepp", "name": "Die Gspannten"}
    others = {"number": 9, "tickets": 5, "pinned_table": 2, "stand_in": "on", "club": "Berg", "contact": "1"}
    helper.post(AT + "teams/1/edit/", {**hidden_fields(page), **names, **others, "tags": "Jugend"})
    team = evening.state.teams[1]
    assert (team.players, team.name, evening.state.tickets[team]) == (("Resi", "Sepp"), "Die Gspannten", 1)
    for kept in ("pinned_table", "stand_in", "club", "contact", "tags"):
        assert getattr(team, kept) == getattr(before, kept), kept


def test_a_clash_with_somebody_elses_correction_shows_no_phone_number(helper):
    evening = evening_of()
    opened = hidden_fields(helper.get(AT + "teams/1/edit/"))
    evening.do(teams.edit_team, 1, TeamRow(("Resi", "Schelle 1"), contact=CONTACT))
    clash = helper.post(AT + "teams/1/edit/", {**opened, "first": "Rosi", "second": "Schelle 1"})
    assert "first" in clash.context["form"].errors
    assert CONTACT not in clash.text


def test_a_helper_adds_teams_but_no_stand_in(helper):
    evening = evening_of(2)
    assert "stand_in" not in helper.get(AT + "teams/").text
    helper.post(AT + "teams/", {"first": "Resi", "second": "Sepp", "contact": "0171", "stand_in": "on"})
    assert (evening.state.teams[3].contact, evening.state.teams[3].stand_in) == ("0171", False)
    listed = {"text": "Spieler 1;Spieler 2;Springer\nVroni;Hias;ja"}
    listed["store"] = helper.post(AT + "teams/import/", listed).context["grid"].plan
    assert "nur die Turnierleitung" in helper.post(AT + "teams/import/", listed).text
    assert len(evening.state.teams) == 3


@pytest.mark.parametrize(
    ("status", "cap", "may"),
    [("absent", 3, True), ("waiting", 4, True), ("waiting", 3, False), ("withdrawn", 0, False)],
)
def test_a_helper_overrules_neither_a_withdrawal_nor_the_cap(helper, status, cap, may):
    evening = evening_of()
    Team.objects.filter(number=4).update(status=status)
    renew(evening.tournament, cap=cap, check_in=True)
    assert ("/admit/" in helper.get(AT + "teams/4/").text) == may
    assert helper.post(AT + "teams/4/admit/").status_code == (302 if may else 403)
    helper.post(AT + "teams/door/tick/", {"present": evening.state.teams[4].uid})
    assert evening.state.teams[4].is_active == may


def turn_round(client, evening, match):
    """Types the scores of a finished match in the other columns, and confirms whatever is asked."""
    url = client.get(f"{AT}results/?round={match.round.number}&table={match.table}").url
    typed = {f"g{n}_{1 - side}": game.score[side] for n, game in enumerate(match.games, 1) for side in (0, 1)}
    answer = client.post(url, {**hidden_fields(client.get(url)), **typed}, follow=True)
    answer = confirm(client, answer) if "plan" in answer.context else answer
    return answer, evening.state.matches[match.id].games != match.games


def test_a_helper_corrects_a_result_while_nothing_is_built_on_it(helper):
    evening = evening_of().play(until=1).draw()
    assert turn_round(helper, evening, evening.match(table=1))[1]


def with_prizes_won():
    return evening_of(2, rounds=1).play()


def with_the_final_drawn():
    return evening_of(format="knockout").play(until=1).draw()


def in_the_ceremony():
    evening = evening_of(2, rounds=3).play()
    evening.do(ceremony.start)
    return evening


@pytest.mark.parametrize("make", [with_prizes_won, with_the_final_drawn, in_the_ceremony])
def test_a_correction_that_moves_a_prize_or_another_table_is_the_organisers(helper, desk, make):
    evening = make()
    match = evening.match(table=1)
    answer, is_changed = turn_round(helper, evening, match)
    assert not is_changed
    assert "nur noch die Turnierleitung" in answer.text
    assert turn_round(desk, evening, match)[1]
