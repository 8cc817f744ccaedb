"""The games of one match: how many there are, and what they add up to."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from .games import BYE, LOST_BYE, NOT_BEGUN, Game, Worth, checked, worth
from .problems import Problem, Refused, refuse_if_any
from .ruleset import Ruleset
from .slate import leader


class MatchRules(NamedTuple):
    ruleset: Ruleset
    games: int
    until_decided: bool = False

    @property
    def wins_needed(self) -> int:
        return self.games // 2 + 1

    @property
    def most_games(self) -> int:
        """A match that must have a winner gets one more game if it can end level."""
        return 2 * self.wins_needed - 1 if self.until_decided else self.games

    def is_complete(self, games: Sequence[Game]) -> bool:
        decided = self.until_decided and max(wins(games)) >= self.wins_needed
        return decided or len(games) >= self.most_games

    def filled(self, games: Sequence[Game], unplayed: Game) -> tuple[Game, ...]:
        """The games so far, then as many unplayed ones as end the match."""
        whole = list(games)
        while not self.is_complete(whole):
            whole.append(unplayed)
        return tuple(whole)

    @property
    def bye(self) -> tuple[Game, ...]:
        """A fair bye wins half its games, rounded up, which is also just enough to go on in a knockout."""
        if self.ruleset.points.bye == "won":
            return self.filled((), BYE)
        return self.filled([BYE] * ceil(self.most_games / 2), LOST_BYE)

    def checked(self, games: Sequence[Game]) -> tuple[Game, ...]:
        """The games as they are stored. Each objection names its game."""
        if len(games) > self.most_games:
            raise Refused(Problem("too-many-games", most=self.most_games))
        good: list[Game] = []
        problems: list[Problem] = []
        for number, game in enumerate(games, 1):
            try:
                if not problems and self.is_complete(good):
                    raise Refused(Problem("already-decided"))
                if game == NOT_BEGUN:
                    self._check_time_was_up(games, number)
                good.append(checked(self.ruleset, game))
            except Refused as refusal:
                problems += [Problem(p.code, **p.params, game=number) for p in refusal.problems]
        refuse_if_any(problems)
        return tuple(good)

    def _check_time_was_up(self, games: Sequence[Game], number: int) -> None:
        if number == 1 or any(later != NOT_BEGUN for later in games[number:]):
            raise Refused(Problem("not-begun-too-early"))
        if self.until_decided and winner(games) is None and games[number - 2] != NOT_BEGUN:
            raise Refused(Problem("needs-a-winner"))

    def worth(self, games: Sequence[Game]) -> tuple[Worth, Worth]:
        each = [worth(self.ruleset, game) for game in games]
        return total(first for first, _ in each), total(second for _, second in each)


def total(worths: Iterable[Worth]) -> Worth:
    return Worth(*map(sum, zip(*worths, strict=True)))


def wins(games: Sequence[Game]) -> tuple[int, int]:
    winners = [game.winner for game in games]
    return winners.count(0), winners.count(1)


def winner(games: Sequence[Game]) -> int | None:
    first, second = wins(games)
    return None if first == second else leader((first, second))
