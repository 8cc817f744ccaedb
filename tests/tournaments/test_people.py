from decimal import Decimal

import pytest

from tests.evening import BY, Evening, do, refusal
from watten_turnier.accounts import logins
from watten_turnier.tournaments import state
from watten_turnier.tournaments.actions import (
    door,
    invitations,
    late_changes,
    register,
    teams,
    tournaments,
    undo,
)
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.actions.team_lists import import_teams
from watten_turnier.tournaments.models import Club, Person, Player
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.queries.careers import appearances
from watten_turnier.tournaments.queries.people import people_found
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db

HUBER_IN_AU = TeamRow(("Josef Huber", "Resi Gras"), club="Au")
HUBER_IN_MOOS = TeamRow(("Josef Huber", "Max Weli"), club="Moos")


def evening_of(slug, *rows, **options):
    evening = Evening(0, slug=slug, **options)
    evening.add(*rows)
    return evening


def person(evening, number=1, at=0):
    return Person.objects.get(pk=evening.state.team(number).people[at])


def names(evening, query=""):
    return [one.name for one in people_found(evening.tournament.owner_id, query)]


def code(action, *args, **kwargs):
    return refusal(action, *args, **kwargs).reasons[0].code


def undoable(evening, action, *args):
    with changing(evening.tournament, BY, undoable=True) as change:
        action(change, *args)
    return change.entries[0].pk


def test_a_name_is_one_person_in_any_order_and_stays_as_written():
    first = evening_of("eins", TeamRow(("Quirin Föhrl", "Resi Gras"), club="Au"))
    second = evening_of("zwei", TeamRow(("FOEHRL, Quirin", "Max Weli"), club="au"))
    assert person(first) == person(second)
    assert second.state.team(1).players[0] == "FOEHRL, Quirin"
    assert names(first, "fohrl qui") == ["Quirin Föhrl"]
    assert [club.name for club in Club.objects.all()] == ["Au"]


def test_each_organiser_has_a_register_of_their_own():
    own = evening_of("eins", HUBER_IN_AU)
    picked = TeamRow(HUBER_IN_AU.players, people=own.state.team(1).people)
    other = evening_of("zwei", picked, owner=logins.add_organiser("nachbar"))
    assert person(own) != person(other)
    assert names(other) == ["Josef Huber", "Resi Gras"]


@pytest.mark.parametrize(
    ("row", "number"),
    [
        (TeamRow(("Huber Josef", "Max Weli")), 2),
        (TeamRow(("Josef Huber", "Neu Dabei"), club="Au"), 1),
        (TeamRow(("Josef Huber", "Neu Dabei")), None),
    ],
)
def test_namesakes_stay_two_and_a_partner_or_a_club_tells_them_apart(row, number):
    first = evening_of("eins", HUBER_IN_AU, HUBER_IN_MOOS)
    hubers = {person(first, 1): 1, person(first, 2): 2}
    assert len(hubers) == 2
    assert hubers.get(person(evening_of("zwei", row))) == number


def test_a_mended_name_leaves_no_slip_in_the_register_and_a_substitute_is_somebody_else():
    earlier = evening_of("eins", HUBER_IN_AU)
    evening = evening_of("zwei", TeamRow(("Josef Hubre", "Resi Gras")))
    evening.do(teams.edit_team, 1, TeamRow(("Resi Gras", "Josef Huber")))
    assert (person(evening, at=1), names(evening)) == (person(earlier), ["Josef Huber", "Resi Gras"])
    evening.do(teams.edit_team, 1, TeamRow(("Resi Gras", "Max Weli")))
    assert len(appearances(person(earlier))) == 1


@pytest.mark.parametrize("row", [TeamRow(("Huber Josef", "Max Weli")), TeamRow(("Max Weli", "Max Weli"))])
def test_a_form_is_refused_somebody_who_seems_to_be_entered(row):
    evening = evening_of("eins", HUBER_IN_AU)
    assert refusal(evening.do, teams.add_teams, [row], allow_namesakes=False).reasons[0].field == (
        "namesake",
    )
    (team,) = evening.add(row)
    assert len({*team.people, *evening.state.team(1).people}) == 4


