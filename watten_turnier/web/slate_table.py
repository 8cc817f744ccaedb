"""The engine's moves and objections as a table, so that a slate in the browser needs no rules of its own.

Scores that allow the same entries, with the same effects and objections, share one menu.
"""

import json
from functools import lru_cache
from typing import Any

from django.utils.html import json_script
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from watten_turnier.core import limits, reachable, slate
from watten_turnier.core.problems import Problem
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.core.slate import SIDES, Entry, Score
from watten_turnier.wording import say
from watten_turnier.wording.rules import offence_name

ANY_SCORE = ("{a}", "{b}")  # the page fills these in


def script(rules: Ruleset) -> SafeString:
    """The table as an element for games/slate.html."""
    return _script(rules, get_language())


@lru_cache(maxsize=32)
def _script(rules: Ruleset, language: str) -> SafeString:
    return json_script(table(rules))


def table(rules: Ruleset) -> dict[str, Any]:
    moves = reachable.moves(rules)
    entries = dict.fromkeys(entry for legal in moves.values() for entry in legal)
    menus: dict[str, int] = {}
    sentences: dict[str, int] = {}
    size = reachable.highest_score(rules) + 1
    grid: list[list[int | None]] = [[None] * size for _ in range(size)]
    for (a, b), legal in moves.items():
        menu = {
            "moves": {str(entry): (to[0] - a, to[1] - b) for entry, to in legal.items()},
            "gespannt": [slate.is_gespannt(rules, points) for points in (a, b)],
            "objections": [
                (
                    value,
                    sentences.setdefault(_sentence(problem), len(sentences)),
                    problem.params.get("penalty"),
                )
                for value, problem in _objections(rules, (a, b), legal)
            ],
        }
        grid[a][b] = menus.setdefault(json.dumps(menu), len(menus))
    return {
        "grid": grid,
        "menus": list(map(json.loads, menus)),
        "sentences": list(sentences),
        "entries": {str(entry): _described(rules, entry) for entry in entries},
        "dealers": [[slate.dealer(first, written) for written in SIDES] for first in SIDES],
        "most": limits.SLATE_ENTRIES,
        "full": say(Problem("slate-too-long", most=limits.SLATE_ENTRIES)),
    }


def _objections(rules: Ruleset, score: Score, legal: dict[Entry, Score]) -> list[tuple[int, Problem]]:
    """Each holds from its value up to the next legal one."""
    values = {entry.what for entry in legal if isinstance(entry.what, int)}
    starts = sorted({0, *(value + 1 for value in values)} - values)
    return [(start, found) for start in starts if (found := slate.objection(rules, score, Entry(0, start)))]


def _sentence(problem: Problem) -> str:
    return say(Problem(problem.code, **{**problem.params, "score": ANY_SCORE}))


def _described(rules: Ruleset, entry: Entry) -> dict[str, Any]:
    side, what = entry
    if isinstance(what, str):
        return {"side": side, "name": offence_name(rules, what)}
    usual = what <= max(slate.PLAIN_HAND + 1, min(rules.game.fixed_values, default=0))
    return {"side": side, "value": what, "usual": usual}
