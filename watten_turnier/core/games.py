"""A finished game: whether it can have happened, and what it is worth."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from . import limits, reachable, slate
from .problems import Problem, Refused, refuse_if_any
from .ruleset import OFFENCES, Ruleset
from .slate import Entry, Score


class Kind(StrEnum):
    PLAYED = "played"
    CLOCK = "clock"
    WALKOVER = "walkover"
    BYE = "bye"


@dataclass(frozen=True, slots=True)
class Game:
    """What happened. An unplayed game has no score, only the sides that were `absent`."""

    score: Score = (0, 0)
    kind: Kind = Kind.PLAYED
    absent: tuple[int, ...] = ()
    slate: tuple[Entry, ...] = ()
    penalties: tuple[Entry, ...] = ()
    comeback: bool = False  # won after trailing 0 to gespannt: a Zruckschneider
    written: int = 0  # the points that the winner wrote in place of its score

    @property
    def winner(self) -> int | None:
        if self.absent:
            return 1 - self.absent[0] if len(self.absent) == 1 else None
        return int(self.score[1] > self.score[0])


BYE = Game(kind=Kind.BYE, absent=(1,))


def walkover(*absent: int) -> Game:
    return Game(kind=Kind.WALKOVER, absent=tuple(sorted(set(absent))))


def turned(game: Game) -> Game:
    """The same game, seen from the other team."""
    return replace(
        game,
        score=(game.score[1], game.score[0]),
        absent=tuple(sorted(1 - side for side in game.absent)),
        slate=tuple(Entry(1 - side, what) for side, what in game.slate),
        penalties=tuple(Entry(1 - side, what) for side, what in game.penalties),
    )


class Worth(NamedTuple):
    """What one side takes from a game, or from several."""

    points: int = 0
    wins: int = 0
    scored: int = 0
    conceded: int = 0
    games: int = 0


def shown_score(rules: Ruleset, game: Game) -> Score:
    """The score as played; for an unplayed game, the score that it counts as for its winner."""
    if not game.absent or game.winner is None:
        return game.score
    target = rules.game.target
    conceded = target * rules.points.bye_percent // 100
    return (conceded, target) if game.winner else (target, conceded)


def worth(rules: Ruleset, game: Game) -> tuple[Worth, Worth]:
    winner, points = game.winner, rules.points
    if winner is None:
        return Worth(games=1), Worth(games=1)
    score = shown_score(rules, game)
    high, low = min(score[winner], rules.game.target), score[1 - winner]
    if game.absent:
        won, lost = Worth(points.win, 1, high, low, 1), Worth(0, 0, 0, high, 1)
    else:
        bonus = points.schneider * (low == 0) + points.zruckschneider * game.comeback
        won = Worth(points.win + bonus, 1, high, low, 1)
        lost = Worth(low * points.loser_keeps_score, 0, low, high, 1)
    return (lost, won) if winner else (won, lost)


def checked(rules: Ruleset, game: Game) -> Game:
    """The game as it is stored: a slate fills in its score and penalties, written points become a score."""
    if game.absent:
        return walkover(*game.absent)
    if game.kind in (Kind.WALKOVER, Kind.BYE):
        raise Refused(Problem("nobody-absent"))
    game = _from_slate(rules, game) if game.slate else _without_written_points(rules, game)
    refuse_if_any(_score_problems(rules, game) or _note_problems(rules, game))
    return game


def _from_slate(rules: Ruleset, game: Game) -> Game:
    scores = slate.play(rules, game.slate)
    loser = int(scores[-1][0] > scores[-1][1])
    return replace(
        game,
        score=scores[-1],
        written=0,
        penalties=tuple(entry for entry in game.slate if entry.what in rules.penalties.listed()),
        comeback=any(s[1 - loser] == 0 and slate.is_gespannt(rules, s[loser]) for s in scores),
    )


def _without_written_points(rules: Ruleset, game: Game) -> Game:
    win, target, (a, b) = rules.points.win, rules.game.target, game.score
    if max(a, b) != win or min(a, b) >= target or win <= reachable.highest_score(rules):
        return game
    return replace(game, score=(min(a, target), min(b, target)), written=win)


def _score_problems(rules: Ruleset, game: Game) -> list[Problem]:
    score, target = game.score, rules.game.target
    high, low = max(score), min(score)
    at = {"score": score, "target": target}
    if low < 0:
        return [Problem("negative-score", **at)]
    if low >= target:
        return [Problem("both-at-target", **at)]
    problems = []
    if game.kind is Kind.CLOCK:
        if high >= target:
            problems.append(Problem("finished-before-clock", **at))
        elif high == low:
            problems.append(Problem("level-at-clock", **at))
    elif high < target:
        problems.append(Problem("nobody-at-target", **at))
    possible = reachable.scores(rules)
    if score not in possible:
        if high > (most := reachable.highest_score(rules)):
            problems.append(Problem("score-too-high", **at, most=most))
        if all(low != reached[0] for reached in possible):
            problems.append(Problem("no-such-score", **at, points=low))
        return problems or [Problem("unreachable-score", **at)]
    return problems


def _note_problems(rules: Ruleset, game: Game) -> list[Problem]:
    """Checks the penalties and the comeback that were noted beside a final score."""
    if game.slate:
        return []
    if len(game.penalties) > limits.NOTED_PENALTIES:
        return [Problem("too-many-penalties", most=limits.NOTED_PENALTIES)]
    problems = [
        Problem("not-in-ruleset", score=game.score, what=entry.what)
        if entry.what in OFFENCES
        else Problem("not-a-penalty", text=str(entry))
        for entry in {entry.what: entry for entry in game.penalties}.values()
        if entry.what not in rules.penalties.listed()
    ]
    if game.comeback and not reachable.can_reach(rules, game.score, (), comeback=True):
        problems.append(Problem("no-comeback", score=game.score))
    if problems or not game.penalties:
        return problems
    fits = reachable.can_reach(rules, game.score, game.penalties, comeback=game.comeback)
    return [] if fits else [Problem("penalties-do-not-fit", score=game.score)]
