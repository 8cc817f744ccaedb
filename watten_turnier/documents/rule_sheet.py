"""The rule sheet for the tables: one A4 page, in the largest type that fits."""

from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from watten_turnier.tournaments.state import State
from watten_turnier.wording.rule_sheet import Section, sections

from . import typeface
from .selection import Selection

# In points, after the measures in documents/rules.css. The height leaves room for a title of two lines.
WIDTH, HEIGHT = 428, 705
LINE, GAP = 1.2, 0.9  # in ems: a line, and what parts two sections
SIZES = [tenths / 10 for tenths in range(140, 50, -2)]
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
    lines = [sum(len(typeface.lines(line, WIDTH / size)) for line in section.lines) for section in found]
    # A heading may take two lines.
    return size * sum(max(count, 2) * LINE + GAP for count in lines)
