"""How values are spelled in files, for export and import alike.

These words are part of the file format and so stay out of the catalog: a file is read in either
language, whichever the interface speaks.
"""

import re
from collections.abc import Iterable
from string import ascii_uppercase

from django.utils.translation import get_language

from watten_turnier.core.games import Kind
from watten_turnier.core.slate import MASCHINE, Entry

# German, then English.
YES = ("ja", "yes")
KINDS = {
    Kind.PLAYED: ("gespielt", "played"),
    Kind.CLOCK: ("Zeit", "clock"),
    Kind.WALKOVER: ("kampflos", "walkover"),
    Kind.BYE: ("Freilos", "bye"),
    Kind.NOT_BEGUN: ("nicht begonnen", "not begun"),
}
PENALTIES = {
    "misdeal": ("Vergeben", "misdeal"),
    "overbid": ("Überreizen", "overbid"),
    "gespannt-bid": ("Gespannt ausgeschafft", "gespannt-bid"),
    "early-look": ("Zu früh geschaut", "early-look"),
    "own": ("Vereinsstrafe", "own"),
    MASCHINE: ("Maschine", "maschine"),
}
_GUARDED = ("=", "+", "-", "@", "\t", "'")
_PENALTY = re.compile(r"(?:team ?)?([12ab]) ?: ?(.+)")
_PENALTY_BY_WORD = {word.casefold(): what for what, words in PENALTIES.items() for word in words}


def word(words: tuple[str, str]) -> str:
    """The one of a German and an English word that suits the active language."""
    return words[(get_language() or "").startswith("en")]


def write_kind(kind: Kind) -> str:
    return word(KINDS[kind])


def write_penalties(penalties: Iterable[Entry]) -> str:
    return ", ".join(f"Team {side + 1}: {word(PENALTIES[str(what)])}" for side, what in penalties)


def read_penalties(text: str, own_name: str = "") -> tuple[Entry, ...] | None:
    """Reads `Team 1: Vergeben, Team 2: Überreizen` or `a:misdeal b:overbid`; None if it is neither."""
    entries, text = [], text.casefold()
    if own_name:  # before the text is parted, as the name may hold a comma
        text = re.sub(rf": ?{re.escape(own_name.casefold())}(?=$|[,;\n]| [ab]:)", ":own", text)
    for part in re.split(r"[,;\n]| (?=[ab]:)", text):
        if not (part := part.strip()):
            continue
        found = _PENALTY.fullmatch(part)
        if not found or found[2] not in _PENALTY_BY_WORD:
            return None
        entries.append(Entry(int(found[1] in "2b"), _PENALTY_BY_WORD[found[2]]))
    return tuple(entries)


def write_group(group: int) -> str:
    """1 is A and 27 is AA; 0, no group, is empty."""
    if not group:
        return ""
    before, last = divmod(group - 1, len(ascii_uppercase))
    return write_group(before) + ascii_uppercase[last]


def read_group(letters: str) -> int | None:
    if not re.fullmatch("[A-Za-z]{0,3}", letters):
        return None
    group = 0
    for letter in letters.upper():
        group = group * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return group


def guard(text: str) -> str:
    """Keeps a spreadsheet from running a CSV cell as a formula."""
    return f"'{text}" if text.startswith(_GUARDED) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and text.startswith(_GUARDED, 1) else text
