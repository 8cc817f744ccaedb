"""The one typeface, and the one place where text is measured, in points, and broken into lines."""

import re
from base64 import b64encode
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from watten_turnier.paths import FONTS

MM = 72 / 25.4
LINE = 1.15  # in em, as in print.css
FOREIGN_LETTER = 1.05  # in em: a letter that we lack comes from some other typeface
SMALLEST = 4
FIGURE_SPACE = "\u2007"  # as wide as a digit

# Where a line may end, from the best place to the worst: after a name, a word, a hyphen, a letter.
# None lets a line begin with the mark that parts two names.
_BREAKS = [
    re.compile(r"(?<= [/+·] )|(?<= )(?=\()"),
    re.compile(r"(?<= )(?![/+·] )"),
    re.compile(r"(?<=[-/])(?! )"),
    re.compile(r"(?=[^ /])"),
]


class Fitted(NamedTuple):
    lines: list[str]
    size: float


@lru_cache(maxsize=8192)
def ems(text: str, *, bold: bool = False) -> float:
    """Its width in type of size 1. Measured text is set without kerning."""
    advances = _advances(bold=bold)
    return sum(advances.get(letter, FOREIGN_LETTER) for letter in text)


def names_in(text: str) -> list[str]:
    """The parts that stay on one line wherever they can."""
    return [name.rstrip() for name in _BREAKS[0].split(text)]


def words_in(text: str) -> list[str]:
    return [word.rstrip() for word in _BREAKS[1].split(text)]


def lines(text: str, room: float, *, bold: bool = False) -> list[str]:
    """None of them wider than `room`, in em."""
    if ems(text, bold=bold) <= room:
        return [text]
    return [line.rstrip() for line in _broken(text, room, _BREAKS, bold=bold)]


def fitted(text: str, width: float, height: float, largest: float, *, bold: bool = False) -> Fitted:
    """In the largest type in which it fits the box. Type shrinks by a third rather than break a name."""
    unbroken = width / (max(ems(name, bold=bold) for name in names_in(text)) or 1)
    size = min(largest, int(unbroken * 2) / 2) if unbroken >= largest * 2 / 3 else largest
    while len(found := lines(text, width / size, bold=bold)) * size * LINE > height and size > SMALLEST:
        size -= 0.5
    return Fitted(found, size)


def shortened(text: str, room: float) -> str:
    """To one line of `room` em."""
    if ems(text) <= room:
        return text
    return _broken(text, room - ems("…"), _BREAKS[-1:], bold=False)[0].rstrip() + "…"


def file(weight: str) -> Path:
    return FONTS / f"watten-sans-{weight}.woff"


@cache
def data_url(weight: str) -> str:
    """For a page that needs no other file."""
    return f"data:font/woff;base64,{b64encode(file(weight).read_bytes()).decode()}"


def _broken(text: str, room: float, breaks: list[re.Pattern[str]], *, bold: bool) -> list[str]:
    found: list[str] = []
    for part in filter(None, breaks[0].split(text)):
        if found and ems((found[-1] + part).rstrip(), bold=bold) <= room:
            found[-1] += part
        elif ems(part.rstrip(), bold=bold) <= room or len(breaks) == 1:
            found.append(part)
        else:
            found += _broken(part, room, breaks[1:], bold=bold)
    return found


@cache
def _advances(*, bold: bool) -> dict[str, float]:
    from fontTools.ttLib import TTFont

    with TTFont(file("bold" if bold else "regular")) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
