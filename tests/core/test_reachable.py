"""Slates and final scores must agree, whatever the ruleset."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from tests.core.playing import PREIS, RULES, changed, entries, is_accepted, random_ruleset
from watten_turnier.core import limits, reachable, slate
from watten_turnier.core.games import Game, checked
from watten_turnier.core.ruleset import HIGHEST_TARGET, OFFENCES, Ruleset
from watten_turnier.core.slate import SIDES, Entry

ALL = RULES | {f"random-{seed}": random_ruleset(seed) for seed in range(25)}
every_ruleset = pytest.mark.parametrize("rules", ALL.values(), ids=ALL)


def shortest_slates(rules):
    slates = {(0, 0): ()}
    queue = [(0, 0)]
    for score in queue:
        for entry in slate.legal_entries(rules, score):
            if (following := slate.after(rules, score, entry)) not in slates:
                slates[following] = (*slates[score], entry)
                queue.append(following)
    return slates


def endings_with(rules, penalties):
    """Walks every slate, ticking off penalties. Each ending comes with the sides that were 0 to gespannt."""
    seen = {((0, 0), tuple(sorted(penalties)), frozenset())}
    queue = list(seen)
    for score, owed, trailed in queue:
        for entry in slate.legal_entries(rules, score):
            now = slate.after(rules, score, entry)
            left = tuple(sorted((Counter(owed) - Counter([entry])).elements())) if entry in owed else owed
            far_behind = {side for side in SIDES if not now[side] and slate.is_gespannt(rules, now[1 - side])}
            if (state := (now, left, trailed | far_behind)) not in seen:
                seen.add(state)
                queue.append(state)
    return {(score, trailed) for score, owed, trailed in seen if not owed and slate.is_over(rules, score)}


@every_ruleset
def test_any_allowed_slate_ends_in_an_accepted_final_score(rules):
    random = Random(1)
    for _ in range(20):
        score, written = (0, 0), []
        while legal := slate.legal_entries(rules, score):
            # Long slates are the interesting ones, so the dear hands come up less often.
            written.append(random.choices(legal, [0.1 if e.what in range(4, 99) else 1 for e in legal])[0])
            score = slate.after(rules, score, written[-1])
        noted = tuple(entry for entry in written if entry.what in OFFENCES)[: limits.NOTED_PENALTIES]
        assert checked(rules, Game(score, penalties=noted)).score == score
        if len(written) <= limits.SLATE_ENTRIES:
            game = checked(rules, Game(slate=tuple(written)))
            assert checked(rules, Game(score, penalties=noted, comeback=game.comeback)).score == game.score


@every_ruleset
def test_the_accepted_final_scores_are_those_that_some_slate_reaches(rules):
    finished = {s: written for s, written in shortest_slates(rules).items() if slate.is_over(rules, s)}
    target = rules.game.target
    for high, low in product(range(target - 1, target + 26), range(target + 1)):
        for score in ((high, low), (low, high)):
            as_written = is_accepted(rules, Game(score)) and not checked(rules, Game(score)).written
            assert as_written == (score in finished)
    for score, written in finished.items():
        assert checked(rules, Game(slate=written)).score == score


@every_ruleset
def test_either_side_can_still_win_any_unfinished_game(rules):
    for score, side in product(shortest_slates(rules), SIDES):
        if not slate.is_over(rules, score):
            hand = Entry(side, slate.hand_values(rules, score)[0])
            assert hand in slate.legal_entries(rules, score)
            assert slate.after(rules, score, hand)[side] > score[side]


@pytest.mark.parametrize("seed", range(30))
def test_notes_are_accepted_just_when_some_slate_holds_them(seed):
    random = Random(seed)
    rules = list(RULES.values())[seed] if seed < len(RULES) else random_ruleset(seed, highest_target=10)
    chargeable = [Entry(side, offence) for side in SIDES for offence in rules.penalties.listed()]
    penalties = tuple(random.choices(chargeable, k=random.randint(1, 3))) if chargeable else ()
    endings = endings_with(rules, penalties)
    possible = {score for score, _ in endings}
    comebacks = {score for score, trailed in endings if Game(score).winner in trailed}
    finished = [score for score in shortest_slates(rules) if slate.is_over(rules, score)]
    for score in random.sample(finished, min(len(finished), 60)):
        assert is_accepted(rules, Game(score, penalties=penalties)) == (score in possible)
        assert is_accepted(rules, Game(score, penalties=penalties, comeback=True)) == (score in comebacks)


def test_the_largest_game_is_checked_with_the_most_notes():
    game = {"target": HIGHEST_TARGET, "gespannt_from": 25, "fixed_values": (1, HIGHEST_TARGET)}
    rules = Ruleset(title="Groß", game=game, penalties=dict(zip(OFFENCES[:4], (1, -2, 3, -10), strict=True)))
    noted = tuple(Entry(side, offence) for side in SIDES for offence in OFFENCES[:4])
    assert is_accepted(rules, Game((49, 99), penalties=noted, comeback=True))
    assert not is_accepted(rules, Game((49, 100)))


def test_notes_need_a_score_that_some_slate_reaches_and_no_comeback_unless_asked():
    assert reachable.can_reach(PREIS, (15, 9), ())
    assert not reachable.can_reach(PREIS, (15, 1), ())


def test_a_deduction_comes_off_only_where_it_can_be_charged():
    # Hands of 4 and a deduction of 1 for the gespannt: a single one leaves 11 and then 15.
    game = {"fixed_values": (4,), "gespannt_from": 12}
    rules = changed(RULES["tirol"], game=game, penalties={"misdeal": 0, "gespannt_bid": -1})
    noted = entries("a:gespannt-bid")
    fitting = {score for score in reachable.scores(rules) if reachable.can_reach(rules, score, noted)}
    assert {first for first, _second in fitting} == {11, 15}


def test_a_high_score_is_never_taken_for_another():
    game = {"target": HIGHEST_TARGET, "gespannt_from": 25, "fixed_values": (1, HIGHEST_TARGET)}
    rules = Ruleset(title="Groß", game=game, penalties={"gespannt-bid": 3})
    assert not reachable.can_reach(rules, (HIGHEST_TARGET, 0), entries("b:gespannt-bid"))
