"""Finding teams by what people type, and putting names in order."""

import re
import unicodedata
from functools import lru_cache

from watten_turnier.core import limits

from ..state import State, TeamInfo

_START_NUMBER = re.compile(r"(?:nr|no|#)?\.?\s*(\d{1,9})\.?")
_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Unicode does not take these for a letter with a mark.
_OTHER_LETTERS = str.maketrans({"ł": "l", "đ": "d", "ø": "o", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


def teams_found(state: State, query: str) -> list[TeamInfo]:
    """By start number, or by parts of the names and the club. Without a query, all."""
    query = query.strip()[: limits.NAME_LENGTH].casefold()
    if not query:
        return list(state.teams.values())
    if number := _START_NUMBER.fullmatch(query):
        return [team for team in state.teams.values() if team.number == int(number[1])]
    words = [_spellings(word) for word in query.replace(",", " ").split()]
    return [team for team in state.teams.values() if _has_all(f"{team.label} {team.club}", words)]


def alphabetical(name: str) -> tuple[str, str]:
    """A key for sorting as a German dictionary does: Müller stands before Muth, and Öttl with the O."""
    return _spellings(name)[0], name


def name_key(name: str) -> str:
    """The same for "Föhrl, Quirin" and "quirin foehrl"."""
    return " ".join(sorted(_spellings(name)[1].replace(",", " ").split()))


def _has_all(text: str, words: list[tuple[str, str]]) -> bool:
    searched = " ".join(_spellings(text))
    return all(plain in searched or spelled_out in searched for plain, spelled_out in words)


@lru_cache(maxsize=4 * limits.TEAMS)
def _spellings(text: str) -> tuple[str, str]:
    """How it is typed without its marks: Föhrl as fohrl and as foehrl."""
    text = unicodedata.normalize("NFC", text.casefold()).translate(_OTHER_LETTERS)
    return _without_marks(text), _without_marks(text.translate(_UMLAUTS_SPELLED_OUT))


def _without_marks(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
