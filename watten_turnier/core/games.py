"""A finished game: whether it can have happened, and what it is worth."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from . import limits, reachable, slate
from .problems import Problem, Refused, refuse_if_any
from .ruleset import OFFENCES, Ruleset
from .slate import SIDES, Entry, Score, by_side, leader, opponent


class Kind(StrEnum):
    PLAYED = "played"
    CLOCK = "clock"
    WALKOVER = "walkover"
    BYE = "bye"
    NOT_BEGUN = "not-begun"  # the time was up; it counts for nobody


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
        if self.kind is Kind.NOT_BEGUN:
            return None
        if self.absent:
            return opponent(self.absent[0]) if len(self.absent) == 1 else None
        return leader(self.score)


BYE = Game(kind=Kind.BYE, absent=(1,))
LOST_BYE = Game(kind=Kind.BYE, absent=(0,))  # the games that a fair bye does not win
NOT_BEGUN = Game(kind=Kind.NOT_BEGUN)


def bare_win(side: int) -> Score:
    """What stands for the score where only winners are entered."""
    return by_side(side, 1, 0)


def walkover(*absent: int) -> Game:
    return Game(kind=Kind.WALKOVER, absent=tuple(sorted(set(absent))))


def turned(game: Game) -> Game:
    """The same game, seen from the other team."""
    return replace(
        game,
        score=(game.score[1], game.score[0]),
        absent=tuple(sorted(map(opponent, game.absent))),
        slate=tuple(Entry(opponent(side), what) for side, what in game.slate),
        penalties=tuple(Entry(opponent(side), what) for side, what in game.penalties),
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
    if game.winner is None:
        return game.score
    if rules.game.winner_only:
        return bare_win(game.winner)
    if not game.absent:
        return game.score
    target = rules.game.target
    conceded = target * rules.points.bye_percent // 100
    return by_side(game.winner, target, conceded)


def worth(rules: Ruleset, game: Game) -> tuple[Worth, Worth]:
    if game.kind is Kind.NOT_BEGUN:
        return Worth(), Worth()
    if game.winner is None:
        return Worth(games=1), Worth(games=1)
    score = (0, 0) if rules.game.winner_only else shown_score(rules, game)
    high, low = score[game.winner], score[opponent(game.winner)]
    if not rules.points.count_overshoot:
        high = min(high, rules.game.target)
    won = Worth(points=rules.points.win + _bonus(rules, game), wins=1, scored=high, conceded=low, games=1)
    if game.absent and game != LOST_BYE:
        lost = Worth(conceded=high, games=1)
    else:
        kept = low if rules.points.loser_keeps_score else 0
        lost = Worth(points=kept, scored=low, conceded=high, games=1)
    return by_side(game.winner, won, lost)


def _bonus(rules: Ruleset, game: Game) -> int:
    if game.absent:
        return 0
    bonus = 0
    if min(game.score) == 0:
        bonus += rules.points.schneider
    if game.comeback:
        bonus += rules.points.zruckschneider
    return bonus


def checked(rules: Ruleset, game: Game) -> Game:
    """The game as it is stored: a slate fills in its score and penalties, written points become a score."""
    if game.absent:
        return walkover(*game.absent)
    if game.kind in (Kind.WALKOVER, Kind.BYE):
        raise Refused(Problem("nobody-absent"))
    if game.kind is Kind.NOT_BEGUN:
        if game != NOT_BEGUN:
            raise Refused(Problem("begun-after-all"))
        return game
    if rules.game.winner_only and game.score in map(bare_win, SIDES) and not game.slate:
        if game.penalties or game.comeback:
            raise Refused(Problem("only-the-winner"))
        return game
    game = _from_slate(rules, game) if game.slate else _without_written_points(rules, game)
    refuse_if_any(_score_problems(rules, game) or _note_problems(rules, game))
    return game


def _from_slate(rules: Ruleset, game: Game) -> Game:
    scores = slate.play(rules, game.slate)
    winner = leader(scores[-1])
    return replace(
        game,
        score=scores[-1],
        written=0,
        penalties=tuple(entry for entry in game.slate if entry.what in rules.penalties.listed()),
        comeback=any(slate.is_far_behind(rules, score, winner) for score in scores),
    )


def _without_written_points(rules: Ruleset, game: Game) -> Game:
    """On paper a winner may write its points in place of its score, if no score can be that high."""
    win, target = rules.points.win, rules.game.target
    high, low = max(game.score), min(game.score)
    if high == win and low < target and win > reachable.highest_score(rules):
        return replace(game, score=by_side(leader(game.score), target, low), written=win)
    return game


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
    problems = []
    for entry in {entry.what: entry for entry in game.penalties}.values():
        if entry.what not in OFFENCES:
            problems.append(Problem("not-a-penalty", text=str(entry)))
        elif entry.what not in rules.penalties.listed():
            problems.append(Problem("not-in-ruleset", score=game.score, what=entry.what, words=rules.words))
    if game.comeback and not reachable.can_reach(rules, game.score, (), comeback=True):
        problems.append(Problem("no-comeback", score=game.score, words=rules.words))
    if problems or not game.penalties:
        return problems
    fits = reachable.can_reach(rules, game.score, game.penalties, comeback=game.comeback)
    return [] if fits else [Problem("penalties-do-not-fit", score=game.score)]
