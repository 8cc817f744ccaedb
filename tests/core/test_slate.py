import pytest

from tests.core.playing import PREIS, RULES, changed, entries, refusal
from watten_turnier.core import limits, slate
from watten_turnier.core.slate import Entry


def score_of(name, text):
    return slate.play(RULES[name], entries(text))[-1]


@pytest.mark.parametrize(
    ("name", "score", "most"),
    [
        ("preiswatten", (0, 0), 15),
        ("preiswatten", (11, 0), 5),
        ("preiswatten", (11, 11), 4),
        ("preiswatten", (12, 0), 3),
        ("preiswatten", (14, 14), 3),
        ("preiswatten-summe", (11, 0), 5),
        ("bayern", (8, 8), 11),
        ("bayern", (9, 0), 3),
        ("bayern", (9, 10), 2),
        ("tirol", (12, 12), 15),
        ("tirol", (13, 0), 3),
        ("tirol", (13, 14), 3),
        ("wattkoenig", (12, 0), 15),
        ("wattkoenig", (13, 10), 3),
        ("wattkoenig", (13, 9), 4),
        ("wattkoenig", (13, 2), 4),
        ("wattkoenig", (13, 13), 2),
        ("josefi", (9, 0), 11),
        ("josefi", (9, 9), 2),
    ],
)
def test_the_score_bounds_a_hand_for_either_side(name, score, most):
    expected = tuple(range(2, most + 1))
    assert slate.hand_values(RULES[name], score) == slate.hand_values(RULES[name], score[::-1]) == expected


def test_a_gespannt_side_may_not_open_at_four_however_far_behind():
    assert slate.hand_values(changed(RULES["wattkoenig"], game={"gespannt_from": 9}), (14, 9)) == (2,)


def test_bauernschnapsen_has_its_prices_at_any_score():
    for score in ((0, 0), (23, 23)):
        assert slate.hand_values(RULES["bauernschnapsen"], score) == (1, 2, 3, 4, 6, 9, 12, 18, 24)


@pytest.mark.parametrize(
    ("name", "text", "score"),
    [
        ("preiswatten", "a2 b3 a:misdeal", (2, 5)),
        ("preiswatten", "a:overbid b:overbid b:overbid", (4, 2)),
        ("preiswatten", "a12 a:gespannt-bid a:overbid", (12, 4)),
        ("preiswatten", "a14 b:misdeal", (16, 0)),
        ("preiswatten-summe", "a12 a:gespannt-bid a:overbid a:misdeal", (12, 6)),
        ("bayern", "a:maschine a:misdeal", (2, 2)),
        ("bayern", "a9 a:gespannt-bid", (9, 3)),
        ("tirol", "a13 a:misdeal a:gespannt-bid", (11, 2)),
        ("wattkoenig", "a13 a:gespannt-bid a:misdeal a:early-look", (7, 0)),
        ("wattkoenig", "a3 a:misdeal", (1, 0)),
        ("wattkoenig", "a3 a:misdeal a:misdeal b:misdeal", (0, 0)),
        ("josefi", "a9 a:gespannt-bid a:early-look", (9, 4)),
        ("bauernschnapsen", "a1 b18 b24", (1, 42)),
    ],
)
def test_hands_and_penalties_add_up(name, text, score):
    assert score_of(name, text) == score


@pytest.mark.parametrize(
    ("name", "text", "code", "penalty"),
    [
        ("preiswatten", "a11 b6", "hand-is-overbid", "overbid"),
        ("preiswatten", "a12 b4", "hand-while-gespannt", "gespannt-bid"),
        ("preiswatten", "a1", "no-such-hand", None),
        ("preiswatten", "a0", "no-such-hand", None),
        ("preiswatten", "a12 b:gespannt-bid", "not-gespannt", None),
        ("preiswatten", "a:early-look", "not-in-ruleset", None),
        ("preiswatten", "a:maschine", "not-in-ruleset", None),
        ("preiswatten", "a14 b:misdeal b2", "game-is-over", None),
        ("bayern", "a12", "hand-above-target", None),
        ("bayern", "a:overbid", "not-in-ruleset", None),
        ("josefi", "a9 b12", "hand-above-target", None),
        ("josefi", "a:misdeal", "not-in-ruleset", None),
        ("bauernschnapsen", "a5", "no-such-hand", None),
    ],
)
def test_a_refusal_names_the_rule_and_offers_its_penalty(name, text, code, penalty):
    (problem,) = refusal(score_of, name, text).problems
    assert (problem.code, problem.params.get("penalty")) == (code, penalty)


@pytest.mark.parametrize(
    ("name", "text", "most"),
    [
        ("preiswatten", "a11 b6", 5),
        ("josefi", "a9 b12", 11),
        ("wattkoenig", "a13 b5", 4),
        ("bayern", "a9 b4", 3),
    ],
)
def test_a_hand_that_is_too_high_is_told_the_most_it_could_be(name, text, most):
    assert refusal(score_of, name, text).problems[0].params["most"] == most


def test_only_the_two_preiswatten_know_the_overbid():
    assert [name for name in RULES if RULES[name].penalties.overbid] == ["preiswatten", "preiswatten-summe"]


def test_a_slate_has_a_longest_length():
    longest = entries("a:misdeal") * limits.SLATE_ENTRIES
    assert slate.play(RULES["wattkoenig"], longest)[-1] == (0, 0)
    assert refusal(slate.play, RULES["wattkoenig"], longest + entries("a2")).codes == ["slate-too-long"]


def test_entries_are_read_as_they_are_written():
    for entry in slate.legal_entries(PREIS, (12, 12)):
        assert Entry.parse(str(entry)) == Entry.parse(str(entry).upper()) == entry


@pytest.mark.parametrize("text", ["", "a", "2", "c2", "a-2", "a2.0", "a²", "a:", "a:cheat", "a1000", "15:9"])
def test_other_text_is_no_entry(text):
    assert refusal(Entry.parse, text).codes == ["unreadable-entry"]


def test_the_higher_start_number_deals_first_and_every_entry_passes_the_deal():
    assert (slate.first_dealer((9, 4)), slate.first_dealer((4, 9))) == (0, 1)
    assert [slate.dealer(1, written) for written in range(4)] == [1, 0, 1, 0]


def test_the_side_with_more_points_leads():
    assert [slate.leader(score) for score in ((9, 4), (4, 9), (4, 4))] == [0, 1, 0]


def test_a_game_is_over_at_the_target():
    assert [slate.is_over(PREIS, (0, points)) for points in (14, 15, 16)] == [False, True, True]


def test_a_side_is_far_behind_with_nothing_against_a_gespannt_one():
    scores = [(0, 11), (0, 12), (1, 12), (2, 12), (12, 0)]
    assert [score for score in scores if slate.is_far_behind(PREIS, score, 0)] == [(0, 12)]


def test_a_setting_of_0_is_off_and_one_of_1_is_on():
    assert not slate.is_gespannt(RULES["bauernschnapsen"], 23)
    game = {"gespannt_from": 1, "open_at_four_behind": 1}
    rules = changed(RULES["wattkoenig"], game=game, penalties={"misdeal": 1})
    assert slate.play(rules, entries("b:misdeal"))[-1] == (1, 0)
    assert slate.is_gespannt(rules, 1)
    assert slate.hand_values(rules, (1, 0)) == (2, 3, 4)


def test_a_hand_of_three_digits_is_still_read_and_longer_text_is_quoted_in_part():
    assert Entry.parse("a999") == Entry(0, 999)
    assert refusal(Entry.parse, "a" + "9" * 99).problems[0].params["text"] == "a" + "9" * 39
