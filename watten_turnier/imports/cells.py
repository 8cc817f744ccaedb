"""Numbers, ticks and heading words as people write them, and the faults found on the way."""

import re
import unicodedata

from django.utils.translation import gettext as _

from watten_turnier.core.amounts import read_amount
from watten_turnier.wording import in_row

from .grid import Row

SHOWN_LENGTH = 60
DASHES = frozenset(("-", "--", "–", "—"))
_NUMBER = re.compile(
    r"(?:(?:nr|no|team|runde|round|tisch|table|spiel|game)\.? ?|[#'+(]|=\"?)?"
    r"(\d{1,2}[.,' ]\d{3}|\d{1,9})(?:[.,]0{1,2})?[.):\"]?(?: ?(?:runde|spiel))?",
    re.IGNORECASE,
)
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,9})?[Ee]\+0\d")
_YES = {"x", "j", "ja", "y", "yes", "true", "wahr", "ok", "springer"}
_NO = {"", "n", "nein", "no", "false", "falsch"}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_SIDES = (
    {"1", "a", "i", "eins", "erster", "erste", "ersten", "one"},
    {"2", "b", "ii", "zwei", "zweiter", "zweite", "zweiten", "two", "second"},
)


def number(text: str) -> int | None:
    """A whole number, also as `3.`, `3,0`, `Nr. 3` or `1.024`."""
    if _SCIENTIFIC.fullmatch(text):
        value = float(text.replace(",", "."))
        return int(value) if value.is_integer() else None
    found = _NUMBER.fullmatch(text)
    return int(re.sub(r"\D", "", found[1])) if found else None


def tick(text: str) -> bool | None:
    """Yes or no, as a word, a sign or a 1."""
    text = text.casefold().strip(".!\ufe0f")
    if text in _NO or text in DASHES or text in "☐✗❌":
        return False
    if (amount := read_amount(text)) in (0, 1):
        return bool(amount)
    return True if text in _YES or text in "✓✔✅☑☒" else None


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_contact(text: str) -> bool:
    is_phone = text.startswith(("0", "+")) and sum(map(str.isdigit, text)) > 8 and "." not in text
    return is_phone or ("@" in text and " " not in text)


def heading_words(heading: str) -> tuple[list[str], int | None]:
    """The plain words of a heading, and the side that it names: `Spieler_2` is ["spieler"] and 1."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading[:100]).casefold().translate(_UMLAUTS)
    spaced = re.sub(r"\((?![12ab]\))[^()]*\)|[/*:_-]in(?:nen)?(?![a-z])(?<!stand.in)", " ", spaced)
    words = re.findall(r"[a-z]+|\d+", unicodedata.normalize("NFKD", spaced.replace("#", " nr ")))
    for side, marks in enumerate(_SIDES):
        if len(words) > 1 and marks.intersection(words):
            return [word for word in words if word not in marks], side
    return words, None


def joined(*texts: str) -> str:
    return ", ".join(dict.fromkeys(filter(None, texts)))


def column_name(heading: str, at: int) -> str:
    return heading or _("Column %(number)s") % {"number": at + 1}


def about(sentence: str, value: str, **params: object) -> str:
    """The sentence with a cell's text in it, cut to a length that can be read."""
    shown = value if len(value) <= SHOWN_LENGTH else value[:SHOWN_LENGTH] + "…"
    return sentence % {"value": shown.replace("\n", " "), **params}


def no_number(text: str, column: str, least: int, most: int) -> str:
    sentence = _("“%(value)s” under “%(column)s” is not a number from %(least)s to %(most)s.")
    return about(sentence, text, column=column, least=least, most=most)


def no_tick(text: str, column: str) -> str:
    return about(_("“%(value)s” under “%(column)s” is neither yes nor no."), text, column=column)


class Faults:
    """Collects what is wrong with a file."""

    def __init__(self) -> None:
        self.sentences: list[str] = []

    def __len__(self) -> int:
        return len(self.sentences)

    def add(self, sentence: str, line: int = 0) -> None:
        self.sentences.append(in_row(line, sentence))

    def in_row(self, row: Row, sentence: str, value: str = "", **params: object) -> None:
        self.add(about(sentence, value, **params), row.line)
