from collections import Counter

import pytest

from watten_turnier.core.formats import FORMATS, advance
from watten_turnier.core.formats.base import Entrant
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.ruleset import StageRules

from .evening import changed, decided, drawn, field_of, meetings, order, pairs, played, standings, withdrawn


def test_odd_numbers_stay_and_even_ones_move_up():
    field = played(field_of("rotation", 6))
    assert pairs(field.history) == [(1, 2), (3, 4), (5, 6), (1, 6), (3, 2), (5, 4), (1, 4), (3, 6), (5, 2)]


def test_the_bye_travels_in_an_odd_rotation():
    field = played(field_of("rotation", 5))
    assert [p.first for p in field.history if p.second is None] == [5, 1, 3]
    assert {(p.first, p.table) for p in field.history if p.second} == {(1, 1), (3, 2), (5, 3)}


def test_a_rotation_that_would_repeat_says_so():
    notices = FORMATS["rotation"].notices(field_of("rotation", 6, rounds=4))
    assert notices == [Problem("rotation-repeats", rounds=4, most=3)]


@pytest.mark.parametrize("teams", range(2, 14))
def test_everyone_meets_everyone_once(teams):
    met = meetings(played(field_of("round-robin", teams)))
    assert set(met.values()) == {1}
    assert len(met) == teams * (teams - 1) // 2 + teams * (teams % 2)


def test_a_round_robin_beyond_the_limit_is_refused():
    with pytest.raises(Refused, match="round-robin-too-long"):
        drawn(field_of("round-robin", 101))


def test_a_round_robin_finds_its_way_after_a_swap_by_hand():
    field = drawn(drawn(field_of("round-robin", 10))[0])[0]
    *rest, one, other = field.history
    swapped = one._replace(second=other.second), other._replace(second=one.second)
    assert len(meetings(played(field._replace(history=(*rest, *swapped))))) == 45


@pytest.mark.parametrize("name", ["rotation", "round-robin", "groups"])
@pytest.mark.parametrize("round", [1, 2])
def test_a_late_team_keeps_the_seat_of_the_bye(name, round):
    field = field_of(name, 7, rounds=4, group_size=4)
    for _ in range(round):
        field = drawn(field)[0]
    field = field._replace(entrants=(*field.entrants, Entrant(8, 8)))
    repaired = FORMATS[field.stage.format].join(field, round, 8)
    field = played(field._replace(history=(*field.round(round - 1), *repaired)))
    assert set(meetings(field).values()) == {1}
    assert all(pairing.second for pairing in field.history if pairing.round >= round)


def test_groups_differ_in_size_by_one_at_most_and_keep_to_themselves():
    field = played(field_of("groups", 14, group_size=5))
    group_of = {entrant.number: entrant.group for entrant in field.entrants}
    assert Counter(group_of.values()) == {1: 5, 2: 5, 3: 4}
    assert sum(len(pair) == 2 for pair in meetings(field)) == 26
    assert all(len({group_of[number] for number in p.seated}) == 1 for p in field.history)
    assert FORMATS["groups"].groups(changed(field, group=lambda number: 0)) == group_of


def test_the_next_placed_are_compared_per_game_played():
    field = played(field_of("groups", 9, group_size=5))
    group_of = FORMATS["groups"].groups(field)
    assert [group_of[number] for number in order(field)[2:]] == [1, 2, 1, 2, 1, 2, 1]
    assert (
        advance.qualifiers(field, standings(field), StageRules(best_per_group=2, best=1)) == order(field)[:5]
    )


def test_a_tie_across_groups_is_settled_before_anyone_goes_on():
    field, finals = played(field_of("groups", 8, group_size=4)), StageRules(best_per_group=1, best=1)
    with pytest.raises(Refused) as refusal:
        advance.qualifiers(field, standings(field), finals)
    one, other = refusal.value.problems[0].params["entrants"]
    assert advance.qualifiers(field, standings(field, [(other, one)]), finals)[2:] == [other]


def test_a_tie_within_a_group_matters_only_at_the_line():
    field = played(field_of("groups", 4), winner=lambda seated: 3 if set(seated) == {1, 3} else min(seated))
    assert advance.qualifiers(field, standings(field), StageRules(best_per_group=3)) == [1, 2, 3]
    with pytest.raises(Refused) as refusal:
        advance.qualifiers(field, standings(field), StageRules(best_per_group=2))
    assert refusal.value.problems == [
        Problem("tie-at-the-line", teams=(1, 2, 3), entrants=(1, 2, 3), group=1, going_on=2)
    ]
    assert advance.qualifiers(field, standings(field, [(3, 2, 1)]), StageRules(best_per_group=2)) == [3, 2]


def test_the_next_team_moves_up_for_one_that_has_left():
    field = withdrawn(decided(played(field_of("round-robin", 6))), 2)
    assert advance.qualifiers(field, standings(field), StageRules(best=3)) == [1, 3, 4]
