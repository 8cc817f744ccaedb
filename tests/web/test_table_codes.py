"""Getting in, and the poll."""

import pytest
from django.test import Client, RequestFactory

from tests.evening import Evening
from tests.phones import Phone, text_of
from watten_turnier.tournaments.actions import door, results, tournaments
from watten_turnier.tournaments.codes import as_printed
from watten_turnier.tournaments.models import Team, Tournament
from watten_turnier.web.table import guesses

WIN = ("15:9", "15:7", "4:15")


@pytest.fixture
def evening(db):
    return Evening(6).draw()


@pytest.fixture(autouse=True)
def _no_wrong_tries_yet():
    guesses._wrong_codes.cache_clear()
    yield
    guesses._wrong_codes.cache_clear()


def wrong_tries():
    return len(guesses._of(RequestFactory().get("/")))


def guess(client, times):
    return [client.get(f"/c/WR0NG{number:03}").status_code for number in range(times)]


def test_a_code_may_be_typed_as_it_was_heard(evening, client):
    Team.objects.filter(number=1).update(code="AB01CD1Z")
    Tournament.objects.update(revision="other", layout="other")
    for url in ("/code/?code=abOl-cdIz+", "/c/ab01cd1z"):
        response = client.get(url, follow=True)
        assert response.redirect_chain == [("/c/AB01CD1Z", 302)]
        assert "Eichel 1 / Schelle 1" in text_of(response)


@pytest.mark.parametrize("typed", ["", "ABC", "<b>Ä</b>", "A" * 500, "ABCD/EFG"])
def test_what_cannot_be_a_code_is_explained_and_is_no_wrong_try(evening, client, typed):
    response = client.get("/code/", {"code": typed})
    assert "Ein Code hat 8" in text_of(response)
    assert "<b>" not in response.text
    assert wrong_tries() == 0


def test_a_right_code_gets_in_whatever_the_rest_of_the_hall_has_mistyped(evening, client):
    assert guess(client, 500) == [404] * 500
    newcomer = Phone(evening.state.teams[2])
    assert [newcomer.get().status_code, newcomer.poll().status_code] == [200, 200]


def test_a_forgotten_page_that_asks_for_a_dead_code_counts_once(evening, client):
    for _ in range(3):
        client.get("/c/WR0NG000/news")
    assert wrong_tries() == 1


@pytest.mark.parametrize(
    ("guesser", "next_try", "status"),
    [
        ("2001:db8::1", "2001:db8::2", 429),
        ("2001:db8::1", "2001:db8:1::1", 404),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", 404),
    ],
)
def test_a_guesser_gains_nothing_from_its_many_ipv6_addresses(
    evening, monkeypatch, guesser, next_try, status
):
    monkeypatch.setattr(guesses, "MOST", 1)
    guess(Client(REMOTE_ADDR=guesser), 1)
    assert guess(Client(REMOTE_ADDR=next_try), 1) == [status]


def test_guessing_holds_up_only_newcomers_at_that_address(evening, monkeypatch):
    monkeypatch.setattr(guesses, "MOST", 5)
    teams = evening.state.teams
    inside, newcomer, neighbour = Phone(teams[1]), Phone(teams[2]), Phone(teams[2], "127.0.0.2")
    inside.get()
    assert guess(inside.client, guesses.MOST + 1) == [404] * guesses.MOST + [429]
    assert [newcomer.get().status_code, newcomer.poll().status_code] == [429, 429]
    assert [inside.get().status_code, inside.poll().status_code, neighbour.get().status_code] == [200] * 3
    assert inside.report(evening.match(team=1), *WIN).status_code == 200


def test_the_pass_for_one_code_is_no_pass_for_guessing(evening):
    phone = Phone(evening.state.teams[1])
    assert phone.get().cookies["pass"]["path"] == phone.url
    guess(phone.client, 2)  # the test client sends its cookies to every path
    assert wrong_tries() == 2


