"""Which scores a slate can arrive at, found by trying every legal entry.

A set of scores is held as one integer with a bit for each, so that writing an entry under all of them
at once is a mask and a shift. That keeps the check of eight noted penalties, in every order, quick.
"""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from .ruleset import HIGHEST_TARGET, Ruleset
from .slate import SIDES, Entry, Score, after, is_gespannt, legal_entries

Moves = dict[Score, dict[Entry, Score]]
Steps = dict[int, int]  # how far bits move: the scores that can move so
ROW = 2 * HIGHEST_TARGET  # no hand is worth more than the highest target, so no score gets here


class Paths(NamedTuple):
    scores: frozenset[Score]
    any_entry: Steps
    by_entry: dict[Entry, Steps]


@lru_cache(maxsize=8)
def moves(rules: Ruleset) -> Moves:
    """Every reachable score, with the entries that are legal there and where they lead."""
    table: Moves = {}
    waiting: list[Score] = [(0, 0)]
    while waiting:
        score = waiting.pop()
        if score not in table:
            table[score] = {entry: after(rules, score, entry) for entry in legal_entries(rules, score)}
            waiting.extend(table[score].values())
    return table


def scores(rules: Ruleset) -> frozenset[Score]:
    """Every score that can stand on a slate, finished or not."""
    return _paths(rules).scores


@lru_cache(maxsize=32)
def highest_score(rules: Ruleset) -> int:
    return max(map(max, scores(rules)))


def can_reach(rules: Ruleset, score: Score, penalties: tuple[Entry, ...], *, comeback: bool = False) -> bool:
    """Whether a slate arrives there with at least these penalties, and by way of a comeback if asked."""
    paths = _paths(rules)
    if score not in paths.scores:
        return False
    leader = max(SIDES, key=score.__getitem__)
    trailing = sum(
        1 << _bit(s) for s in paths.scores if comeback and not s[leader] and is_gespannt(rules, s[1 - leader])
    )

    @cache
    def reached(charged: tuple[Entry, ...], trailed: bool) -> int:
        # Any one of the noted things may have been the last to happen.
        starts = reached(charged, False) & trailing if trailed else 0
        for at, last in enumerate(charged):
            starts |= _stepped(
                reached(charged[:at] + charged[at + 1 :], trailed), paths.by_entry.get(last, {})
            )
        return _onwards(starts if charged or trailed else 1 << _bit((0, 0)), paths.any_entry)

    return bool(reached(tuple(sorted(penalties)), comeback) >> _bit(score) & 1)


@lru_cache(maxsize=32)
def _paths(rules: Ruleset) -> Paths:
    any_entry: Steps = defaultdict(int)
    by_entry: dict[Entry, Steps] = defaultdict(lambda: defaultdict(int))
    for score, legal in moves(rules).items():
        alone = 1 << _bit(score)
        for entry, following in legal.items():
            distance = _bit(following) - _bit(score)
            any_entry[distance] |= alone
            by_entry[entry][distance] |= alone
    return Paths(frozenset(moves(rules)), any_entry, by_entry)


def _bit(score: Score) -> int:
    return score[0] * ROW + score[1]


def _stepped(starts: int, steps: Steps) -> int:
    ends = 0
    for distance, able in steps.items():
        ends |= (starts & able) << distance if distance > 0 else (starts & able) >> -distance
    return ends


def _onwards(found: int, steps: Steps) -> int:
    """These scores and all that can follow them."""
    fresh = found
    while fresh := _stepped(fresh, steps) & ~found:
        found |= fresh
    return found
