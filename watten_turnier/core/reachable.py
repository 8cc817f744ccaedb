"""Which scores a slate can arrive at, found by trying every legal entry.

A set of scores is held as one integer with a bit for each, so that writing an entry under all of them
at once is a mask and a shift. That keeps the check of eight noted penalties, in every order, quick.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from .ruleset import HIGHEST_TARGET, Ruleset
from .slate import Entry, Score, after, is_far_behind, leader, legal_entries

Moves = dict[Score, dict[Entry, Score]]
Shifts = dict[int, int]  # how far bits move: the scores that can move so
STRIDE = 2 * HIGHEST_TARGET  # no hand is worth more than the highest target, so no score gets here


class Paths(NamedTuple):
    scores: frozenset[Score]
    any_entry: Shifts
    by_entry: dict[Entry, Shifts]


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
    trailing = _bits(s for s in paths.scores if is_far_behind(rules, s, leader(score))) if comeback else 0

    @cache
    def reached(charged: tuple[Entry, ...], has_trailed: bool) -> int:
        if not charged and not has_trailed:
            return _bits(paths.scores)
        # Any one of the noted things may have been the last to happen.
        starts = reached(charged, False) & trailing if has_trailed else 0
        for at, last in enumerate(charged):
            before = reached(charged[:at] + charged[at + 1 :], has_trailed)
            starts |= _shifted(before, paths.by_entry.get(last, {}))
        return _onwards(starts, paths.any_entry)

    return reached(tuple(sorted(penalties)), comeback) & _bits([score]) != 0


@lru_cache(maxsize=32)
def _paths(rules: Ruleset) -> Paths:
    any_entry: Shifts = defaultdict(int)
    by_entry: dict[Entry, Shifts] = defaultdict(lambda: defaultdict(int))
    for score, legal in moves(rules).items():
        alone = _bits([score])
        for entry, following in legal.items():
            distance = _bit(following) - _bit(score)
            any_entry[distance] |= alone
            by_entry[entry][distance] |= alone
    return Paths(frozenset(moves(rules)), any_entry, by_entry)


def _bit(score: Score) -> int:
    return score[0] * STRIDE + score[1]


def _bits(scores: Iterable[Score]) -> int:
    return sum(1 << _bit(score) for score in scores)


def _shifted(starts: int, shifts: Shifts) -> int:
    ends = 0
    for distance, able in shifts.items():
        ends |= (starts & able) << distance if distance > 0 else (starts & able) >> -distance
    return ends


def _onwards(found: int, shifts: Shifts) -> int:
    """These scores and all that can follow them."""
    fresh = found
    while fresh := _shifted(fresh, shifts) & ~found:
        found |= fresh
    return found
