from tests.core.playing import PREIS, refusal
from watten_turnier.core.games import BYE, Game, Worth, walkover
from watten_turnier.core.matches import MatchRules, total, winner

WON, LOST = Game((15, 9)), Game((4, 16))
THREE = MatchRules(PREIS, 3)
BEST_OF_THREE = MatchRules(PREIS, 3, until_decided=True)


def test_a_round_is_worth_60_and_an_evening_180():
    first, _ = THREE.worth([WON] * 3)
    assert (first.points, total([first] * 3).points) == (60, 180)


def test_games_add_up_for_both_sides():
    assert THREE.worth([WON, LOST, WON]) == (Worth(40, 2, 34, 33, 3), Worth(20, 1, 33, 34, 3))
    assert THREE.worth([]) == (Worth(), Worth())


def test_played_games_stand_and_the_rest_are_walkovers():
    games = THREE.filled([LOST], walkover(1))
    assert games == (LOST, walkover(1), walkover(1))
    assert THREE.worth(games) == (Worth(40, 2, 34, 33, 3), Worth(20, 1, 15, 34, 3))


def test_a_bye_is_three_wins():
    assert THREE.worth(THREE.filled([], BYE))[0] == Worth(60, 3, 45, 27, 3)


def test_only_a_knockout_match_ends_once_it_is_decided():
    assert not THREE.is_complete([WON, WON])
    assert BEST_OF_THREE.is_complete([WON, WON])
    assert not BEST_OF_THREE.is_complete([WON, LOST])
    assert refusal(BEST_OF_THREE.checked, [WON, WON, LOST]).codes == ["already-decided"]


def test_a_level_knockout_match_gets_one_more_game():
    assert MatchRules(PREIS, 2).is_complete([WON, LOST])
    assert winner([WON, LOST]) is None
    assert winner(MatchRules(PREIS, 2, until_decided=True).filled([WON, LOST], walkover(0))) == 1


def test_a_match_that_nobody_comes_to_ends_without_a_winner():
    games = BEST_OF_THREE.filled([], walkover(0, 1))
    assert (len(games), winner(games)) == (3, None)


def test_every_faulty_game_is_named_at_once():
    problems = refusal(THREE.checked, [Game((15, 1)), WON, Game((14, 12))]).problems
    assert [(p.params["game"], p.code) for p in problems] == [(1, "no-such-score"), (3, "nobody-at-target")]


def test_a_fourth_game_is_one_too_many():
    assert refusal(THREE.checked, [WON] * 4).codes == ["too-many-games"]


def test_a_knockout_match_can_last_an_odd_number_of_games():
    longest = [MatchRules(PREIS, games, until_decided=True).most_games for games in range(1, 7)]
    assert longest == [1, 3, 3, 5, 5, 7]


def test_the_first_games_can_be_checked_before_the_rest_are_played():
    assert THREE.checked([WON]) == (WON,)


def test_games_beyond_the_end_leave_a_match_complete():
    assert THREE.is_complete([WON] * 4)
    assert MatchRules(PREIS, 5, until_decided=True).is_complete([WON] * 4)


def test_the_side_with_more_games_wins_the_match():
    assert (winner([WON, LOST, WON]), winner([LOST, WON, LOST])) == (0, 1)
