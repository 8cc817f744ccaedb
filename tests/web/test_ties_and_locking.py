"""Ties are put as they stand, and locking leaves nothing open unasked."""

from decimal import Decimal

import pytest
from django.urls import reverse

from tests.evening import Evening, renew
from watten_turnier.documents.prizes import prizes_listing
from watten_turnier.tournaments.actions import ceremony, prizes, teams, tickets
from watten_turnier.tournaments.queries.ties import open_ties
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db
AT = "/desk/abend/"


def played(evening, score):
    while not (evening.state.is_stage_drawn and not evening.state.unsettled):
        for match in evening.draw().state.unsettled:
            evening.enter(match, score(*(team.number for team in match.teams)))
    return evening


def test_a_tie_in_a_group_names_it_with_its_own_places_and_how_many_go_on(desk):
    evening = Evening(4, "tirol")
    beats = {(1, 2), (1, 3), (1, 4), (2, 3), (3, 4), (4, 2)}
    played(evening, lambda *pair: "15:9" if pair in beats else "9:15")
    page = desk.get(AT + "ties/").text
    assert all(text in page for text in ("Gruppe A", "Platz 2 bis 4", "Eines dieser Teams"))
    (tie,) = open_ties(evening.state)
    places = {f"{tie.key}-place{entrant.number}": entrant.team.number for entrant in tie.entrants}
    desk.post(AT + "ties/", {"tie": tie.key, f"{tie.key}-kind": "lot", **places})
    assert open_ties(evening.state) == []


def test_two_tickets_of_one_team_are_no_tie():
    evening = Evening(0, "josefi")
    evening.do(teams.add_teams, [TeamRow(("Ass",), tickets=2), TeamRow(("Ober",), tickets=2)])
    evening.do(tickets.close_sale)
    played(evening, lambda first, _: "11:5" if first == 1 else "5:11")
    assert [row.place for row in evening.standings] == [1, 2, 3, 3]
    assert open_ties(evening.state) == []


def test_locking_asks_about_a_prize_tie_and_hands_each_prize_out_once(desk):
    evening = played(Evening(4, rounds=1, games=1), lambda *_: "15:9")
    for place, money in ((1, 100), (2, 50)):
        evening.do(prizes.save, None, kind="place", place=place, tag="", money=Decimal(money), goods="")
    desk.post(AT + "ceremony/lock/", {"do": "lock"})
    assert not evening.state.tournament.locked
    assert 'name="share"' in desk.get(AT + "ceremony/").text
    desk.post(AT + "ceremony/lock/", {"do": "lock", "share": "on"})
    assert [row["money"] for row in prizes_listing(evening.state).records()] == [75, 75]


def test_locking_during_the_reveal_ends_it_and_shows_the_standings(desk):
    evening = Evening(4).play()
    evening.do(ceremony.start)
    assert "beendet die Siegerehrung" in desk.get(AT + "ceremony/").text
    desk.post(AT + "ceremony/lock/", {"do": "lock"})
    tournament = evening.state.tournament
    assert (tournament.locked, tournament.revealed, tournament.standings_held) == (True, None, False)


def test_the_ceremony_says_that_a_prize_is_shared(desk):
    evening = played(Evening(4, rounds=1, games=1), lambda *_: "15:9")
    evening.do(prizes.save, place=1, goods="Ein Schinken")
    desk.post(AT + "ceremony/lock/", {"do": "lock", "share": "on"})
    renew(evening.tournament, revealed=4)
    for address in (reverse("projector", args=["abend"]), AT + "ceremony/reveal/"):
        assert "Ein Schinken (geteilt" in " ".join(desk.get(address).text.split())
