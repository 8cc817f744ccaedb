import pytest

from watten_turnier.core.formats import FORMATS, tables
from watten_turnier.core.formats.base import Pairing
from watten_turnier.core.problems import Refused

from .evening import field_of, pairs

LOT, FIXED = FORMATS["lot"], FORMATS["rotation"]


def field_with(teams, *rounds):
    field = field_of("lot", teams)
    draws = (tables.seat(field, round, pairs) for round, pairs in enumerate(rounds, 1))
    return field._replace(history=tuple(pairing for draw in draws for pairing in draw.pairings))


def test_a_late_team_takes_the_empty_seat_and_no_other_table_changes():
    field = field_with(4, [(1, 2), (3, None)])
    untouched, new = LOT.join(field, 1, 4)
    assert (untouched, new) == (field.history[0], Pairing(1, 1, 2, 3, 4, False, None))


def test_without_a_bye_a_late_team_rests_once_and_then_swaps_in():
    field = field_with(5, [(1, 2), (3, 4), (5, None)], [(1, 3), (2, 4)])
    assert pairs(LOT.join(field, 2, 5)) == [(1, 5), (2, 4), (3, None)]
    assert pairs(LOT.join(field_with(3, [(1, 2)]), 1, 3)) == [(1, 2), (3, None)]
    with pytest.raises(Refused, match="no-seat-for-late-team"):
        FIXED.join(field, 2, 5)


def test_the_opponent_of_a_team_that_leaves_plays_the_bye_team_or_rests():
    field = field_with(5, [(1, 2), (3, 4), (5, None)])
    assert pairs(LOT.leave(field, 1, 1)) == [(5, 2), (3, 4)]
    assert pairs(FIXED.leave(field, 1, 1)) == [(2, None), (3, 4), (5, None)]


def test_one_more_table_changes_only_to_avoid_a_rematch():
    field = field_with(5, [(2, 5), (1, 3), (4, None)], [(1, 2), (3, 4), (5, None)])
    assert pairs(LOT.leave(field, 2, 1)) == [(4, 2), (3, 5)]
