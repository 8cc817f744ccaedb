"""Comparing names as people write them."""

import re
import unicodedata
from functools import lru_cache

MOST_REMEMBERED = 20_000  # a large register, with every spelling in it

_UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# Unicode does not take these for a letter with a mark.
_OTHER_LETTERS = str.maketrans({"ł": "l", "đ": "d", "ø": "o", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})
_MARKS = re.compile("[\u0300-\u036f]")
_PLACEHOLDER = re.compile(r"\d+[a-z]")


@lru_cache(maxsize=MOST_REMEMBERED)
def spellings(text: str) -> tuple[str, str]:
    """How it is typed without its marks: Föhrl as fohrl and as foehrl."""
    text = text.casefold()
    if text.isascii():
        return text, text
    text = unicodedata.normalize("NFC", text).translate(_OTHER_LETTERS)
    return _without_marks(text), _without_marks(text.translate(_UMLAUTS_SPELLED_OUT))


@lru_cache(maxsize=MOST_REMEMBERED)
def name_key(name: str) -> str:
    """The same for "Josef Föhrl" and "FOEHRL, Josef"."""
    return " ".join(sorted(spellings(name)[1].replace(",", " ").split()))


def is_full(name: str) -> bool:
    """A lone "Sepp" says little about who is meant."""
    return " " in name_key(name)


def is_erased(name: str) -> bool:
    """Erasing leaves "7a" and "7b", which stand for nobody."""
    return bool(_PLACEHOLDER.fullmatch(name))


def _without_marks(text: str) -> str:
    return _MARKS.sub("", unicodedata.normalize("NFKD", text))
