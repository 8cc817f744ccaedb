"""A match's result as it follows from its events: who said what, and what counts."""

from collections.abc import Mapping
from enum import StrEnum
from itertools import combinations
from types import MappingProxyType
from typing import NamedTuple

from .games import Game
from .problems import Problem, Refused

Games = tuple[Game, ...]


class Verb(StrEnum):
    REPORT = "report"
    CONFIRM = "confirm"
    DISPUTE = "dispute"
    DECIDE = "decide"
    VOID = "void"


class Source(StrEnum):
    FIRST = "first"  # the card of the match's first team
    SECOND = "second"
    SHEET = "sheet"  # the score sheet's code, which either team may hold
    DESK = "desk"


CARDS = (Source.FIRST, Source.SECOND)


class Status(StrEnum):
    OPEN = "open"
    REPORTED = "reported"
    DISPUTED = "disputed"
    FINAL = "final"


class Event(NamedTuple):
    verb: Verb
    source: Source
    games: Games = ()


class Result(NamedTuple):
    status: Status = Status.OPEN
    games: Games = ()  # what counts now
    # What each voice at the table stands by. An objection without scores has no games.
    claims: Mapping[Source, Games] = MappingProxyType({})
    number: int = 0  # of the last event
    ruled: Games = ()  # the desk's word, which may cover only the first games

    def after(self, event: Event) -> "Result":
        verb, source, games = event
        number = self.number + 1
        if verb is Verb.VOID:
            return Result(number=number)
        if verb is Verb.DECIDE:
            return Result(Status.FINAL, games, number=number, ruled=games)
        claims = {**self.claims, source: games}
        if _cards_agree(claims) and not _all_agree(claims):
            del claims[Source.SHEET]  # whoever held it, both teams now say otherwise
        if not _all_agree(claims):
            return self._replace(status=Status.DISPUTED, games=(), claims=claims, number=number)
        status = Status.FINAL if _cards_agree(claims) else Status.REPORTED
        return self._replace(status=status, games=_fullest(claims), claims=claims, number=number)

    def report(self, source: Source, games: Games) -> Event:
        """Scores from the table: a report, or the answer to somebody else's."""
        if not self._is_open_to(games):
            raise Refused(Problem("already-final"))
        claims = {**self.claims, source: games}
        if len(claims) == 1:
            return Event(Verb.REPORT, source, games)
        agrees = _all_agree(claims) or _cards_agree(claims)
        return Event(Verb.CONFIRM if agrees else Verb.DISPUTE, source, games)

    def answer(self, source: Source, *, agrees: bool) -> Event:
        """A card's yes or no to the report that stands."""
        if self.status is Status.FINAL:
            raise Refused(Problem("already-final"))
        if self.status is not Status.REPORTED:
            raise Refused(Problem("nothing-to-confirm"))
        if source not in CARDS or source in self.claims:
            raise Refused(Problem("own-report"))
        return Event(Verb.CONFIRM, source, self.games) if agrees else Event(Verb.DISPUTE, source)

    def _is_open_to(self, games: Games) -> bool:
        """Where the desk has entered the first games, the table may add the rest but not contradict it."""
        if not tell_the_same(self.ruled, games[: len(self.ruled)]):
            return False
        if self.status is not Status.FINAL:
            return True
        only_the_desk_has_spoken = not self.claims
        return only_the_desk_has_spoken and len(games) > len(self.ruled)


def tell_the_same(one: Games, other: Games) -> bool:
    """Whether two accounts of a match agree. A slate does with its bare final score."""
    return len(one) == len(other) and all(map(_games_agree, one, other))


def _all_agree(claims: Mapping[Source, Games]) -> bool:
    return all(tell_the_same(one, other) for one, other in combinations(claims.values(), 2))


def _cards_agree(claims: Mapping[Source, Games]) -> bool:
    first, second = (claims.get(card, ()) for card in CARDS)
    return bool(first) and tell_the_same(first, second)


def _games_agree(one: Game, other: Game) -> bool:
    ended_alike = (one.score, one.kind, one.absent) == (other.score, other.kind, other.absent)
    return ended_alike and _comeback_is_agreed(one, other)


def _comeback_is_agreed(one: Game, other: Game) -> bool:
    """A comeback earns points, so it takes both voices, or the only slate."""
    if one.comeback == other.comeback:
        return True
    claiming, silent = (one, other) if one.comeback else (other, one)
    return bool(claiming.slate) and not silent.slate


def _fullest(claims: Mapping[Source, Games]) -> Games:
    """Of claims that agree, each game from the one that tells most about it."""
    return tuple(
        max(versions, key=lambda game: (len(game.slate), len(game.penalties)))
        for versions in zip(*claims.values(), strict=True)
    )
