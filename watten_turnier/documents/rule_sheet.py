"""The rule sheet for the tables: one A4 page, in the largest type that fits."""

import unicodedata
from math import ceil
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from watten_turnier.tournaments.state import State
from watten_turnier.wording.rule_sheet import Section, sections

from .selection import Selection

# In points, after the measures in documents/rules.html. The height leaves room for a head of four lines.
WIDTH, HEIGHT = 430, 680
LINE, GAP = 1.2, 0.9  # in ems: a line, and what parts two sections
SIZES = [tenths / 10 for tenths in range(120, 50, -2)]
MOST_LINES = 12  # a section with more runs them together


def context(state: State, selection: Selection) -> dict[str, Any]:
    found = [
        section._replace(lines=[" · ".join(section.lines)]) if len(section.lines) > MOST_LINES else section
        for section in sections(state.rules)
    ]
    size = next((size for size in SIZES if _height(found, size) <= HEIGHT), SIZES[-1])
    title = ": ".join([_("Rule sheet"), Truncator(state.rules.title).chars(30)])
    return {"title": title, "sections": found, "size": f"{size}pt"}


def _height(found: list[Section], size: float) -> float:
    lines = [sum(ceil(_ems(line) * size / WIDTH) for line in section.lines) for section in found]
    # A heading may take two lines.
    return size * sum(max(count, 2) * LINE + GAP for count in lines)


def _ems(text: str) -> float:
    """A generous guess, which allows for the ragged edge."""
    return sum(map(_letter_ems, text))


def _letter_ems(letter: str) -> float:
    if letter in "mwMW@%" or unicodedata.east_asian_width(letter) == "W":
        return 1.05
    return 0.75 if letter.isupper() else 0.47
