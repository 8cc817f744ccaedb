"""Placement matches, and brackets by number."""

from watten_turnier.core.formats.base import Entrant

from .evening import changed, decided, drawn, field_of, order, pairs, played


def test_the_winner_of_a_placement_match_takes_the_better_of_its_two_places():
    field = played(changed(field_of("placement", 5), seed=lambda number: 6 - number), winner=min)
    assert pairs(field.history) == [(5, 4), (3, 2), (1, None)]
    assert order(field) == [4, 5, 2, 3, 1]


def test_by_number_neighbours_meet_and_then_their_winners():
    field = played(field_of("knockout", 8, seeding="number"), winner=max)
    assert pairs(field.history) == [(1, 2), (3, 4), (5, 6), (7, 8), (2, 4), (6, 8), (4, 8), (2, 6)]


def test_by_number_the_last_have_the_byes():
    _, draw = drawn(field_of("knockout", 6, seeding="number"))
    assert pairs(draw.pairings) == [(1, 2), (3, 4), (5, None), (6, None)]


def test_tickets_by_number_keep_their_order_however_few_the_tables():
    for tables in (0, 1, 3):
        field = played(field_of("tickets", 8, seeding="number")._replace(tables=tables), winner=max)
        assert pairs(sorted(field.history)) == [(1, 2), (3, 4), (5, 6), (7, 8), (2, 4), (6, 8), (4, 8)]


def test_a_ticket_by_number_waits_for_its_neighbour_rather_than_meet_another():
    field, _ = drawn(field_of("tickets", 8, seeding="number"))
    won = decided(field).history
    field = field._replace(history=(won[0], field.history[1], *won[2:]))
    assert pairs(drawn(field)[1].pairings) == [(5, 7)]


def test_by_number_all_first_tickets_come_before_the_second_ones():
    tickets = tuple(Entrant(10 * team + nth, team) for team in (1, 2, 3, 4) for nth in (1, 2))
    field = played(field_of("tickets", 0, seeding="number")._replace(entrants=tickets))
    assert pairs(field.round(1)) == [(11, 21), (31, 41), (12, 22), (32, 42)]
