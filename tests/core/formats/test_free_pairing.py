from collections import Counter

import pytest

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.formats.base import Pairing
from watten_turnier.core.problems import Problem

from .evening import changed, drawn, field_of, meetings, pairs, played


def after(field, *first_round):
    history = (Pairing(1, slot, slot + 1, *pair, True, pair[0]) for slot, pair in enumerate(first_round))
    return field._replace(history=tuple(history))


def test_every_legal_pairing_is_equally_likely():
    field = after(field_of("lot", 7), (1, 2), (3, 4), (5, 6), (7, None))
    seen = Counter(frozenset(pairs(drawn(field, seed)[1].pairings)) for seed in range(3000))
    assert len(seen) == 60  # the pairings of eight that share no pair with a given one
    chi_square = sum((times - 50) ** 2 / 50 for times in seen.values())
    assert chi_square < 98.3  # the 99.9th percentile at 59 degrees of freedom


@pytest.mark.parametrize("name", ["lot", "swiss"])
@pytest.mark.parametrize(("teams", "rounds"), [(13, 3), (6, 5), (7, 7), (10, 9), (13, 13), (12, 10)])
def test_there_is_no_rematch_and_no_second_bye_while_a_schedule_exists(name, teams, rounds):
    for seed in range(8):
        assert set(meetings(played(field_of(name, teams, rounds=rounds), seed)).values()) == {1}


def test_a_large_field_can_be_drawn_until_all_have_met():
    assert len(meetings(played(field_of("lot", 40, rounds=39)))) == 40 * 39 // 2


def test_more_rounds_than_opponents_are_told_first_and_repeat_evenly():
    field = field_of("lot", 6, rounds=10)
    assert FORMATS["lot"].notices(field) == [Problem("more-rounds-than-opponents", rounds=10, most=5)]
    assert FORMATS["lot"].notices(field_of("lot", 7, rounds=7)) == []
    assert set(meetings(played(field)).values()) == {2}
    assert drawn(played(field_of("lot", 6, rounds=5)))[1].notices[0].code == "rematch"


@pytest.mark.parametrize(("teams", "clubs", "rounds"), [(6, 3, 4), (8, 2, 4), (200, 2, 3)])
def test_clubs_are_kept_apart_in_all_rounds(teams, clubs, rounds):
    field = changed(field_of("lot", teams, rounds=rounds), club=lambda number: str(number % clubs))
    for seed in range(5):
        assert all((p.first - p.second) % clubs for p in played(field, seed).history)


def test_the_club_wish_gives_way_before_a_rematch():
    field = played(changed(field_of("lot", 4, rounds=2), club=lambda number: str(number % 2)))
    field, draw = drawn(field)
    assert set(meetings(field).values()) == {1}
    assert draw.notices == (Problem("clubs-not-apart", teams=(1, 2, 3, 4)),)


@pytest.mark.parametrize("teams", [16, 256])
def test_swiss_pairs_equals_with_the_best_at_table_one(teams):
    field = played(field_of("swiss", teams, rounds=2))
    points = {entrant.number: entrant.points for entrant in field.entrants}
    met = [(points[first], points[second]) for first, second in pairs(drawn(field)[1].pairings)]
    assert met == [(2, 2)] * (teams // 8) + [(1, 1)] * (teams // 4) + [(0, 0)] * (teams // 8)


def test_the_swiss_bye_goes_to_the_lowest_team_that_has_had_none():
    field = changed(after(field_of("swiss", 7), (1, 2), (3, 4), (5, 6), (7, None)), points=lambda n: 10 - n)
    assert pairs(drawn(field)[1].pairings)[-1] == (6, None)
