"""Which rows of a list are no teams. Each is shown, and where its place and shape leave it open, we ask."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from . import cells, layout, names
from .cells import about
from .doubts import Entry
from .headings import Role
from .team_rows import RowReader
from .typed import Typed

_TITLE = re.compile(
    r"(?:watten|turnier|liste|meisterschaft|anmeldung(?:en)?|tournament|gasth(?:aus|of)|wirtshaus|verein)\b",
    re.IGNORECASE,
)
_GREETING = re.compile(r"^bis |\b(?:servus|hallo|danke|thanks|gruß|grüße|pfiat|lg|vg|mfg)\b", re.IGNORECASE)
_AMID_WORDS = re.compile(r"[A-ZÄÖÜ]\w+ [A-ZÄÖÜ]\w+ ?(?:[/&+]| und | mit ) ?[A-ZÄÖÜ]")
_CALLED_OFF = re.compile(r"warteliste|abgesagt|absage|storniert|waiting list|cancell?ed", re.IGNORECASE)
_NOT_PLAYING = re.compile(rf"\W*(?:{_CALLED_OFF.pattern}|absagen|ersatz|reserve)\W*", re.IGNORECASE)


def read_teams(entries: Sequence[Entry], reader: RowReader) -> None:
    """Gives each entry its team, a reason to leave it out, or a question."""
    written = [reader.written(entry.row) for entry in entries]
    usual = _Usual([line for line in written if line.is_marked or _is_only_names(line)], reader)
    has_begun = is_below_the_end = False
    for entry, line in zip(entries, written, strict=True):
        row = entry.row
        if entry.is_wanted:
            reader.read(entry, line)
        elif has_begun and len(row.filled) == 1 and _NOT_PLAYING.fullmatch(row.filled[0]):
            sentence = about(_("Do the teams under “%(value)s” play?"), row.filled[0])
            is_below_the_end = entry.ask(sentence, {"yes": _("They play"), "no": _("Leave them out")}) == "no"
        elif is_below_the_end:
            entry.leave_out(_("Left out."))
        elif usual.is_aside(entry, line, has_begun):
            entry.leave_out(_("Not read as a team."))
        elif usual.is_like(entry, line, has_begun):
            reader.read(entry, line)
        elif entry.confirm(about(_("Is “%(value)s” a team?"), ", ".join(row.filled))):
            reader.read(entry, line, is_confirmed=True)
        has_begun = has_begun or entry.team is not None


class _Usual:
    """How most of the list's teams are written."""

    def __init__(self, lines: Sequence[Typed], reader: RowReader) -> None:
        self.reader = reader
        half = len(lines) / 2
        self.is_marked = sum(line.is_marked for line in lines) > half
        self.has_a_pair = not reader.is_single and any(line.is_pair for line in lines)
        self.is_named = sum(bool(line.team_name) for line in lines) > half
        self.has_surnames = sum(map(_has_a_surname, lines)) >= half
        self.has_slash = sum(line.has_slash for line in lines) > half

    def is_aside(self, entry: Entry, line: Typed, has_begun: bool) -> bool:
        row, text = entry.row, " ".join(entry.row.filled)
        if layout.is_closing(row) and not (line.is_marked and line.players and self.reader.is_headed):
            return True
        if not (line.players or line.team_name):
            return not line.is_marked and len(row.filled) == 1 and cells.has_letters(text)
        if not line.is_marked and len(line.players) > 1 and _is_all_figures(" / ".join(row.filled)):
            return True
        if self.reader.is_headed or (line.is_marked and len(line.players) > 1):
            return False
        if not has_begun and _TITLE.search(text) and not line.team_name:
            return True
        if line.is_marked or _may_hold_a_pair(line, text):
            return False
        if has_begun:
            return bool(_GREETING.search(text))
        return self.is_marked or not _is_only_names(line)

    def is_like(self, entry: Entry, line: Typed, has_begun: bool) -> bool:
        row = entry.row
        remarks = [*self.reader.texts(row, Role.IGNORE, Role.PAID), *(remark.text for remark in line.remarks)]
        if any(_CALLED_OFF.search(text) or _NOT_PLAYING.fullmatch(text) for text in remarks):
            return False
        if line.is_marked or not line.players:
            return True
        if self.reader.is_headed:
            return len(row.filled) > 1 or line.is_pair or (_is_only_names(line) and not self.is_marked)
        if line.team_name and not self.is_named and not line.team_name.startswith("Team"):
            return False  # "Essen: Wurst und Brezen"
        if len(line.players) == 1:
            return _is_only_names(line) and not (self.is_marked or self.has_a_pair)
        if not has_begun and (self.is_marked or (self.has_slash and not line.has_slash)):
            return False  # it may be a title
        if _has_a_surname(line):
            return True
        # Two bare words may be anything: "Essen und Trinken", or headings that we do not know.
        is_usual = (has_begun and line.has_slash) or not (self.has_surnames or self.is_marked)
        return is_usual and not line.has_tail and not _GREETING.search(row.filled[0])


def _is_only_names(line: Typed) -> bool:
    return line.is_pair or (line.holds_names and not line.has_tail)


def _has_a_surname(line: Typed) -> bool:
    return any(" " in name and names.are_names([name]) for name in map(str.title, line.players))


def _may_hold_a_pair(line: Typed, text: str) -> bool:
    has_name = len(line.players) > 1 and any(names.are_names([name]) for name in line.players)
    return has_name or bool(_AMID_WORDS.search(text))


def _is_all_figures(text: str) -> bool:
    """As in "Beginn 19 Uhr / Einlass 18 Uhr"."""
    return all(
        re.search(r"\d(?::\d\d| ?(?:uhr|h\b|€|euro?\b))", part, re.IGNORECASE) for part in names.split(text)
    )
