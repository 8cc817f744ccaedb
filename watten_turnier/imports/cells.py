"""Numbers, ticks and heading words as people write them, and the faults found on the way."""

import re
import unicodedata

from django.utils.translation import gettext as _

from watten_turnier.wording import in_row

from .grid import Row

SHOWN_FAULTS = 20
SHOWN_LENGTH = 40
DASHES = frozenset(("-", "--", "–", "—"))
_NUMBER = re.compile(
    r"(?:(?:nr|no|team|runde|round|tisch|table|spiel|game)\.? ?|[#'+(]|=\"?)?"
    r"(\d{1,2}[.,' ]\d{3}|\d{1,9})(?:[.,]0{1,2})?[.):\"]?(?: ?(?:runde|spiel))?",
    re.IGNORECASE,
)
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,9})?[Ee]\+0\d")
_AMOUNT = re.compile(r"(?:€|eur)? ?(\d{1,6}(?:[.,]\d\d?)?)(?:[.,]-)? ?(?:€|eur|euro)?")
_DATE = re.compile(r"\d{1,4}[./-]\d\d?[./-](?:\d|$)")
_YES = {"x", "j", "ja", "y", "yes", "true", "wahr", "ok", "bar", "bez", "bezahlt", "paid", "springer"}
_NO = {"", "n", "nein", "no", "false", "falsch", "offen", "nicht bezahlt", "noch nicht", "unpaid", "open"}
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_SIDES = (
    {"1", "a", "i", "eins", "erster", "erste", "one"},
    {"2", "b", "ii", "zwei", "zweiter", "zweite", "two", "second"},
)


def number(text: str) -> int | None:
    """A whole number, also as `3.`, `3,0`, `Nr. 3` or `1.024`."""
    if _SCIENTIFIC.fullmatch(text):
        value = float(text.replace(",", "."))
        return int(value) if value.is_integer() else None
    found = _NUMBER.fullmatch(text)
    return int(re.sub(r"\D", "", found[1])) if found else None


def tick(text: str) -> bool | None:
    """Yes or no; an amount or a date of payment is a yes."""
    text = text.casefold().strip(".!\ufe0f")
    if text in _NO or text in DASHES or text in "☐✗❌":
        return False
    if amount := _AMOUNT.fullmatch(text):
        return float(amount[1].replace(",", ".")) > 0
    return True if text in _YES or text in "✓✔✅☑☒" or _DATE.match(text) else None


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def heading_words(heading: str) -> tuple[list[str], int | None]:
    """The plain words of a heading, and the side that it names: `Spieler_2` is ["spieler"] and 1."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading[:100]).casefold().translate(_UMLAUTS)
    spaced = re.sub(r"\((?![12ab]\))[^()]*\)|[/*:_-]in(?:nen)?(?![a-z])(?<!stand.in)", " ", spaced)
    words = re.findall(r"[a-z]+|\d+", unicodedata.normalize("NFKD", spaced.replace("#", " nr ")))
    for side, marks in enumerate(_SIDES):
        if len(words) > 1 and marks.intersection(words):
            return [word for word in words if word not in marks], side
    return words, None


class Faults:
    """Collects what is wrong with a file, but no more than anybody would read."""

    def __init__(self) -> None:
        self.count = 0
        self._first: list[str] = []

    @property
    def overflow(self) -> bool:
        return self.count > SHOWN_FAULTS

    def add(self, sentence: str) -> None:
        self.count += 1
        if not self.overflow:
            self._first.append(sentence)

    def in_row(self, row: Row, sentence: str, value: str = "", **params: object) -> None:
        shown = value if len(value) <= SHOWN_LENGTH else value[:SHOWN_LENGTH] + "…"
        fault = sentence % {"value": shown.replace("\n", " "), **params}
        self.add(in_row(row.line, fault))

    def number(self, row: Row, text: str, column: str, least: int, most: int) -> int | None:
        """The number in a cell that may be empty."""
        if not text or text in DASHES:
            return None
        if (found := number(text)) is not None and least <= found <= most:
            return found
        sentence = _("“%(value)s” under “%(column)s” is not a number from %(least)s to %(most)s.")
        self.in_row(row, sentence, text, column=column, least=least, most=most)
        return None

    def tick(self, row: Row, text: str, column: str) -> bool:
        if (found := tick(text)) is None:
            self.in_row(row, _("“%(value)s” under “%(column)s” is neither yes nor no."), text, column=column)
        return bool(found)

    def sentences(self) -> list[str]:
        return self._first + ([_("The file has more faults than these.")] if self.overflow else [])
