"""Which scores a slate can arrive at, found by trying every legal entry."""

from collections.abc import Iterable
from functools import lru_cache

from .ruleset import Ruleset
from .slate import Entry, Score, after, legal_entries

Moves = dict[Score, dict[Entry, Score]]


@lru_cache(maxsize=32)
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


@lru_cache(maxsize=32)
def highest_score(rules: Ruleset) -> int:
    return max(max(score) for score in moves(rules))


def onwards(table: Moves, starts: Iterable[Score]) -> set[Score]:
    """These scores and all that can follow them."""
    found = set(starts)
    fresh = found.copy()
    while fresh:
        fresh = set().union(*(table[score].values() for score in fresh)) - found
        found |= fresh
    return found


@lru_cache(maxsize=1024)
def scores_with(rules: Ruleset, penalties: tuple[Entry, ...]) -> frozenset[Score]:
    """The scores of slates that hold at least these penalties, in any order."""
    table = moves(rules)
    if not penalties:
        return frozenset(table)
    just_charged: set[Score] = set()
    for last in set(penalties):
        position = penalties.index(last)
        before = scores_with(rules, penalties[:position] + penalties[position + 1 :])
        just_charged.update(table[score][last] for score in before if last in table[score])
    return frozenset(onwards(table, just_charged))
