from collections import Counter
from random import Random

import pytest

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.formats.base import Entrant, Pairing
from watten_turnier.core.formats.outline import outline
from watten_turnier.core.problems import Refused

from .evening import decided, drawn, field_of, meetings, pairs, played, standings

LIVES = FORMATS["lives"]


def can_all_be_new(teams, met):
    """Tries every way. A team alone in `met` has had a bye."""
    if not teams:
        return True
    one, *others = teams
    tables = (frozenset({one, other} - {None}) for other in others)
    return any(
        table not in met and can_all_be_new([each for each in others if each != other], met)
        for table, other in zip(tables, others, strict=True)
    )


@pytest.mark.parametrize("teams", range(4, 65))
def test_every_team_plays_until_its_lives_are_lost_and_is_ranked_by_that_round(teams):
    rng, lives = Random(teams), 1 + teams % 3
    field, lost, went_out = field_of("lives", teams, lives=lives), Counter(), {}
    estimate = outline([field.stage], teams, teams, 0, 20)[0].rounds
    sure = 0
    while not LIVES.is_all_drawn(field):
        alive = [number for number in range(1, teams + 1) if lost[number] < lives]
        met, sure = meetings(field), max(sure, LIVES.rounds(field))
        field, draw = drawn(field, rng.random())
        assert sorted(number for pairing in draw.pairings for number in pairing.seated) == alive
        if any(frozenset(pairing.seated) in met for pairing in draw.pairings):
            assert not can_all_be_new(alive + [None] * (len(alive) % 2), met)
        field = decided(field, rng.choice)
        for pairing in field.round(field.rounds_drawn):
            for loser in set(pairing.seated) - {pairing.winner}:
                lost[loser] += 1
                went_out[loser] = pairing.round
    winner, *others = (standing.tally.entrant for standing in standings(field))
    assert lost[winner] < lives
    assert {lost[number] for number in others} == {lives}
    assert [went_out[number] for number in others] == sorted(map(went_out.get, others), reverse=True)
    assert sure == field.rounds_drawn == pytest.approx(estimate, abs=3)


def after(*rounds, lives=2, teams=4):
    """Each match names its winner first. The last round is open."""
    history = tuple(
        Pairing.of(round, slot, slot + 1, [[number] for number in match])
        for round, matches in enumerate(rounds, 1)
        for slot, match in enumerate(matches)
    )
    done = (p._replace(done=True, winner=p.first) if p.round < len(rounds) else p for p in history)
    return field_of("lives", teams, lives=lives)._replace(history=tuple(done))


def corrected(field, key):
    before = next(pairing for pairing in field.history if pairing.key == key)
    history = tuple(p._replace(winner=p.second) if p is before else p for p in field.history)
    return LIVES.after_correction(field._replace(history=history), before)


def test_a_correction_that_puts_nobody_out_moves_nobody():
    field = after([(1, 2), (3, 4)], [(1, 3), (2, 4)])
    assert pairs(corrected(field, (1, 0)).round(2)) == [(1, 3), (2, 4)]


def test_a_team_that_is_alive_after_all_gets_a_seat_in_the_latest_round():
    assert pairs(corrected(after([(1, 2), (3, 4)], [(1, 3)], lives=1), (1, 0)).round(2)) == [(2, 3)]
    field = after([(1, 2), (3, 4)], [(1, 4), (2, 3)], [(1, 3), (2,)])
    assert pairs(corrected(field, (2, 0)).round(3)) == [(1, 3), (2, 4)]


def test_a_correction_is_refused_once_the_wrong_team_has_played_on():
    field = after([(1, 2), (3, 4)], [(1, 3)], lives=1)._replace(begun=frozenset({(2, 0)}))
    with pytest.raises(Refused, match="later-match-played"):
        corrected(field, (1, 0))


def test_each_round_that_a_late_team_has_missed_costs_it_a_life():
    field = after([(1, 2), (3, 4)], [(1, 3), (2, 4)], teams=5)
    assert LIVES.losses_left(LIVES.admit(field, 5, [2], is_new=True)) == {1: 2, 2: 1, 3: 2, 4: 1, 5: 1}
    over = played(field_of("lives", 4))
    with pytest.raises(Refused, match="too-late-to-join"):
        LIVES.admit(over._replace(entrants=(*over.entrants, Entrant(5, 5))), 5, [], is_new=True)
