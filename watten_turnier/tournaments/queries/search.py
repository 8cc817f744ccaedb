"""Finding teams and people by what is typed, and putting names in order."""

import re
from collections.abc import Callable

from watten_turnier.core import limits
from watten_turnier.core.names import spellings

from ..state import State, TeamInfo

_START_NUMBER = re.compile(r"(?:nr|no|#)?\.?\s*(\d{1,9})\.?")


def teams_found(state: State, query: str) -> list[TeamInfo]:
    """By start number, or by parts of the names and the club. Without a query, all."""
    if number := _START_NUMBER.fullmatch(query.strip()[: limits.NAME_LENGTH].casefold()):
        return [team for team in state.teams.values() if team.number == int(number[1])]
    fits = finder(query)
    return [team for team in state.teams.values() if fits(f"{team.label} {team.club}")]


def finder(query: str) -> Callable[[str], bool]:
    """Whether a text has all the query's words, in any order and with any accents."""
    words = [spellings(word) for word in query.strip()[: limits.NAME_LENGTH].replace(",", " ").split()]

    def has_all(text: str) -> bool:
        searched = " ".join(spellings(text))
        return all(plain in searched or spelled_out in searched for plain, spelled_out in words)

    return has_all if words else lambda _text: True


def alphabetical(name: str) -> tuple[str, str]:
    """A key for sorting as a German dictionary does: Müller stands before Muth, and Öttl with the O."""
    return spellings(name)[0], name
