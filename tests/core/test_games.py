from itertools import product

import pytest

from tests.core.playing import PREIS, RULES, changed, entries, is_accepted, refusal
from watten_turnier.core import limits
from watten_turnier.core.games import BYE, Game, Kind, Worth, checked, shown_score, turned, walkover, worth

BONUSES = changed(PREIS, points={"schneider": 10, "zruckschneider": 20})


def points(rules, game):
    return tuple(side.points for side in worth(rules, checked(rules, game)))


def test_a_preiswatten_winner_has_15_to_17_and_the_loser_0_or_2_to_14():
    accepted = {
        (a, b) for a, b in product(range(20), repeat=2) if a >= b and is_accepted(PREIS, Game((a, b)))
    }
    assert accepted == set(product((15, 16, 17), (0, *range(2, 15))))


@pytest.mark.parametrize(
    ("score", "codes"),
    [
        ((15, 1), ["no-such-score"]),
        ((18, 9), ["score-too-high"]),
        ((15, 15), ["both-at-target"]),
        ((14, 12), ["nobody-at-target"]),
        ((1, 18), ["score-too-high", "no-such-score"]),
        ((20, 1), ["no-such-score"]),
        ((20, 15), ["both-at-target"]),
        ((15, -2), ["negative-score"]),
        ((15, -1), ["negative-score"]),
        ((17, 16), ["both-at-target"]),
        ((17, 1), ["no-such-score"]),
        ((21, 9), ["score-too-high"]),
    ],
)
def test_an_impossible_score_is_refused_with_its_reasons(score, codes):
    assert refusal(checked, PREIS, Game(score)).codes == codes


def test_two_possible_figures_may_not_be_possible_together():
    assert refusal(checked, changed(PREIS, game={"fixed_values": (4, 8)}), Game((15, 4))).codes == [
        "unreachable-score"
    ]


def test_only_deductions_and_single_points_leave_a_loser_on_one():
    on_one = [name for name, rules in RULES.items() if is_accepted(rules, Game((rules.game.target, 1)))]
    # Not tirol: its only deduction needs a gespannt side, so it stops at 11.
    assert on_one == ["bauernschnapsen", "wattkoenig"]


def test_a_written_20_is_read_as_15_and_stays_marked():
    game = checked(PREIS, Game((9, 20)))
    assert game == Game((9, 15), written=20) == checked(PREIS, game)


@pytest.mark.parametrize("score", [(20, 15), (20, 16)])
def test_points_beside_a_winning_score_are_refused_as_they_were_typed(score):
    assert refusal(checked, PREIS, Game(score)).problems[0].params["score"] == score


def test_points_that_could_be_a_score_are_taken_as_a_score():
    assert checked(RULES["wattkoenig"], Game((25, 9))) == Game((25, 9))
    assert checked(changed(PREIS, game={"target": 18, "gespannt_from": 15}), Game((20, 9))) == Game((20, 9))


def test_a_winner_counts_as_the_target_however_far_it_overshot():
    assert worth(PREIS, Game((9, 17))) == (Worth(0, 0, 9, 15, 1), Worth(20, 1, 15, 9, 1))


@pytest.mark.parametrize(
    ("name", "score", "expected"),
    [
        ("preiswatten", (15, 0), (20, 0)),
        ("preiswatten", (15, 14), (20, 0)),
        ("preiswatten-summe", (15, 14), (20, 14)),
        ("bayern", (11, 0), (1, 0)),
        ("tirol", (15, 2), (1, 0)),
        ("tirol", (0, 15), (0, 2)),
        ("wattkoenig", (16, 7), (25, 7)),
        ("josefi", (11, 7), (1, 0)),
        ("bauernschnapsen", (24, 23), (1, 0)),
    ],
)
def test_a_game_earns_what_its_ruleset_says(name, score, expected):
    assert points(RULES[name], Game(score)) == expected


def test_a_club_can_pay_for_schneider_and_zruckschneider():
    assert points(BONUSES, Game((15, 0))) == (30, 0)
    assert points(BONUSES, Game((15, 12), comeback=True)) == (40, 0)
    assert points(BONUSES, Game(slate=entries("a12 b3 b3 b3 b3 b3"))) == (0, 40)
    assert points(BONUSES, Game(slate=entries("b2 a12 b3 b3 b3 b2 b2"), comeback=True)) == (0, 20)
    assert refusal(checked, BONUSES, Game((15, 11), comeback=True)).codes == ["no-comeback"]


def test_a_slate_fills_in_score_and_penalties():
    game = checked(RULES["bayern"], Game((2, 2), slate=entries("a:maschine a:misdeal a9"), written=20))
    assert (game.score, game.penalties, game.written) == ((11, 2), entries("a:misdeal"), 0)


