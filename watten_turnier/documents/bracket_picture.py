"""Where the matches of a bracket stand in its picture. templates/documents/bracket.svg draws them."""

from collections.abc import Iterator
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

# In the picture's own units, as in the template. A seat holds a start number, two lines and a score.
WIDTH = 236
SEAT = 34
CAPTION = 18
PITCH = 2 * SEAT + CAPTION  # from one match of the first round to the next
GAP = 20  # between two rounds
HEADING = 22
BORDER = 2
ROOM_FOR_A_NAME = 170 / 14  # in em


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
    columns = [
        (depth * (WIDTH + GAP), stack.heading, list(_placed(stack.boxes, depth)))
        for depth, stack in enumerate(stacks)
    ]
    lowest = max(top for _x, _heading, placed in columns for _box, top, _fork in placed)
    context = {
        "columns": columns,
        "width": len(stacks) * (WIDTH + GAP) - GAP + BORDER,
        "height": lowest + 2 * SEAT + BORDER,
        "bye": _("Bye"),
    }
    return render_to_string("documents/bracket.svg", context)


def fitted(name: str) -> str:
    """Text in a picture does not wrap."""
    room = ROOM_FOR_A_NAME
    for at, letter in enumerate(name):
        room -= _ems(letter)
        if room < 0:
            return name[: at - 1].rstrip() + "…"
    return name


def _placed(boxes: list[Box], depth: int) -> Iterator[tuple[Box, int, int]]:
    """Each with its upper edge, and how far above and below it lie any matches that lead to it."""
    spread = PITCH * 2**depth
    first = HEADING + (CAPTION + spread) // 2 - SEAT
    for row, box in enumerate(boxes):
        if box.for_third_place:
            yield box, first + PITCH + CAPTION, 0
        else:
            yield box, first + row * spread, spread // 4 if depth else 0


def _ems(letter: str) -> float:
    """As wide as in a broad typeface."""
    if letter in " ./-fijlrtI":
        return 0.35
    if letter in "mwMW":
        return 1
    return 0.75 if letter.isupper() else 0.62
