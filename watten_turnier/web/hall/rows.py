"""Matches as the hall reads them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from watten_turnier.core.games import Kind, shown_score
from watten_turnier.documents.pairings import of_mixed_rounds
from watten_turnier.documents.patterns import Pattern, joined
from watten_turnier.tournaments.queries.search import teams_found
from watten_turnier.tournaments.state import MatchInfo, State
from watten_turnier.wording.rounds import match_title


class Shape(NamedTuple):
    """All that tells one match's markup from another's."""

    winners: tuple[bool, ...]  # for each side
    games: int = 0
    remark: str = ""

    @property
    def is_bye(self) -> bool:
        return len(self.winners) == 1


def just_called(state: State) -> list[MatchInfo]:
    """Where matches run side by side: those being played, the newest first."""
    return sorted((match for match in state.unsettled if match.is_out), key=lambda match: -match.id)


def found(state: State, matches: Iterable[MatchInfo], query: str) -> list[MatchInfo]:
    meant = set(teams_found(state, query))
    return [match for match in matches if not meant.isdisjoint(match.teams)]


def match_rows(matches: list[MatchInfo], *, with_results: bool) -> SafeString:
    told_apart = of_mixed_rounds(matches)

    language = get_language()

    def row(match: MatchInfo) -> str:
        if with_results and match.has_result:
            winner, ruleset = match.winning_side, match.ruleset
            scores = [shown_score(ruleset, game) for game in match.games if game.kind is not Kind.NOT_BEGUN]
            shape = Shape(tuple(side is winner for side in match.sides), len(scores), _remark(match))
        else:
            scores, shape = [], Shape(tuple(False for _side in match.sides))
        if match in told_apart:
            shape = shape._replace(remark=", ".join(filter(None, (match_title(match), shape.remark))))
        cells: list[int | str] = [] if match.is_bye else [match.table]
        for at, side in enumerate(match.sides):
            cells += side.number, side.label
            cells += [score[at] for score in scores]
        return _pattern(shape, language).fill_rows([cells])

    return joined(map(row, matches))


@lru_cache(maxsize=256)
def _pattern(shape: Shape, language: str) -> Pattern:
    return Pattern("hall/match.html", shape=shape, games=range(shape.games))


def _remark(match: MatchInfo) -> str:
    remarks = []
    if any(game.kind is Kind.WALKOVER for game in match.games):
        remarks.append(_("walkover"))
    if match.is_reported:
        remarks.append(_("provisional"))
    if match.is_disputed:
        remarks.append(_("being cleared up"))
    return ", ".join(remarks)
