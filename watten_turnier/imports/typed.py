"""Takes a typed line apart: `3. Team Eichel: Ada & Bert Gras (Au), bezahlt`."""

import re
from functools import lru_cache
from typing import NamedTuple

from watten_turnier.core import limits

from . import names

# Without the crosses, which may say that a team has called off.
_EMOJI = "\u2190-\u2715\u2719-\u274b\u274f-\u2bff\ufe0f\u200d\U0001f000-\U0001faff"
_ORNAMENT = re.compile(f"^[{_EMOJI} ]+|[{_EMOJI} ,]+$")
_EMPHASIS = re.compile(r"(?<!\w)([*_])(\S[^*_]*)\1(?![^\W_])|(?<=\d)\ufe0f?\u20e3(?=\d)")
_MARKER = re.compile(
    r"(?:(?:team|nr\.?|no\.?) ?|[#(])?(?P<number>\d{1,9})(?P<sign> ?[.):\ufe0f\u20e3]+ ?| [-–] | )"
    r"(?:(?:platz|rang|team|paar): )?"
    rf"(?=[^\d\s]|$)|[-–—*•·>{_EMOJI}]+ ?",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r" ?[(\[](?![js][ue]n\.?\))([^()\[\]]+)[)\]](?! ?[A-ZÄÖÜ])")
_TEAM_NAME = re.compile(r"([^:/]+): (.+)|((?:(?! und )[^(/&+])+) \(([^()]+ [/&] [^()]+)\)", re.DOTALL)
_TAIL = re.compile(
    rf"(?:,| [-–]|:) | (?=[\d€❌❎✖✗✘])| (?!(?:{'|'.join(map(re.escape, names.PARTICLES))}) |[js][ue]?[nr]\b)"
    r"(?=[a-zäöü]{2}|(?i:bezahlt))"
)


class Remark(NamedTuple):
    written: str
    ends_line: bool
    after: str = ""  # the name that it follows, unless it stands in brackets

    @property
    def text(self) -> str:
        return self.written.strip(" ,:-–")


class Typed(NamedTuple):
    players: tuple[str, ...]
    number: int | None = None
    is_marked: bool = False  # by a number or a bullet
    team_name: str = ""
    remarks: tuple[Remark, ...] = ()
    text: str = ""

    @property
    def has_slash(self) -> bool:
        return "/" in self.text

    @property
    def has_tail(self) -> bool:
        return any(remark.after for remark in self.remarks)

    @property
    def is_pair(self) -> bool:
        return len(self.players) == 2 and self.holds_names

    @property
    def is_full_pair(self) -> bool:
        return self.is_pair and all(" " in name for name in self.players)

    @property
    def holds_names(self) -> bool:
        return names.are_names([name for name in self.players if not names.is_nobody(name)])


@lru_cache(maxsize=2 * limits.TEAMS)
def parse(line: str) -> Typed:
    number, sign, text = unmarked(line)
    team_name = ""
    if (found := _TEAM_NAME.fullmatch(text)) and len(names.split(found[2] or found[4])) > 1:
        team_name, text = _plain(found[1] or found[3]), found[2] or found[4]
    parts = [name for part in names.split(_BRACKETS.sub("", text)) if (name := _plain(part))]
    is_inverted = bool(parts) and names.is_inverted(parts[0]) and " " not in parts[0].split(",")[0]
    cut = [_cut(part, keep_comma=is_inverted) for part in parts]
    if len(cut) == 2 and cut[0][1] == cut[1][1] and cut[0][1].strip().isdecimal():  # Eichel 7 / Gras 7
        cut = [(part, "") for part in parts]
    players = tuple(name for name, _tail in cut)
    last = text.rfind(players[-1]) if players else 0
    remarks = [Remark(found[1], found.start() > last) for found in _BRACKETS.finditer(text)]
    remarks += [Remark(tail, name == players[-1], name) for name, tail in cut if tail]
    is_marked = bool(sign.strip()) or (number is not None and len(players) > 1)  # "20 Euro" is not
    return Typed(players, number, is_marked, team_name, tuple(remarks), line)


def unmarked(text: str) -> tuple[int | None, str, str]:
    """The number, the sign or bullet, and the rest."""
    text = _EMPHASIS.sub(r"\2", text).replace("🔟", "10.")
    if not (found := _MARKER.match(text)):
        return None, "", text
    if found["number"]:
        return int(found["number"]), found["sign"], text[found.end() :]
    number, _sign, rest = (
        unmarked(text[found.end() :]) if text[found.end() :][:1].isdigit() else (None, "", "")
    )
    return number, found[0], rest if number else text[found.end() :]


def _plain(text: str) -> str:
    return _ORNAMENT.sub("", text)


def _cut(part: str, keep_comma: bool) -> tuple[str, str]:
    """A name, and whatever follows it."""
    if not names.is_nobody(part):
        for found in _TAIL.finditer(part):
            name = _plain(part[: found.start()])
            if not (keep_comma and found[0] == ", " and "," not in name) and name[:1].isupper():
                return name, part[found.start() :]
    return part, ""
