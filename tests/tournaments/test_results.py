import pytest
from django.db import transaction

from tests.evening import BY, Evening, games, refusal
from watten_turnier.core import notation
from watten_turnier.core.games import Game, Kind, walkover
from watten_turnier.core.slate import Entry
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.actions import (
    draws,
    late_changes,
    results,
    rules,
    rulings,
    tickets,
    tournaments,
)
from watten_turnier.tournaments.models import LogEntry
from watten_turnier.tournaments.queries import progress
from watten_turnier.tournaments.state import cache
from watten_turnier.wording import explain, history, places

pytestmark = pytest.mark.django_db


def test_games_are_stored_with_all_that_happened():
    played = (
        Game((15, 9), written=20),
        Game((4, 2), Kind.CLOCK, slate=(Entry(0, 4), Entry(0, "misdeal")), penalties=(Entry(0, "misdeal"),)),
        Game((13, 16), comeback=True),
        walkover(0, 1),
    )
    assert notation.read(notation.write(played)) == played


def test_a_second_click_stores_one_result_and_one_log_entry():
    evening = Evening(4).draw()
    for _ in range(2):
        evening.do(results.decide, evening.match(table=1).id, games("15:9", "9:15", "15:2"), seen=0)
    assert evening.match(table=1).result.number == LogEntry.objects.filter(what="result-decide").count() == 1


def test_a_stale_page_overwrites_nothing():
    evening = Evening(4).draw()
    match = evening.enter(evening.match(table=1), "15:9", "9:15", "15:2")
    refused = refusal(evening.do, results.decide, match.id, games("15:0", "15:0", "15:0"), seen=0)
    assert (refused.codes, evening.match(table=1).games) == (["stale-result"], match.games)


def test_a_correction_keeps_the_history():
    evening = Evening(4).draw()
    evening.enter(evening.match(table=1), "15:9", "9:15", "15:2")
    match = evening.enter(evening.match(table=1), "15:9", "9:15", "2:15")
    assert [(step.who, step.games[2].score) for step in history.of(match)] == [(BY, (2, 15)), (BY, (15, 2))]


def test_correcting_round_one_during_round_three_moves_standings_but_no_draw():
    evening = Evening(8, format="swiss").play(until=2).draw()
    match = evening.enter(evening.match(table=1), "15:0", "15:0", "15:0")
    pairs, points = (
        [evening.pairs(round) for round in (1, 2, 3)],
        evening.row(match.teams[0].number).tally.points,
    )
    evening.enter(match, "0:15", "0:15", "0:15")
    assert evening.row(match.teams[0].number).tally.points == points - 60
    assert [evening.pairs(round) for round in (1, 2, 3)] == pairs


def test_a_bye_counts_once_the_other_tables_are_in():
    evening = Evening(5).draw()
    (resting,) = evening.pairs()[0]
    evening.enter(evening.match(table=1), "15:9", "9:15", "15:2")
    assert evening.row(resting).tally.points == 0
    evening.enter(evening.match(table=2), "15:9", "9:15", "15:2")
    assert evening.figures()[2] == (3, resting, 40, 2, 39, 33)


def test_a_state_forgets_a_result_that_was_rolled_back():
    evening = Evening(4).draw()
    with transaction.atomic():
        evening.enter(evening.match(table=1), "15:9", "9:15", "15:2")
        transaction.set_rollback(True)
    evening.enter(evening.match(table=2), "15:0", "15:0", "15:0")
    assert [match.has_result for match in evening.matches()] == [False, True]


def test_a_state_brought_up_to_date_equals_one_read_afresh():
    evening = Evening(9).play()
    evening.enter(evening.match(table=1), "15:9", "9:15", "15:2")
    updated = evening.figures()
    cache._states.clear()
    assert evening.figures() == updated


def test_a_team_is_told_why_it_stands_where_it_does():
    evening = Evening(4, rounds=1, games=1).draw()
    evening.enter(evening.match(table=1), "15:9")
    evening.enter(evening.match(table=2), "15:8")
    first, second, third, fourth = evening.standings
    assert places.reasons(evening.state, third) == [
        f"Hinter Nr. {second.team.number} {second.team}: Punkte 0 gegen 20.",
        f"Vor Nr. {fourth.team.number} {fourth.team}: Punkte gleich; Plus 9 gegen 8.",
    ]
    assert places.reasons(evening.state, first)[0].endswith("Punkte und Plus gleich; Minus 8 gegen 9.")


def test_a_deduction_moves_a_team_until_it_is_lifted():
    evening = Evening(4).play()
    before, best = evening.figures(), evening.standings[0].team.number
    evening.do(rulings.deduct, best, 200, "Spicken")
    assert evening.figures()[-1][:3] == (4, best, before[0][2] - 200)
    evening.do(rulings.lift_deduction, best, evening.state.layout.deductions[0].pk)
    assert evening.figures() == before


def test_a_tie_at_the_qualifying_line_is_settled_first():
    evening = Evening(6, rounds=1, games=1, finals=2).draw()
    for table, score in ((1, "15:0"), (2, "15:9"), (3, "15:9")):
        evening.enter(evening.match(table=table), score)
    assert progress.next_step(evening.state) == "tie"
    (tie,) = refusal(evening.draw).problems
    evening.do(rulings.settle_tie, 0, tie.params["entrants"][::-1], "lot")
    assert set(evening.draw().pairs(2)[1]) == {evening.pairs()[1][0], tie.params["teams"][1]}