def test_an_unfinished_slate_is_no_result():
    assert refusal(checked, PREIS, Game(slate=entries("a2 b3"))).codes == ["nobody-at-target"]


@pytest.mark.parametrize(
    ("score", "noted", "code"),
    [
        ((15, 2), "a:misdeal a:misdeal", "penalties-do-not-fit"),
        ((15, 11), "b:gespannt-bid", "penalties-do-not-fit"),
        ((15, 9), "a:early-look b:early-look", "not-in-ruleset"),
        ((15, 9), "a2", "not-a-penalty"),
        ((15, 9), "a:maschine", "not-a-penalty"),
        ((15, 14), "a:misdeal " * (limits.NOTED_PENALTIES + 1), "too-many-penalties"),
    ],
)
def test_noted_penalties_must_fit_ruleset_and_score(score, noted, code):
    assert is_accepted(PREIS, Game(score, penalties=entries("a:misdeal")))
    assert refusal(checked, PREIS, Game(score, penalties=entries(noted))).codes == [code]


def test_the_most_penalties_that_may_be_noted_are_accepted():
    noted = entries("a:misdeal") * limits.NOTED_PENALTIES
    assert is_accepted(RULES["wattkoenig"], Game((15, 9), penalties=noted))


def test_a_comeback_and_a_penalty_must_fit_the_same_slate():
    noted = entries("a:gespannt-bid")
    assert is_accepted(PREIS, Game((15, 13), penalties=noted))
    assert is_accepted(PREIS, Game((15, 13), comeback=True))
    assert not is_accepted(PREIS, Game((15, 13), penalties=noted, comeback=True))


@pytest.mark.parametrize(
    ("name", "win", "score"),
    [("preiswatten-summe", 20, (15, 9)), ("bayern", 1, (11, 6)), ("tirol", 1, (15, 9))],
)
def test_an_unplayed_game_is_won_by_the_target_to_three_fifths(name, win, score):
    rules, won, lost = RULES[name], Worth(win, 1, *score, 1), Worth(0, 0, 0, score[0], 1)
    assert worth(rules, BYE) == worth(rules, walkover(1)) == (won, lost)
    assert worth(rules, walkover(0)) == (lost, won)
    assert shown_score(rules, walkover(0)) == score[::-1]


def test_when_both_are_absent_neither_gets_anything():
    assert worth(PREIS, walkover(1, 0)) == (Worth(games=1), Worth(games=1))
    assert Worth() == (0, 0, 0, 0, 0)


def test_an_unplayed_game_earns_no_bonus_and_rounds_its_score_down():
    assert worth(changed(BONUSES, points={"bye_percent": 0}), BYE)[0] == Worth(20, 1, 15, 0, 1)
    assert shown_score(changed(PREIS, points={"bye_percent": 99}), BYE) == (15, 14)


def test_an_unplayed_game_is_stored_as_nothing_but_who_was_absent():
    assert checked(PREIS, Game((15, 2), absent=(0, 0))) == Game(kind=Kind.WALKOVER, absent=(0,))
    assert (walkover(0).score, walkover(0).written) == ((0, 0), 0)
    assert refusal(checked, PREIS, Game((15, 9), Kind.WALKOVER)).codes == ["nobody-absent"]


def test_the_clock_gives_the_game_to_the_side_ahead_with_its_real_score():
    game = checked(PREIS, Game((7, 10), Kind.CLOCK))
    assert worth(PREIS, game) == (Worth(0, 0, 7, 10, 1), Worth(20, 1, 10, 7, 1))
    assert checked(PREIS, Game(kind=Kind.CLOCK, slate=entries("a2 b3"))).score == (2, 3)


@pytest.mark.parametrize(
    ("score", "code"),
    [
        ((8, 8), "level-at-clock"),
        ((15, 8), "finished-before-clock"),
        ((16, 8), "finished-before-clock"),
        ((8, 1), "no-such-score"),
    ],
)
def test_the_clock_stops_only_a_possible_unfinished_game_with_a_leader(score, code):
    assert refusal(checked, PREIS, Game(score, Kind.CLOCK)).codes == [code]


def test_a_turned_game_is_the_same_game_from_the_other_seat():
    game = checked(PREIS, Game(slate=entries("b3 b:misdeal a9 a4")))
    assert turned(game) == checked(PREIS, Game(slate=entries("a3 a:misdeal b9 b4")))
    assert turned(walkover(0)) == walkover(1)


def test_a_shared_game_cannot_be_changed():
    with pytest.raises(AttributeError):
        BYE.score = (15, 0)
