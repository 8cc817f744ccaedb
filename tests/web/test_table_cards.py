"""What a card shows as the evening goes on."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.evening import Evening
from tests.phones import Phone
from watten_turnier.tournaments.actions import draws, late_changes, tickets, tournaments
from watten_turnier.tournaments.queries.standings import group_tables

pytestmark = pytest.mark.django_db
WIN = ("15:9", "15:11", "4:15")


def card(evening, number):
    return Phone(evening.state.teams[number])


def test_a_card_names_the_table_the_opponent_and_who_deals():
    evening = Evening(6)
    assert "sobald die erste Runde ausgelost ist" in card(evening, 1).text
    match = evening.draw().match(table=2)
    low, high = sorted(match.teams, key=lambda team: team.number)
    assert f"Runde 1 Tisch 2 gegen {high.number} {high} Nr. {high.number} gibt zuerst." in Phone(low).text
    assert f"Runde 1 Tisch 2 gegen {low.number} {low} Ihr gebt zuerst." in Phone(high).text


def test_a_draft_is_shown_to_neither_card_nor_sheet():
    evening = Evening(6)
    evening.do(draws.draw, seed=1, publish=False)
    match = evening.match(team=1)
    for phone in (card(evening, 1), Phone(match)):
        assert str(match.side_against(evening.state.teams[1])) not in phone.text
        assert phone.report(match, *WIN).status_code == 422


def test_the_next_round_leaves_room_for_a_confirmation_that_is_still_owed():
    evening = Evening(6).draw()
    match = evening.match(table=1)
    sender, other = map(Phone, match.teams)
    sender.report(match, *WIN)
    evening.draw()
    next_of = [evening.match(2, team=team.number).key for team in match.teams]
    assert sender.shown == [next_of[0], match.key]
    assert other.shown == [match.key, next_of[1]]
    other.post(evening.match(table=1), action="confirm")
    assert other.shown == [next_of[1]]
    assert "9:15, 11:15, 15:4" in other.text


def test_a_round_drawn_ahead_waits_its_turn_until_its_clock_starts():
    evening = Evening(6).draw().draw()
    phone, first, second = card(evening, 1), evening.match(1, team=1), evening.match(2, team=1)
    assert phone.shown == [first.key]
    assert f"Danach: Runde 2, Tisch {second.table}" in phone.text
    evening.do(draws.start_clock, 2, 45)
    assert phone.shown == [second.key]
    assert f'href="?match={first.key}"' in phone.get().text
    assert f'id="m{first.key}-games"' in phone.client.get(phone.url, {"match": first.key}).text


def test_a_bye_is_announced_for_as_long_as_it_lasts():
    evening = Evening(5).draw()
    phone = Phone(evening.match(table=0).teams[0])
    assert "Runde 1: Ihr habt ein Freilos" in phone.text
    assert phone.shown == []
    evening.play(until=1).draw()
    assert "Ihr habt ein Freilos" not in phone.text
    assert "Runde 1: Freilos" in phone.text


def test_a_team_that_withdrew_is_told_so():
    evening = Evening(6).play(until=1)
    evening.do(late_changes.withdraw, 3)
    assert "Ihr seid ausgestiegen" in card(evening.draw(), 3).text


def test_the_knockout_ends_for_a_loser_unless_third_place_is_still_to_play():
    evening = Evening(8, format="knockout").play(until=2)
    for number, is_over in ((1, True), (2, False)):
        match = evening.match(number, table=1)
        assert (
            "K.-o.-Runde vorbei" in Phone(*match.side_against(*match.winning_side.teams).teams).text
        ) == is_over
    assert "Euer nächster Tisch" in Phone(*match.winning_side.teams).text


def test_who_missed_the_finals_hears_it_once_they_are_published():
    evening = Evening(6, rounds=1, finals=2).play(until=1)
    best, last = (Phone(evening.standings[at].team) for at in (0, -1))
    evening.do(draws.draw, seed=1, publish=False)
    assert "Finalrunde nicht erreicht" not in last.text
    evening.do(draws.publish, 2)
    assert "Finalrunde nicht erreicht" in last.text
    assert best.shown == [evening.match(2, table=1).key]


def test_tickets_are_called_wait_and_run_out():
    evening = Evening(8, format="tickets", games=1)
    evening.do(tournaments.update, tables=1)
    evening.do(tickets.close_sale)
    match = evening.draw().match(table=1)
    idle = next(team for team in evening.state.teams.values() if team not in match.teams)
    winner, loser = map(Phone, match.teams)
    assert "Stufe 1 Tisch 1" in winner.text
    assert "Ihr habt 1 Los im Spiel" in Phone(idle).text
    winner.report(match, "15:9")
    assert "Sobald euer Ergebnis endgültig ist" in winner.text
    loser.post(evening.state.matches[match.id], action="confirm")
    assert "Alle eure Lose sind ausgeschieden" in loser.text
    assert "Ihr habt 1 Los im Spiel" in winner.text


@pytest.mark.parametrize(
    "shape", ["lot", "rotation", "swiss", "round-robin", "groups", "knockout", "tickets"]
)
def test_every_format_can_be_played_to_its_end_by_the_cards_alone(shape):
    evening = Evening(5, format=shape, games=1)
    evening.do(tickets.close_sale)
    while not evening.state.is_final:
        if not evening.state.unsettled:
            evening.draw()
            continue
        match = evening.state.unsettled[0]
        first, second = map(Phone, match.teams)
        assert second.shown == [match.key]
        first.report(match, f"15:{2 + match.id % 9}", script=True)
        assert second.post(evening.state.matches[match.id], action="confirm", script=True).status_code == 200
    assert f"Platz {evening.row(1).place}" in card(evening, 1).text


def test_held_standings_leave_a_phone_its_own_scores_only():
    evening = Evening(6).play(until=1)
    match = evening.match(table=1)
    phone = Phone(match.teams[0])
    assert "Platz" in phone.text
    evening.do(tournaments.update, standings_held=True)
    for text in (phone.text, phone.poll().text):
        assert "Platz" not in text
        assert "Punkte" not in text
        assert not [team for team in evening.match(table=2).teams if str(team) in text]
    assert "Eure Ergebnisse" in phone.text


def test_a_report_and_a_page_need_no_more_queries_in_a_larger_field():
    def queries(evening):
        match = evening.draw().match(table=1)
        phone = Phone(match.teams[0])
        phone.get()
        with CaptureQueriesContext(connection) as captured:
            assert phone.report(match, *WIN).status_code == 200
        return len(captured)

    assert queries(Evening(4, slug="klein")) == queries(Evening(40, slug="gross"))


def test_a_card_moves_on_once_the_next_round_is_played_although_its_paper_result_is_missing():
    evening = Evening(8).draw().draw()
    phone, own = card(evening, 1), evening.match(2, team=1)
    assert phone.shown == [evening.match(1, team=1).key]
    evening.enter(next(match for match in evening.matches(2) if match.id != own.id), *WIN)
    assert phone.shown == [own.key]
    assert "Eure weiteren Tische Runde 1" in phone.text


def test_in_groups_a_card_gives_the_place_in_its_own_group():
    evening = Evening(12, rules="tirol").play(until=2)
    last = group_tables(evening.state, evening.state.stage)[2][-1]
    assert f"Platz {last.place} in Gruppe B" in Phone(last.team).text


def test_a_question_comes_before_the_word_on_the_next_round():
    match = Evening(6).draw().match(table=1)
    sender, other = map(Phone, match.teams)
    sender.report(match, *WIN)
    assert other.text.index("Stimmt es?") < other.text.index("Euer nächster Tisch")
