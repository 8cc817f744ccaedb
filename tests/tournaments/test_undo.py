"""An undo takes back one change, keeps all later work, and says what is in its way."""

import pytest

from tests.evening import BY, Evening, games, refusal
from tests.web.previews import button, confirm
from watten_turnier.backups.privacy import erase
from watten_turnier.core.results import Source
from watten_turnier.tournaments.actions import door, draws, late_changes, results, teams, undo
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.models import LogEntry
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.rows import IN_FULL, TeamRow
from watten_turnier.wording import explain

pytestmark = pytest.mark.django_db


def slip(evening, action, *args, **kwargs):
    """Makes a change as the desk does, and gives its entry in the log."""
    with changing(evening.tournament, BY, undoable=True) as change:
        action(change, *args, **kwargs)
    return change.entries[0].pk


def enter(evening, match, *scores):
    seen = evening.state.matches[match.id].result.number
    return slip(evening, results.decide, match.id, games(*scores), seen=seen)


def obstacle(evening, entry):
    return explain(refusal(evening.do, undo.take_back, entry))[0]


def test_a_deleted_team_comes_back_with_its_card_although_its_number_is_taken():
    evening = Evening(4)
    evening.do(door.set_paid, 3, paid=True)
    card, entry = evening.state.teams[3].code, slip(evening, teams.remove_team, 3)
    evening.add(TeamRow(("Neu",), payment=IN_FULL), TeamRow(("Neuer",)))
    evening.do(undo.take_back, entry)
    assert [(t.number, t.players[0], own.is_paid) for t, own in fees.accounts(evening.state).items()][2:] == [
        (3, "Neu", True),
        (4, "Eichel 4", False),
        (5, "Neuer", False),
        (6, "Eichel 3", True),
    ]
    assert evening.state.teams[6].code == card


def test_a_team_deleted_before_the_draw_comes_back_as_a_late_one_and_no_result_is_lost():
    evening = Evening(6, games=1)
    entry = slip(evening, teams.remove_team, 6)
    played = evening.enter(evening.draw().match(table=1), "15:9")
    evening.do(undo.take_back, entry)
    assert (evening.match(table=1).games, evening.pairs()[3][1]) == (played.games, 6)


def test_a_withdrawal_is_undone_to_the_very_sheets_while_other_tables_have_played():
    evening = Evening(8, games=1).draw().draw()
    codes = [match.code for match in evening.state.matches.values()]
    leaver = evening.pairs()[1][0]
    busy = {team.number for round in (1, 2) for team in evening.match(round, team=leaver).teams}
    other = next(m for m in evening.matches()[::-1] if busy.isdisjoint(t.number for t in m.teams))
    entry = slip(evening, late_changes.withdraw, leaver)
    evening.enter(other, "15:9")
    evening.do(undo.take_back, entry)
    assert [match.code for match in evening.state.matches.values()] == codes
    assert [match.id for match in evening.state.matches.values() if match.has_result] == [other.id]


def test_undoing_the_desks_word_brings_the_dispute_back():
    evening = Evening(4, games=1).draw()
    match = evening.match(table=1)
    for card, score in ((Source.FIRST, "15:9"), (Source.SECOND, "9:15")):
        evening.do(results.report, match.id, card, games(score), seen=0, token=card)
    claims = evening.match(table=1).result.claims
    evening.do(undo.take_back, enter(evening, match, "15:4"))
    assert (evening.match(table=1).is_disputed, evening.match(table=1).result.claims) == (True, claims)


def test_a_later_result_is_in_the_way_until_it_is_undone_too():
    evening = Evening(4, games=1).draw()
    match = evening.match(table=1)
    first, second = enter(evening, match, "15:9"), enter(evening, match, "15:4")
    assert "Runde 1, Tisch 1" in obstacle(evening, first)
    evening.do(undo.take_back, second)
    evening.do(undo.take_back, first)
    assert not evening.state.has_results
    assert "schon rückgängig" in obstacle(evening, first)


def test_a_result_that_has_sent_a_team_on_stays():
    evening = Evening(4, format="knockout", games=1).draw()
    entry, _ = (enter(evening, match, "15:9") for match in evening.matches())
    assert "zurück: Finale" in obstacle(evening.draw(), entry)


def test_an_edit_is_undone_alone_unless_the_same_was_edited_again():
    evening = Evening(4)
    renamed = slip(evening, teams.edit_team, 1, TeamRow(("Falsch", "Schelle 1")))
    moved = slip(evening, teams.edit_team, 1, TeamRow(("Falsch", "Schelle 1"), club="Au"))
    slip(evening, teams.edit_team, 1, TeamRow(("Falsch", "Schelle 1"), club="Berg"))
    evening.do(undo.take_back, renamed)
    assert (evening.state.teams[1].players[0], evening.state.teams[1].club) == ("Eichel 1", "Berg")
    assert "Nr. 1 wurde seither noch einmal geändert" in obstacle(evening, moved)


def test_groups_stay_as_they_are_once_the_tables_have_moved_on():
    evening = Evening(7, format="groups")
    evening.do(late_changes.withdraw, 7)
    evening.do(draws.draw, seed=1)
    evening.do(late_changes.withdraw, 2, no_show=True)
    entry = slip(evening, late_changes.admit, 7)
    evening.do(draws.publish, 1)
    evening.do(undo.take_back, entry)
    assert not evening.state.teams[7].is_active
    assert {entrant.group for match in evening.matches() for entrant in match.entrants} == {1}


def test_a_team_that_has_been_drawn_since_is_not_taken_away():
    evening = Evening(3)
    entry = slip(evening, teams.add_teams, [TeamRow(("Neu",))])
    assert "Nr. 4 wurde seither ausgelost" in obstacle(evening.draw(), entry)


def test_the_message_and_the_log_offer_it_and_the_log_tells_of_it(desk):
    evening = Evening(4, games=1).draw()
    paid = desk.post("/desk/abend/teams/door/tick/", {"paid": evening.state.teams[2].uid}, follow=True)
    desk.post(f"/desk/abend/results/{evening.match(table=1).key}/", {"seen": 0, "g1_1": 9})
    desk.post(button(paid, "Rückgängig"))
    assert (fees.accounts(evening.state)[evening.state.teams[2]].is_paid, evening.state.has_results) == (
        False,
        True,
    )

    log = desk.get("/desk/abend/log/")
    assert "Rückgängig gemacht: Nr. 2 hat das Startgeld bezahlt." in log.text
    address = f"/desk/abend/log/{LogEntry.objects.get(what='result-decide').pk}/undo/"
    assert address in log.text
    confirm(desk, desk.post(address))
    assert not evening.state.has_results


@pytest.mark.django_db(transaction=True)
def test_no_way_back_outlives_an_erasure():
    evening = Evening(4)
    entry = slip(evening, teams.remove_team, 3)
    erase(evening.tournament, BY, "names", "Probeabend")
    assert "Eichel" not in str(list(LogEntry.objects.values()))
    assert "rückgängig" in obstacle(evening, entry)
