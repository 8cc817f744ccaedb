"""Signing up by phone, from the guest's form to the desk's answer."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from tests.evening import BY, Evening, renew
from watten_turnier.accounts import logins
from watten_turnier.backups import contents, privacy
from watten_turnier.tournaments.actions import door, sign_ups, teams, tournaments
from watten_turnier.tournaments.models import LogEntry, Person, SignUp
from watten_turnier.tournaments.rows import TeamRow

from .previews import confirm

pytestmark = pytest.mark.django_db
FORM, DESK = "/t/abend/sign-up/", "/desk/abend/teams/sign-ups/"
PAIR = {"first": "Sepp Weli", "second": "Resi Haube", "club": "Trumpfing", "contact": "0171/4711"}


@pytest.fixture
def evening(organiser):
    evening = Evening(4)
    evening.do(tournaments.update, takes_sign_ups=True, cap=5)
    return evening


def send(phone=None, address="192.0.2.1", **fields):
    phone = phone or Client()
    phone.get(FORM)
    return phone.post(FORM, fields or PAIR, follow=True, REMOTE_ADDR=address)


def again(response):
    return response.client.get(response.wsgi_request.path).text


def answer(desk, verb, first="Sepp Weli"):
    return desk.post(DESK + "answer/", {verb: SignUp.objects.filter(first=first).last().uid}, follow=True)


def ticked(desk, first):
    page = desk.get(DESK + "crowd/", {"like": SignUp.objects.filter(first=first).last().uid}).text
    return re.findall(r'name="request" value="(.+?)" checked', page)


def undo(desk):
    desk.post(f"/desk/abend/log/{LogEntry.objects.exclude(way_back=None).last().pk}/undo/")


@pytest.mark.parametrize(
    "columns",
    [
        {},
        {"takes_sign_ups": True, "locked": True},
        {"takes_sign_ups": True, "date": timezone.localdate() - timedelta(days=2)},
    ],
)
def test_it_is_closed_unless_switched_on_and_ends_by_itself(client, columns):
    renew(Evening(2).tournament, **columns)
    page = send().text
    assert "geschlossen" in page
    assert "Probeabend" not in page
    assert FORM not in client.get("/").text
    assert not SignUp.objects.exists()


def test_a_request_becomes_a_team_with_one_click_and_can_be_undone(evening, desk):
    assert FORM in Client().get("/").text
    assert "Noch 1 Platz frei" in Client().get(FORM).text
    receipt = send()
    assert "Angekommen" in receipt.text
    assert receipt.wsgi_request.path in receipt.client.get(FORM).text
    assert len(evening.state.teams) == 4
    assert "1 Anmeldung per Handy wartet" in desk.get("/desk/abend/teams/").text

    answer(desk, "accept")
    team = evening.state.team(5)
    assert (*team.players, team.club, team.contact) == tuple(PAIR.values())
    assert "Startnummer 5" in again(receipt)
    assert "schon beantwortet" in answer(desk, "accept").text
    assert len(evening.state.teams) == 5

    undo(desk)
    assert len(evening.state.teams) == 4
    assert "Angekommen" in again(receipt)
    assert PAIR["contact"] in desk.get(DESK).text


def test_the_receipt_tells_of_a_refusal_the_waiting_list_and_a_removal(evening, desk):
    evening.add(TeamRow(("Max", "Belli")))
    assert "Warteliste" in Client().get(FORM).text
    receipt = send()
    answer(desk, "decline")
    assert "abgelehnt" in again(receipt)
    assert not SignUp.objects.get().contact
    undo(desk)
    answer(desk, "accept")
    assert "Du stehst auf der Warteliste" in again(receipt)
    evening.do(teams.remove_team, 6)
    assert "nicht mehr auf der Liste" in again(receipt)


def test_one_name_is_a_single_player_whose_receipt_follows_into_the_team(evening, desk):
    receipts = [send(first=name) for name in ("Sepp Weli", "Resi Haube")]
    for name in ("Sepp Weli", "Resi Haube"):
        answer(desk, "accept", name)
    assert all("sucht dir einen Partner" in again(receipt) for receipt in receipts)
    evening.do(door.pair_singles)
    assert all("Startnummer 5" in again(receipt) for receipt in receipts)


def test_in_zweierwatten_one_name_plays(evening, desk):
    renew(evening.tournament, team_size=1)
    send()
    answer(desk, "accept")
    assert (evening.state.team(5).players, evening.state.team(5).is_active) == (("Sepp Weli",), True)


def test_a_late_request_that_takes_a_bye_is_previewed(evening, desk):
    evening.add(TeamRow(("Max", "Belli")))
    evening.do(tournaments.update, cap=0)
    evening.draw()
    send()
    preview = answer(desk, "accept")
    assert 6 not in evening.state.teams
    confirm(desk, preview)
    assert evening.match(team=6).table


def test_the_same_names_from_one_phone_are_one_request(evening):
    first = send()
    second = send(first.client, first="resi  haube", second="Sepp Weli", contact="0171/0815")
    assert second.wsgi_request.path == first.wsgi_request.path
    assert list(SignUp.objects.values_list("club", "contact")) == [("Trumpfing", "0171/0815")]
    send(first.client, first="Max Spitz")
    assert SignUp.objects.count() == 2


def test_an_invited_team_that_signs_up_is_not_entered_twice(evening, desk):
    evening.do(teams.add_teams, [TeamRow(("Resi Haube", "Sepp Weli"))], invited=True)
    receipt = send()
    assert 'name="same"' in desk.get(DESK).text
    answer(desk, "same")
    assert len(evening.state.active_teams) == len(evening.state.teams) == 5
    assert "Startnummer 5" in again(receipt)


def test_namesakes_can_both_be_accepted(evening, desk):
    for _ in range(2):
        send()
        answer(desk, "accept")
    assert evening.state.team(5).players == evening.state.team(6).players


def test_nobody_sees_what_another_has_sent(evening, organiser):
    receipt = send()
    stranger = send(first="Sepp Weli", second="Resi Haube")
    assert stranger.wsgi_request.path != receipt.wsgi_request.path
    assert "Trumpfing" not in stranger.text + stranger.client.get(FORM).text
    assert "Weli" not in Client().get(FORM).text
    assert Client().get(f"{FORM}{SignUp.objects.first().uid}/").status_code == 404
    assert PAIR["contact"] not in receipt.text

    (helper := Client()).force_login(logins.add_helper(organiser, "kasse"))
    assert PAIR["contact"] not in helper.get(DESK).text
    assert answer(helper, "discard").status_code == 403
    assert PAIR["contact"] not in answer(helper, "accept").text
    assert 5 in evening.state.teams


def test_bad_input_is_explained_and_stays(evening):
    refused = send(first=" ", second="<b>Resi", club="x" * 101)
    assert set(refused.context["form"].errors) == {"first", "club"}
    assert "&lt;b&gt;Resi" in refused.text
    assert not SignUp.objects.exists()


def test_two_names_in_one_field_are_asked_about_and_a_gap_is_no_partner(evening):
    assert list(send(first="Sepp und Resi Weli").context["form"].errors) == ["second"]
    send(first="Weli, Sepp", second="suche noch")
    assert SignUp.objects.get().players == ("Weli, Sepp",)


def test_a_flood_is_bounded_and_a_hall_behind_one_address_is_not_shut_out(evening, desk):
    phone = Client()
    pages = [send(phone, first=f"Gast {n}").text for n in range(sign_ups.MOST_FROM_A_PHONE + 1)]
    assert ["Von diesem Handy" in page for page in pages[-2:]] == [False, True]

    def fill(count, network):
        SignUp.objects.bulk_create(
            SignUp(tournament=evening.tournament, first="Flut", network=network)
            for _ in range(count - SignUp.objects.count())
        )

    fill(512, network := SignUp.objects.first().network)
    assert "Angekommen" in send().text
    fill(sign_ups.MOST_FROM_A_NETWORK, network)
    assert "sehr viele" in send().text
    assert "Angekommen" in send(address="192.0.2.2", first="Von daheim").text
    assert f"Alle {sign_ups.MOST_FROM_A_NETWORK} von diesem Anschluss" in desk.get(DESK).text
    desk.post(DESK + "answer/", {"discard": "", "request": ticked(desk, "Flut")})
    assert [each.first for each in SignUp.objects.all()] == ["Von daheim"]
    fill(sign_ups.MOST, "elsewhere")
    assert "sehr viele" in send(address="192.0.2.3").text


def test_only_what_was_seen_and_left_ticked_is_discarded(evening, desk):
    send()
    receipt = send(first="Flut")
    _genuine, flood = ticked(desk, "Flut")
    send(first="Kam Danach")
    desk.post(DESK + "answer/", {"discard": "", "request": [flood]})
    assert [each.first for each in SignUp.objects.order_by("pk")] == ["Sepp Weli", "Kam Danach"]
    assert "noch einmal" in again(receipt)
    undo(desk)
    assert "Angekommen" in again(receipt)


def test_erasing_a_person_reaches_their_requests(evening, desk):
    send()
    answer(desk, "accept")
    send()
    send(first="Max Spitz")
    privacy.erase_person(Person.objects.get(name="Sepp Weli"), BY, "Sepp Weli")
    kept = str(contents.of_tournament(evening.tournament.pk))
    assert ["Weli" in kept, PAIR["contact"] in kept, "Max Spitz" in kept] == [False, False, True]
