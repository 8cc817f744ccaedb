from collections import Counter
from random import Random

import pytest

from tests.benchmarks.nights import APPETITES, night
from watten_turnier.core.formats import FORMATS, knockout
from watten_turnier.core.formats.base import Entrant
from watten_turnier.core.problems import Problem, Refused

from .evening import changed, decided, drawn, field_of, order, pairs, played, standings, withdrawn


def seeded(teams, **stage):
    return changed(field_of("knockout", teams, **stage), seed=int)


def tickets(*bought):
    owners = [team for team, count in enumerate(bought, 1) for _ in range(count)]
    return field_of("tickets", 0)._replace(entrants=tuple(map(Entrant, range(len(owners)), owners)))


def test_the_best_seeds_get_the_byes_and_meet_last():
    field = played(seeded(6))
    assert pairs(field.round(1)) == [(1, None), (4, 5), (2, None), (3, 6)]
    assert pairs(field.round(3)) == [(1, 2), (4, 3)]


def test_final_and_third_place_give_the_first_four_places():
    assert order(played(seeded(8), winner=max)) == [8, 7, 6, 5, 1, 2, 3, 4]


def test_the_bracket_shows_the_matches_to_come():
    tree = knockout.bracket(drawn(seeded(6))[0])
    assert [(node.first, node.second) for node in tree[1]] == [(1, None), (2, None)]
    assert [node.third_place for node in tree[2]] == [False, True]


def test_a_finalist_who_withdraws_is_second():
    field = withdrawn(decided(drawn(seeded(4))[0]), 1)
    assert order(played(field)) == [2, 1, 3, 4]


def test_a_match_lost_by_both_gives_the_next_opponent_a_bye():
    field = decided(drawn(seeded(8))[0], lambda seated: None if 1 in seated else min(seated))
    assert pairs(drawn(field)[1].pairings) == [(4, None), (2, 3)]


@pytest.mark.parametrize("groups", range(2, 17))
def test_the_two_of_a_group_can_meet_only_in_the_final(groups):
    field = changed(seeded(2 * groups, seeding="groups"), former_group=lambda number: number % groups + 1)
    opening = pairs(drawn(field)[1].pairings)
    upper_half = [number % groups for pair in opening[: len(opening) // 2] for number in pair if number]
    assert sorted(upper_half) == list(range(groups))
    assert not any(max(pair) <= groups for pair in opening if pair[1])


def test_byes_are_on_the_first_level_and_spread_over_the_teams():
    field = tickets(6, 5, 5, 4, 4)
    byes = [p for p in drawn(field)[1].pairings if p.second is None]
    assert {bye.round for bye in byes} == {1}
    assert sorted(Counter(field.entrants[bye.first].team for bye in byes).values()) == [1, 1, 2, 2, 2]


def test_a_ticket_goes_up_unplayed_when_only_its_own_team_is_left():
    field = played(tickets(2, 1, 1))
    assert [p.second is None for p in field.history] == [False, False, True]
    assert [(s.place, field.entrants[s.tally.entrant].team) for s in standings(field)][:2] == [(1, 1), (2, 1)]


def test_play_starts_during_the_sale_and_late_tickets_still_fit():
    field = tickets(*[3] * 6)._replace(sale_open=True, tables=2)
    for seed in range(12):
        field = decided(drawn(field, seed)[0])
    assert all(pairing.second is not None for pairing in field.history)
    assert not FORMATS["tickets"].is_all_drawn(field)
    field = played(field._replace(entrants=(*field.entrants, Entrant(18, 7)), sale_open=False))
    assert [standing.place for standing in standings(field)][:2] == [1, 2]
    assert any(18 in pairing.seated and pairing.second is not None for pairing in field.history)


def test_busy_teams_and_tables_are_not_called_again():
    field = drawn(tickets(4, 4, 4, 4)._replace(tables=3))[0]
    assert [pairing.table for pairing in field.history] == [1, 2]
    assert drawn(field)[1].pairings == ()


def test_a_night_ends_near_its_bound():
    result = night(0, APPETITES["alike"])
    assert result.minutes < 1.15 * result.bound


def test_the_loser_of_a_semi_final_is_still_in():
    field = decided(drawn(seeded(8))[0])
    assert FORMATS["knockout"].knocked_out(field) == {5, 6, 7, 8}
    field = decided(drawn(field)[0])
    assert FORMATS["knockout"].knocked_out(field) == {5, 6, 7, 8}


def test_the_last_rounds_of_a_bracket_have_names():
    format = FORMATS["knockout"]
    titles = [format.round_title(round, opening_matches=16).code for round in range(1, 6)]
    assert titles == ["round", "last-sixteen", "quarter-finals", "semi-finals", "final"]
    assert [format.match_title(5, slot, 16).code for slot in (0, 1)] == ["final", "third-place"]


def test_a_corrected_winner_takes_the_old_ones_seat_until_that_match_has_begun():
    field = drawn(decided(drawn(seeded(8))[0]))[0]
    before = field.history[0]
    field = field._replace(history=(before._replace(winner=8), *field.history[1:]), earlier_rounds=3)
    assert pairs(FORMATS["knockout"].after_correction(field, before).round(2)) == [(8, 4), (2, 3)]
    with pytest.raises(Refused) as refused:
        FORMATS["knockout"].after_correction(field._replace(begun=frozenset({(2, 0)})), before)
    assert refused.value.problems == [Problem("later-match-played", round=5, table=1)]


def test_a_beaten_semi_finalist_stands_below_those_still_playing():
    field = drawn(seeded(4))[0]
    first, second = field.history
    assert order(field._replace(history=(first._replace(done=True, winner=1), second))) == [1, 2, 3, 4]
    assert order(field._replace(history=(first._replace(done=True, winner=4), second))) == [4, 2, 3, 1]


@pytest.mark.parametrize("field", [seeded(4), changed(tickets(1, 1, 1, 1), seed=lambda ticket: ticket + 1)])
def test_a_final_that_both_missed_is_shared_until_a_decider_but_not_in_an_old_tournament(field):
    field = decided(drawn(decided(drawn(field)[0]))[0], lambda seated: None)
    better, worse = sorted(field.round(2)[0].seated)
    assert [standing.place for standing in standings(field)][:2] == [1, 1]
    assert standings(field, [(worse, better)])[0].tally.entrant == worse
    assert [standing.place for standing in standings(field._replace(shares_missed_finals=False))][:2] == [
        1,
        2,
    ]


@pytest.mark.parametrize("seed", range(40))
def test_a_ticket_ends_unbeaten_only_if_its_team_holds_most_of_its_level(seed):
    rng, format = Random(seed), FORMATS["tickets"]
    field = tickets(*(rng.randint(1, 5) for _ in range(rng.randint(3, 9))))._replace(tables=3)
    field = played(field, seed, rng.choice)
    levels = format.levels_reached(field)
    for ticket in format.ended_unbeaten(field):
        teams = [entrant.team for entrant in field.entrants if levels[entrant.number] >= levels[ticket]]
        assert 2 * teams.count(field.entrants[ticket].team) > len(teams)


@pytest.mark.parametrize("seed", range(5))
def test_a_late_ticket_must_play_after_one_bye(seed):
    field = tickets(*[2] * 16)._replace(sale_open=True)
    for step in range(24):
        if step == 12:
            field = field._replace(entrants=(*field.entrants, Entrant(32, 17)))
        field = decided(drawn(field, 100 * seed + step)[0])
    field = played(field._replace(sale_open=False), seed)
    assert [pairing.is_bye for pairing in sorted(field.history) if 32 in pairing.seated] == [True, False]
