from collections import Counter
from itertools import combinations, product

import pytest

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.formats.base import Entrant

from .evening import changed, drawn, field_of, played, withdrawn

PARTNERS = FORMATS["partners"]


def partners(field):
    return Counter(frozenset(side) for pairing in field.history for side in pairing.sides if len(side) == 2)


def opponents(field):
    matches = (pairing for pairing in field.history if not pairing.is_bye)
    return Counter(frozenset(two) for pairing in matches for two in product(*pairing.sides))


def byes(field, until):
    had = Counter(pairing.first for pairing in field.history if pairing.is_bye and pairing.round <= until)
    return [had[entrant.number] for entrant in field.entrants]


@pytest.mark.parametrize("players", range(4, 65))
def test_nobody_has_a_partner_twice_while_enough_pairs_are_left_and_byes_go_round(players):
    most = len(list(combinations(range(players), 2))) // (players // 4 * 2)
    for rounds in {min(most, 2 + players % 5), most}:
        field = field_of("partners", players, rounds=rounds)
        assert not PARTNERS.notices(field)
        field = played(field, seed=players)
        assert set(partners(field).values()) == {1}
        assert len(partners(field)) == rounds * (players // 4 * 2)
        assert all(max(had := byes(field, until)) - min(had) <= 1 for until in range(1, rounds + 1))
    (notice,) = PARTNERS.notices(field_of("partners", players, rounds=most + 1))
    assert notice.params["most"] == most


@pytest.mark.parametrize(("players", "rounds"), [(12, 2), (16, 3), (24, 4), (40, 5), (512, 6), (2048, 3)])
def test_no_opponent_is_met_twice_on_an_ordinary_evening(players, rounds):
    assert set(opponents(played(field_of("partners", players, rounds=rounds))).values()) == {1}


@pytest.mark.parametrize("players", range(9, 30))
def test_partners_stay_new_after_somebody_has_left(players):
    field = played(withdrawn(drawn(field_of("partners", players, rounds=5))[0], 3))
    assert set(partners(field).values()) == {1}


def test_a_round_too_many_says_who_has_a_partner_again():
    _, draw = drawn(played(field_of("partners", 4)))
    assert [(each.code, each.params) for each in draw.notices] == [("partner-again", {"teams": (1, 2, 3, 4)})]


def from_hat(players):
    field = field_of("partners", players)
    return field._replace(history=PARTNERS.from_hat(field, range(1, players + 1)).pairings)


def sides(pairings):
    return sorted((pairing.table, pairing.sides) for pairing in pairings)


def test_the_hat_fills_tables_of_four_and_a_partner_can_be_pinned():
    assert sides(from_hat(6).history) == [(0, ((5,),)), (0, ((6,),)), (1, ((1, 2), (3, 4)))]
    field = changed(field_of("partners", 4), table=lambda number: 7 * (number == 4))
    assert PARTNERS.from_hat(field, [1, 2, 3, 4]).pairings[0].table == 7


def test_a_player_with_a_bye_takes_the_seat_of_one_who_leaves():
    assert sides(PARTNERS.leave(withdrawn(from_hat(9), 2), 1, 2)) == [
        (1, ((1, 9), (3, 4))),
        (2, ((5, 6), (7, 8))),
    ]


def test_three_who_are_left_sitting_have_byes_until_a_fourth_comes():
    field = withdrawn(from_hat(8), 2)
    field = field.with_round(1, PARTNERS.leave(field, 1, 2))
    assert sides(field.history) == [(0, ((1,),)), (0, ((3,),)), (0, ((4,),)), (2, ((5, 6), (7, 8)))]
    field = field._replace(entrants=(*field.entrants, Entrant(9, 9)))
    assert sides(PARTNERS.join(field, 1, 9)) == [(1, ((1, 3), (4, 9))), (2, ((5, 6), (7, 8)))]