def test_the_knockouts_places_come_first():
    evening = Evening(12, "wattkoenig").play()
    final, third_place = sorted(evening.matches(7), key=lambda match: match.slot)
    top = [row.team for row in evening.standings[:4]]
    assert [top[0], top[2]] == [*final.winning_side.teams, *third_place.winning_side.teams]
    assert set(top[:2]) == set(final.teams)
    assert [row.stage.position for row in evening.standings] == [1] * 8 + [0] * 4


def test_a_knockout_match_ends_once_it_is_decided():
    evening = Evening(4, format="knockout").draw()
    assert refusal(evening.enter, evening.match(table=1), "15:9", "15:9", "9:15").codes == ["already-decided"]
    assert evening.enter(evening.match(table=1), "15:9", "15:9").is_final


def test_a_reversed_semifinal_changes_seats_until_the_next_match_has_a_result():
    evening = Evening(4, format="knockout", games=1).draw()
    (a, b), (c, d) = evening.pairs().values()
    for match in evening.matches():
        evening.enter(match, "15:9")
    evening.draw().enter(evening.match(table=1), "9:15")
    assert list(evening.pairs(2).values()) == [(b, c), (a, d)]
    evening.enter(evening.match(2, table=1), "15:9")
    refusal(evening.enter, evening.match(table=1), "15:9")
    assert evening.enter(evening.match(table=1), "7:15").games[0].score == (7, 15)


def test_a_result_frees_a_table_and_the_next_ticket_match_is_called():
    evening = Evening(6, "josefi")
    evening.do(tickets.set_tickets, {1: 3})
    evening.do(tournaments.update, tables=2)
    evening.do(tickets.close_sale)
    state = evening.draw().state
    assert sorted(match.table for match in state.unsettled) == [1, 2]
    while state.unsettled:
        busy = [team for match in state.unsettled for team in match.teams]
        assert len(set(busy)) == len(busy) <= 4
        evening.enter(state.unsettled[0], "11:4")
        state = evening.state
    assert state.is_final
    assert sorted(row.team.number for row in evening.standings) == [1, 1, 1, 2, 3, 4, 5, 6]
    refusal(evening.do, tickets.set_tickets, {2: 2})


def test_a_ticket_match_that_is_open_again_gets_its_table_back():
    evening = Evening(8, "josefi")
    evening.do(tournaments.update, tables=1)
    (match,) = evening.draw().state.unsettled
    evening.enter(match, "11:4")
    evening.enter(match)
    assert [playing.id for playing in evening.state.unsettled] == [match.id]


def test_fewer_games_end_a_ticket_match_and_call_the_next():
    evening = Evening(4, format="tickets", games=3)
    evening.do(tournaments.update, tables=1)
    evening.enter(evening.draw().state.unsettled[0], "15:9")
    evening.do(rules.change_rules, rulesets.shaped(evening.state.rules, games=1))
    assert [match.has_result for match in evening.state.unsettled] == [False]


def test_a_win_cannot_be_reversed_once_the_next_round_is_drawn_without_the_winner():
    evening = Evening(8, format="knockout", games=1).draw()
    for match in evening.matches():
        evening.enter(match, "15:9")
    evening.do(late_changes.withdraw, evening.pairs()[1][0])
    assert "Halbfinale" in explain(refusal(evening.draw().enter, evening.match(table=1), "9:15"))[0]


def test_start_numbers_do_not_part_level_teams_that_lose_in_the_same_round_of_the_finals():
    evening = Evening(8, rounds=1, games=1, finals=8)
    for round in (1, 2, 3, 4):
        for match in evening.draw().matches(round):
            better = min(match.entrants, key=lambda entrant: entrant.seed)
            evening.enter(match, "15:9" if better is match.entrants[0] else "9:15")
    assert [row.place for row in evening.standings] == [1, 2, 3, 4, 5, 5, 5, 5]


def test_a_state_finds_the_history_of_a_round_whose_deletion_was_rolled_back():
    evening = Evening(4).draw().draw()
    evening.enter(evening.match(2, table=1), "15:9")
    evening.enter(evening.match(2, table=1))
    evening.enter(evening.match(1, table=1), "15:9")
    evening.preview(draws.take_back, 2)
    assert evening.match(2, table=1).result.number == 2


def test_a_change_to_a_tournament_that_was_deleted_meanwhile_is_refused():
    evening = Evening(4)
    evening.do(tournaments.delete, "Probeabend")
    assert "gelöscht" in explain(refusal(evening.draw))[0]
    successor = Evening(4)
    refusal(evening.draw)
    assert successor.state.rounds == []


def test_a_ticket_cannot_become_a_winner_after_the_levels_above_were_played_without_it():
    evening = Evening(8, "josefi")
    evening.do(tickets.close_sale)
    match = evening.draw().match(table=1)
    evening.do(results.decide, match.id, match.rules.filled((), walkover(0, 1)), seen=0)
    assert "höheren Stufen" in explain(refusal(evening.play().enter, match, "11:4"))[0]