def test_who_returns_with_another_partner_keeps_the_old_team_out():
    evening = Evening(4).draw()
    withdrawal = undoable(evening, late_changes.withdraw, 1)
    (late,) = evening.do(teams.add_teams, [TeamRow(("Eichel 1", "Max Weli"))], allow_namesakes=False)
    assert late.people[0] == evening.state.team(1).people[0]
    assert code(evening.do, late_changes.admit, 1) == "plays-twice"
    assert code(evening.do, undo.take_back, withdrawal) == "plays-twice"


def test_a_ticket_with_another_partner_is_sold_only_to_somebody_who_is_out():
    evening = Evening(4, format="tickets").draw()
    match = evening.match(table=1)
    again = [TeamRow((team.players[0], "Max Weli")) for team in match.teams]
    assert code(evening.do, teams.add_teams, again[1:], allow_namesakes=False) == "entered-already"
    evening.enter(match, "15:0", "15:0")
    assert code(evening.do, teams.add_teams, again[:1], allow_namesakes=False) == "entered-already"
    (team,) = evening.do(teams.add_teams, again[1:], allow_namesakes=False)
    assert team.people[0] == match.teams[1].people[0]


def test_merged_people_are_found_by_both_names_and_can_be_split_again():
    first, second = evening_of("eins", HUBER_IN_AU), evening_of("zwei", TeamRow(("Sepp Huber", "Max Weli")))
    register.edit(person(second), name="Sepp Huber", club="", contact="0171")
    register.merge(person(first), person(second), BY)
    third = evening_of("drei", TeamRow(("Sepp Huber", "Neu Dabei")))
    assert person(first) == person(second) == person(third)
    assert (person(first).contact, person(first).club.name) == ("0171", "Au")
    other = register.split(person(first), [appearances(person(first))[0].player.pk], BY)
    assert (person(third), other.name, len(appearances(person(first)))) == (other, "Sepp Huber", 2)
    assert code(register.split, other, Player.objects.values_list("pk", flat=True), BY) == "split-needs-some"


def test_two_who_play_on_one_evening_cannot_be_merged():
    evening = evening_of("eins", HUBER_IN_AU, HUBER_IN_MOOS)
    assert code(register.merge, person(evening, 1), person(evening, 2), BY) == "two-people"
    assert person(evening, 1) != person(evening, 2)


@pytest.mark.parametrize("slip", [(teams.remove_team, 1), (teams.edit_team, 1, TeamRow(("Ganz Anders",)))])
@pytest.mark.parametrize("is_forgotten", [False, True])
def test_an_undo_brings_people_back(slip, is_forgotten):
    evening = evening_of("eins", HUBER_IN_AU)
    before, entry = person(evening), undoable(evening, *slip)
    assert "Josef Huber" not in names(evening)
    if is_forgotten:
        Evening(0).do(tournaments.delete, "Probeabend")
    evening.do(undo.take_back, entry)
    assert names(evening) == ["Josef Huber", "Resi Gras"]
    assert (person(evening).uid == before.uid) is not is_forgotten


def test_a_club_given_anothers_name_joins_it():
    evening = evening_of("eins", HUBER_IN_AU, HUBER_IN_MOOS)
    register.rename_club(Club.objects.get(name="Moos"), "AU")
    assert person(evening, 2).club == Club.objects.get()


def test_next_years_teams_are_invited_and_owe_nothing_until_they_accept():
    evening = Evening(5)
    evening.do(tournaments.update, fee=Decimal(20), cap=5)
    copy = tournaments.copy(evening.state, BY, with_teams=True, name="Nächstes Jahr")
    invited = state.current(copy)
    assert (invited.active_teams, fees.totals(invited).owed) == ([], 0)
    assert invited.team(5).people == evening.state.team(5).people
    do(copy, tournaments.update, cap=3)
    do(copy, door.set_paid, 1, paid=True)
    do(copy, door.check_in, 2, present=True)
    do(copy, import_teams, [TeamRow(("Eichel 3", "Schelle 3"))])
    do(copy, invitations.accept, [invited.team(4)])
    statuses = [team.status for team in state.current(copy).teams.values()]
    assert statuses == ["playing", "playing", "playing", "waiting", "invited"]
    assert fees.totals(state.current(copy)) == (20, 40)
