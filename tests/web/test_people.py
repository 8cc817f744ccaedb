import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.documents.reading import need_pango, pages_of, text_of
from tests.evening import BY, Evening
from tests.web.filling import submit
from watten_turnier.accounts import logins
from watten_turnier.tournaments import state
from watten_turnier.tournaments.actions import series, tournaments
from watten_turnier.tournaments.models import Person, Series, Tournament
from watten_turnier.tournaments.rows import TeamRow


@pytest.fixture
def hubers(organiser):
    rows = (("Resi Gras", "Au"), ("Max Weli", "Moos"))
    return Evening(0, slug="frueher").add(
        *(TeamRow(("Josef Hüber", partner), club=club, contact="0171", note="0160") for partner, club in rows)
    )


def test_a_helper_picks_between_namesakes_and_sees_no_contact_or_note(client, organiser, hubers):
    Person.objects.update(contact="0171")
    client.force_login(logins.add_helper(organiser, "kasse"))
    found = client.get(reverse("suggest-people"), {"q": "huber jo"}).json()["found"]
    assert found == [
        {"id": hubers[0].people[0], "name": "Josef Hüber", "hint": "Au · zuletzt mit Resi Gras"},
        {"id": hubers[1].people[0], "name": "Josef Hüber", "hint": "Moos · zuletzt mit Max Weli"},
    ]
    evening = Evening(0)
    sent = {"first": "Josef Hüber", "second": "Neu Dabei", "first_person": found[1]["id"]}
    client.post("/desk/abend/teams/", sent)
    assert evening.state.team(1).people[0] == found[1]["id"]
    assert "schon bei Nr. 1" in client.post("/desk/abend/teams/", sent | {"second": "Noch Wer"}).text
    for address in ("teams/", "teams/1/", "teams/1/edit/", "teams/door/"):
        assert "0160" not in client.get(f"/desk/frueher/{address}").text


def test_another_organiser_is_offered_nobody(client, hubers):
    client.force_login(neighbour := logins.add_organiser("nachbar"))
    for name in ("suggest-people", "suggest-clubs"):
        assert client.get(reverse(name), {"q": "o"}).json() == {"found": []}
    assert "Hüber" not in client.get(reverse("people")).text
    own = Evening(1, owner=neighbour).state.team(1).people[0]
    assert client.post(reverse("merge-people", args=[own, hubers[0].people[0]])).status_code == 404


def test_an_edit_keeps_the_note_and_asks_about_a_name_that_is_entered(desk, hubers):
    page = submit(desk, desk.get("/desk/frueher/teams/1/edit/"), {"second": "Max Weli"})
    assert "Max Weli ist schon bei Nr. 2" in page.text
    submit(desk, page, {"namesake": "on"})
    team = state.find("frueher").team(1)
    assert (team.players[1], team.note, team.people[0]) == ("Max Weli", "0160", hubers[0].people[0])


def test_a_person_shows_their_places_and_the_list_its_winners(desk):
    winner = Evening(4).play().standings[0].team
    assert "<b>1</b> / 4" in desk.get(reverse("person", args=[winner.people[0]])).text
    assert f"<b>{winner.label}</b>" in desk.get("/desk/").text


def test_invited_teams_are_ticked_off(desk):
    copy = tournaments.copy(Evening(3).state, BY, with_teams=True, name="neu")
    first, second, _third = state.current(copy).teams.values()
    desk.post("/desk/neu/teams/invited/", {"team": first.uid})
    desk.post("/desk/neu/teams/invited/", {"team": [first.uid, second.uid], "declined": ""})
    assert {n: team.status for n, team in state.current(copy).teams.items()} == {1: "playing", 3: "invited"}


def test_no_page_needs_more_queries_as_evenings_and_people_grow(desk, organiser):
    one, counts = Series(owner=organiser, name="Winter"), []
    for slug, size in (("a", 2), ("b", 4), ("c", 8)):
        person = Evening(size, slug=slug, rounds=1).play().state.team(1).people[0]
        series.save(one, list(Tournament.objects.all()), BY)
        addresses = [
            reverse(name) for name in ("tournaments", "people", "clubs", "series-list", "new-series")
        ]
        addresses += [reverse("person", args=[person]), reverse("series", args=[one.uid])]
        desk.get(addresses[0])
        with CaptureQueriesContext(connection) as queries:
            assert {desk.get(address).status_code for address in addresses} == {200}
        counts.append(len(queries))
    assert len(set(counts)) == 1


def test_a_series_prints(desk, organiser):
    need_pango()
    one = Series(owner=organiser, name="Winterrunde", best=1)
    series.save(one, [Evening(2, slug=slug, rounds=1).play().tournament for slug in "ab"], BY)
    (page,) = pages_of(desk.get(reverse("series-download", args=[one.uid, "pdf"])).content)
    assert all(word in text_of(page) for word in ("Winterrunde", "Eichel 1", "Streichergebnisse"))


def test_a_name_that_begins_so_is_offered_first(desk):
    Evening(0).add(TeamRow(("Anna Obermaier", "Zenzi Maier")))
    found = desk.get(reverse("suggest-people"), {"q": "maier"}).json()["found"]
    assert [one["name"] for one in found] == ["Zenzi Maier", "Anna Obermaier"]


def test_sending_to_the_final_again_makes_no_second_final(desk, organiser):
    one = Series(owner=organiser, name="Winter")
    series.save(one, [Evening(4).play().tournament], BY)
    for count in (1, 2):
        submit(desk, desk.get(reverse("series-final", args=[one.uid])), {"count": count})
    assert (Tournament.objects.count(), len(state.find("winter-finale").teams)) == (2, 2)
