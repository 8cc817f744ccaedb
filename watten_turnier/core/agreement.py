"""Whether two accounts of the same games agree, and what is kept of them if they do."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest

from .games import Game, worth
from .ruleset import Ruleset

Games = tuple[Game, ...]


def agree(rules: Ruleset, one: Games, other: Games) -> bool:
    """The ruleset values them alike, as it may 16:9 and 15:9, and they blame nobody differently."""
    return len(one) == len(other) and all(_agree(rules, *pair) for pair in zip(one, other, strict=True))


def tell_the_same(one: Games, other: Games) -> bool:
    """Under any ruleset: a slate and its bare final score tell the same story."""
    return len(one) == len(other) and all(
        mine.score == theirs.score and _ended_alike(mine, theirs)
        for mine, theirs in zip(one, other, strict=True)
    )


def fullest(accounts: Iterable[Games]) -> Games:
    """Of accounts that agree, each game from the one that tells most about it."""
    return tuple(max(versions, key=_detail) for versions in zip(*accounts, strict=True))


def with_details(rules: Ruleset, games: Games, known: Sequence[Game | None]) -> Games:
    """Each game gives way to what is known of it, if that agrees and tells at least as much."""
    return tuple(
        max(other, game, key=_detail) if other and _agree(rules, game, other) else game
        for game, other in zip_longest(games, known[: len(games)])
    )


def _detail(game: Game) -> tuple[int, int, int]:
    return len(game.slate), len(game.penalties), max(game.score)


def _agree(rules: Ruleset, one: Game, other: Game) -> bool:
    mine, theirs = (worth(rules, replace(game, comeback=False)) for game in (one, other))
    return mine == theirs and _ended_alike(one, other) and _blame_is_agreed(one, other)


def _ended_alike(one: Game, other: Game) -> bool:
    return (one.kind, one.absent) == (other.kind, other.absent) and _comeback_is_agreed(one, other)


def _comeback_is_agreed(one: Game, other: Game) -> bool:
    """A comeback earns points, so it takes both voices, or the only slate."""
    if one.comeback == other.comeback:
        return True
    claiming, silent = (one, other) if one.comeback else (other, one)
    return bool(claiming.slate) and not silent.slate


def _blame_is_agreed(one: Game, other: Game) -> bool:
    """One may note penalties that the other leaves out, but they may not each blame another side."""
    mine, theirs = ({entry.side for entry in game.penalties} for game in (one, other))
    return mine <= theirs or theirs <= mine
