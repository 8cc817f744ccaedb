"""Where the matches of a bracket stand in its picture. templates/documents/bracket.svg draws them."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from . import typeface
from .patterns import Pattern, joined

# In the picture's own units, as in the template. A seat holds a start number, two lines and a score.
WIDTH = 236
SEAT = 34
CAPTION = 18
PITCH = 2 * SEAT + CAPTION  # from one match of the first round to the next
GAP = 20  # between two rounds
HEADING = 22
BORDER = 2
ROOM_FOR_A_NAME = 170 / 14  # in em

_pattern = cache(Pattern)  # they hold no words, so one serves every language


class Seat(NamedTuple):
    side: int  # 0 above, 1 below
    number: int | None = None  # None for the empty seat of a bye
    line: str = ""
    second_line: str = ""
    score: str = ""
    has_won: bool = False


class Box(NamedTuple):
    """A match. A seat whose team is not known yet is left out."""

    caption: str
    seats: list[Seat]
    for_third_place: bool


class Stack(NamedTuple):
    """A round."""

    heading: str
    boxes: list[Box]


def svg(stacks: list[Stack]) -> SafeString:
    columns, bottom = [], 0
    for depth, (heading, boxes) in enumerate(stacks):
        x, drawn = depth * (WIDTH + GAP), []
        for box, top, fork in _placed(boxes, depth):
            drawn.append(_box(box, x, top, fork))
            bottom = max(bottom, top + 2 * SEAT)
        columns.append((x, heading, joined(drawn)))
    width = len(stacks) * (WIDTH + GAP) - GAP
    context = {"columns": columns, "width": width + BORDER, "height": bottom + BORDER}
    return render_to_string("documents/bracket.svg", context)


def fitted(name: str) -> str:
    """Text in a picture does not wrap."""
    return typeface.shortened(name, ROOM_FOR_A_NAME)


def _placed(boxes: list[Box], depth: int) -> Iterator[tuple[Box, int, int]]:
    """Each with its upper edge, and how far above and below it lie any matches that lead to it."""
    spread = PITCH * 2**depth
    first = HEADING + (CAPTION + spread) // 2 - SEAT
    for row, box in enumerate(boxes):
        if box.for_third_place:
            yield box, first + PITCH + CAPTION, 0
        else:
            yield box, first + row * spread, spread // 4 if depth else 0


def _box(box: Box, x: int, top: int, fork: int) -> SafeString:
    pattern = _pattern("documents/bracket_box.svg", has_fork=fork > 0, has_caption=bool(box.caption))
    return pattern.fill(x=x, top=top, fork=fork, caption=box.caption, seats=joined(map(_seat, box.seats)))


def _seat(seat: Seat) -> SafeString:
    pattern = _pattern(
        "documents/bracket_seat.svg",
        is_lower=seat.side == 1,
        is_bye=seat.number is None,
        has_two_lines=bool(seat.second_line),
        has_score=bool(seat.score),
        has_won=seat.has_won,
    )
    return pattern.fill(
        number=seat.number or "", line=seat.line, second_line=seat.second_line, score=seat.score
    )