def test_a_replaced_code_stops_at_once_and_its_phone_is_no_guesser(evening):
    match = evening.match(team=1)
    card, sheet = Phone(evening.state.teams[1]), Phone(match)
    assert card.get().status_code == sheet.get().status_code == 200
    evening.do(door.replace_team_code, 1)
    evening.do(door.replace_sheet_code, match.id)
    for phone in (card, sheet):
        assert "gilt nicht mehr" in phone.text
        assert phone.poll().status_code == phone.report(match, *WIN).status_code == 404
    assert not evening.state.has_results
    assert wrong_tries() == 0
    assert "Tisch" in Phone(evening.state.teams[1]).text


def test_a_deleted_tournaments_codes_open_nothing(evening):
    phone = Phone(evening.state.teams[1])
    phone.get()
    evening.do(tournaments.delete, "Probeabend")
    assert phone.get().status_code == 404


def test_a_page_gives_away_no_other_code_and_keeps_its_own_from_other_sites_and_caches(evening):
    match = evening.match(table=1)
    state = evening.state
    codes = {each.code for each in (*state.teams.values(), *state.matches.values())}
    for own in (match, match.teams[0]):
        phone = Phone(own)
        for response in (phone.get(), phone.get(X_Requested_With="fetch"), phone.poll()):
            assert "private" in response["Cache-Control"]
            assert response["Referrer-Policy"] == "same-origin"
            assert not [c for c in codes - {own.code} if c in response.text or as_printed(c) in response.text]


def test_only_a_page_that_a_script_keeps_fresh_may_come_from_the_phones_cache(evening):
    phone = Phone(evening.state.teams[1])
    assert "no-cache" in phone.get()["Cache-Control"]
    kept = phone.get(X_Requested_With="fetch", If_None_Match=phone.get()["ETag"])
    assert (kept.status_code, kept["Cache-Control"]) == (304, "private, max-age=43200")


def test_an_idle_poll_is_one_query_even_with_a_login(evening, desk, django_assert_num_queries):
    phone = Phone(evening.state.teams[1])
    phone.client = desk
    etag = phone.poll()["ETag"]
    with django_assert_num_queries(1):
        assert phone.poll(etag).status_code == 304


def test_other_tables_move_the_place_but_not_the_page(evening):
    own, other = evening.match(table=1), evening.match(table=2)
    evening.enter(own, *WIN)
    phone = Phone(own.teams[0])
    before = phone.poll().json()
    evening.enter(other, "15:0", "15:0", "15:0")
    evening.do(results.call_referee, evening.match(table=3).id)
    assert before["place"] == "Platz 1, Punkte: 40"
    assert phone.poll().json() == {**before, "place": "Platz 2, Punkte: 40"}


def test_whatever_the_page_shows_moves_its_version(evening):
    match = evening.match(team=1)
    phone = Phone(evening.state.teams[1])
    changes = [
        lambda: None,
        lambda: evening.do(results.call_referee, match.id),
        lambda: evening.enter(match, *WIN),
        lambda: evening.do(tournaments.update, announcement="Brotzeit"),
        lambda: evening.play(until=1).draw(),
        lambda: phone.client.get("/language/en/"),
    ]
    versions = {(change(), phone.poll().json()["version"])[1] for change in changes}
    assert len(versions) == len(changes)


def test_polls_lag_behind_neither_results_nor_held_standings(evening):
    match = evening.match(team=1)
    evening.enter(match, *WIN)
    phone = Phone(evening.state.teams[1])
    etag = phone.poll()["ETag"]
    evening.enter(match, "0:15", "0:15", "0:15")
    assert phone.poll(etag).status_code == 200
    evening.do(tournaments.update, standings_held=True)
    assert "geheim" in phone.poll(etag).json()["place"]


def test_a_phone_needs_no_cookies(evening):
    url = f"/c/{evening.state.teams[1].code}"
    assert [Client().get(url + end).status_code for end in ("", "/news")] == [200, 200]
