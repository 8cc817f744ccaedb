"""A match's result as it follows from its events: who said what, and what counts."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import combinations
from types import MappingProxyType
from typing import NamedTuple

from .agreement import Games, agree, fullest, tell_the_same, with_details
from .games import Game
from .problems import Problem, Refused
from .ruleset import Ruleset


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
    OTHER_SHEET = "sheet2"  # the same code on a second phone
    DESK = "desk"


CARDS = (Source.FIRST, Source.SECOND)
SHEETS = (Source.SHEET, Source.OTHER_SHEET)


class Status(StrEnum):
    OPEN = "open"
    REPORTED = "reported"
    DISPUTED = "disputed"
    FINAL = "final"


class Event(NamedTuple):
    verb: Verb
    source: Source
    games: Games = ()
    phone: str = ""  # that spoke with the sheet's code


class Result(NamedTuple):
    status: Status = Status.OPEN
    games: Games = ()  # what counts now
    # What each voice at the table stands by. An objection without scores has no games.
    claims: Mapping[Source, Games] = MappingProxyType({})
    number: int = 0  # of the last event
    ruled: Games = ()  # the desk's word, which may cover only the first games
    phones: Mapping[str, Source] = MappingProxyType({})  # which of the sheet's voices is whose
    is_amended: bool = False  # the last event changed what its voice had said

    def after(self, event: Event) -> "Result":
        """Agreement was judged when a voice spoke. The verb holds it, so no later rule changes it."""
        if event.verb is Verb.VOID:
            return Result(number=self.number + 1)
        if event.verb is Verb.DECIDE:
            return Result(Status.FINAL, event.games, number=self.number + 1, ruled=event.games)
        claims = {**self.claims, event.source: event.games}
        heard = self._replace(
            claims=claims,
            number=self.number + 1,
            phones={**self.phones, event.phone: event.source} if event.source in SHEETS else self.phones,
            is_amended=event.source in self.claims,
        )
        if event.verb is Verb.DISPUTE:
            return heard._replace(status=Status.DISPUTED, games=())
        if not _both_cards_spoke(claims):
            return heard._replace(status=Status.REPORTED, games=fullest(claims.values()))
        claims = _not_overruled(claims)
        return heard._replace(status=Status.FINAL, games=fullest(claims.values()), claims=claims)

    def voice(self, source: Source, phone: str) -> Source | None:
        """A card is one voice on any phone. The sheet is held by both teams, so it has two.

        None for a third phone with the sheet.
        """
        if source not in SHEETS:
            return source
        return self.phones.get(phone) or next((free for free in SHEETS if free not in self.claims), None)

    def report(self, rules: Ruleset, source: Source, games: Games) -> Event:
        """Scores from the table: a report, or the answer to somebody else's."""
        if not self._is_open_to(rules, games):
            raise Refused(Problem("already-final"))
        games = with_details(rules, games, self.ruled)
        claims = {**self.claims, source: games}
        if len(claims) == 1:
            return Event(Verb.REPORT, source, games)
        if _all_agree(rules, claims):
            return Event(Verb.CONFIRM, source, fullest([games, *claims.values()]))
        if _both_cards_spoke(claims) and _all_agree(rules, _not_overruled(claims)):
            return Event(Verb.CONFIRM, source, games)
        return Event(Verb.DISPUTE, source, games)

    def answer(
        self, rules: Ruleset, source: Source, *, agrees: bool, slates: Sequence[Game | None] = ()
    ) -> Event:
        """A card's yes or no to the report that stands. A yes adds those of its own `slates` that fit."""
        if self.status is Status.FINAL:
            raise Refused(Problem("already-final"))
        if self.status is not Status.REPORTED:
            raise Refused(Problem("nothing-to-confirm"))
        if source not in CARDS or source in self.claims:
            raise Refused(Problem("own-report"))
        if agrees:
            return Event(Verb.CONFIRM, source, with_details(rules, self.games, slates))
        return Event(Verb.DISPUTE, source)

    def _is_open_to(self, rules: Ruleset, games: Games) -> bool:
        """Where the desk has entered the first games, the table may add the rest but not contradict it."""
        if not agree(rules, self.ruled, games[: len(self.ruled)]):
            return False
        if self.status is not Status.FINAL:
            return True
        only_the_desk_has_spoken = not self.claims
        return only_the_desk_has_spoken and len(games) > len(self.ruled)


def _all_agree(rules: Ruleset, claims: Mapping[Source, Games]) -> bool:
    return all(agree(rules, one, other) for one, other in combinations(claims.values(), 2))


def _both_cards_spoke(claims: Mapping[Source, Games]) -> bool:
    return all(claims.get(card) for card in CARDS)


def _not_overruled(claims: Mapping[Source, Games]) -> dict[Source, Games]:
    """Whoever held the sheet, both teams together may say otherwise."""
    return {
        source: games
        for source, games in claims.items()
        if source in CARDS or all(tell_the_same(games, claims[card]) for card in CARDS)
    }
