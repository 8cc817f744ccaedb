from collections import Counter

import pytest

from tests.core.formats.evening import drawn, field_of, played, withdrawn
from watten_turnier.core.formats import FORMATS

CLUBS = FORMATS["clubs"]


def field_with(sizes, rounds):
    clubs = [f"club {club}" for club, size in enumerate(sizes) for _ in range(size)]
    field = field_of("clubs", len(clubs), rounds=rounds)
    entrants = (each._replace(club=club) for each, club in zip(field.entrants, clubs, strict=True))
    return field._replace(entrants=tuple(entrants))


def within_a_club(field, pairings):
    club = {entrant.number: entrant.club for entrant in field.entrants}
    return [each for each in pairings if not each.is_bye and club[each.first] == club[each.second]]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("sizes", [(2, 2), (3, 3), (4, 3), (4, 2, 2), (3, 3, 3), (8, 8)])
def test_nobody_meets_their_own_club_however_long_it_goes(sizes, seed):
    field = played(field_with(sizes, rounds=9), seed)
    assert field.rounds_drawn == 9
    assert within_a_club(field, field.history) == []


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_a_rematch_comes_only_when_all_of_the_other_club_have_been_met(size):
    met = Counter(frozenset(each.seated) for each in played(field_with((size, size), rounds=size)).history)
    assert list(met.values()) == [1] * size**2


def test_a_club_too_large_is_announced_and_meets_itself_no_more_than_it_must():
    field = field_with((6, 2), rounds=5)
    assert [(notice.code, notice.params) for notice in CLUBS.notices(field)] == [
        ("one-club-too-large", {"tables": 2})
    ]
    assert len(within_a_club(field, played(field).history)) == 2 * 5


def test_a_late_change_seats_nobody_against_their_own_club():
    field, _ = drawn(field_with((3, 2), rounds=3))
    for leaving in (4, 5):
        assert within_a_club(field, CLUBS.leave(withdrawn(field, leaving), 1, leaving)) == []
    late = field._replace(entrants=(*field.entrants, field.entrants[0]._replace(number=6, team=6)))
    assert within_a_club(late, CLUBS.join(late, 1, 6)) == []
