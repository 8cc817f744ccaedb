"""The slate for three. All its games are in the address, so the server keeps nothing."""

from bisect import bisect_left
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from watten_turnier.core import slate, three
from watten_turnier.core.problems import Refused
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.core.three import PLAYERS, Entry, Position
from watten_turnier.wording import explain, listing
from watten_turnier.wording.rules import offence_name

NEXT_GAME, UNDO, WIPE = "_", "undo", "wipe"
NAME_LENGTH = 20
MOST_WORDS = 600  # about fifty games, in an address that every server takes


class Button(NamedTuple):
    entry: Entry
    label: int | str


class Run(NamedTuple):
    """Games one after the other."""

    won: list[int]  # by player
    positions: list[Position]  # of the last game


def context(rules: Ruleset, asked: QueryDict) -> dict[str, Any]:
    """`slate` holds what was written, and `write` the button that was pressed."""
    words, objections = _after_pressing(asked.get("slate", "").split(), asked.get("write", "")), []
    try:
        run = _played(rules, words)
    except Refused as refused:
        words, objections = _as_far_as_legal(rules, words), explain(refused)
        run = _played(rules, words)
    at, names = run.positions[-1], _names(asked)
    legal = three.legal_entries(rules, at)
    return {
        "slate": " ".join(words),
        "objections": objections,
        "columns": [_column(rules, run, player) | names[player] for player in PLAYERS],
        "sides": [
            (listing(names[one]["name"] for one in side), _buttons(rules, legal, side, int))
            for side in at.sides
        ],
        "offences": [(names[one]["name"], _buttons(rules, legal, (one,), str)) for one in PLAYERS],
        "winners": listing(names[one]["name"] for one in three.winners(rules, at)),
    }


def _after_pressing(words: list[str], pressed: str) -> list[str]:
    if pressed == WIPE:
        return []
    return words[:-1] if pressed == UNDO else [*words, *pressed.split()[:1]]


def _played(rules: Ruleset, words: list[str]) -> Run:
    if len(words) > MOST_WORDS:
        raise Refused(_("The slate is full. Please wipe it."))
    games = [list(game) for is_gap, game in groupby(words, NEXT_GAME.__eq__) if not is_gap]
    run = Run([0] * len(PLAYERS), [Position()])
    for game in [*games, []] if words[-1:] == [NEXT_GAME] else games:
        entries = [Entry.parse(word) for word in game]
        run = Run(run.won, three.play(rules, entries, first=run.positions[-1].lone))
        for player in three.winners(rules, run.positions[-1]):
            run.won[player] += 1
    return run


def _as_far_as_legal(rules: Ruleset, words: list[str]) -> list[str]:
    def is_refused(length: int) -> bool:
        try:
            _played(rules, words[:length])
        except Refused:
            return True
        return False

    return words[: bisect_left(range(len(words) + 1), True, key=is_refused) - 1]


def _names(asked: QueryDict) -> list[dict[str, str]]:
    typed = {letter: asked.get(letter, "").strip()[:NAME_LENGTH] for letter in three.LETTERS}
    return [{"letter": letter, "typed": own, "name": own or letter.upper()} for letter, own in typed.items()]


def _column(rules: Ruleset, run: Run, player: int) -> dict[str, Any]:
    at = run.positions[-1]
    is_on = not three.winners(rules, at)
    changes = (after.score[player] - before.score[player] for before, after in pairwise(run.positions))
    return {
        "figures": [change for change in changes if change],
        "total": at.score[player],
        "is_alone": is_on and player == at.lone,
        "is_gespannt": is_on and slate.is_gespannt(rules, at.score[player]),
        "won": range(run.won[player]),
    }


def _buttons(rules: Ruleset, legal: list[Entry], players: three.Players, kind: type) -> list[Button]:
    return [
        Button(entry, entry.what if isinstance(entry.what, int) else offence_name(rules, entry.what))
        for entry in legal
        if entry.players == players and isinstance(entry.what, kind)
    ]
