"""Score sheets, alone and in the emergency pack.

Each box costs WeasyPrint time. So the grid is one picture behind two lines of fixed-width headings.
"""

import io
from collections.abc import Iterator
from math import ceil
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.state import MatchInfo, State
from watten_turnier.wording.rounds import match_title

from . import addresses, wall
from .pairings import pairings_listing, seats_listing
from .pictures import QrCode, png_url
from .selection import Selection, matches_of
from .teams import teams_listing

GAMES_ACROSS = 5
LETTERS_ACROSS = 80
LETTER = 0.603  # the width of a fixed-width letter, in em
# The grid in millimetres: its size, the lower edge of the headings, the upper edge of the final scores.
WIDTH, HEIGHT, HEADINGS, FINAL = 186, 72, 11, 61
LANE = 4  # beside the middle of a game, for the gespannt line
DOTS, THICK = 10, 5  # to the millimetre, and in a thick line


class Band(NamedTuple):
    """Games side by side."""

    games: int
    headings: str
    boxes: str  # to tick below each game, for a bonus that its score does not show


class Sheet(NamedTuple):
    match: MatchInfo
    round: str
    qr: QrCode
    bands: list[Band]

    def signatures(self) -> list[str]:
        return [_("Signature of no. %(number)s") % {"number": side.number} for side in self.match.sides]


class Grid(NamedTuple):
    """The lines behind every band of so many games."""

    games: int

    def letters(self) -> int:
        return 2 * self.games * _letters(self.games)

    def letter_size(self) -> float:
        """In millimetres, so that the letters fill the width."""
        return WIDTH / self.letters() / LETTER

    def picture(self) -> str:
        return _picture(self.games)


def sheets(state: State, selection: Selection) -> dict[str, Any]:
    matches = selection.narrow(matches_of(state, selection.one_round(state)))
    if selection.tables and not state.plays_in_step:
        # A table sees many matches of one level, and a reprint is for the one now playing.
        matches = [match for match in matches if match.is_out] or matches
    if all(match.is_bye for match in matches):
        raise Refused(_("No table is playing, so there is no score sheet to print."))
    return for_matches(state, matches)


def for_matches(state: State, matches: list[MatchInfo]) -> dict[str, Any]:
    found = _sheets(state, matches)
    return {"sheets": found, "grids": _grids(found)}


def pack(state: State, selection: Selection) -> dict[str, Any]:
    """All that the evening needs to go on without the laptop."""
    still_open = [round_ for round_ in selection.rounds(state) if not state.is_in(round_)]
    if not still_open:
        raise Refused(_("No published round is still open, so there is nothing to print ahead."))
    parts = [
        (
            [wall.fitted(listing(state, round_)) for listing in (pairings_listing, seats_listing)],
            _sheets(state, matches_of(state, round_)),
        )
        for round_ in (still_open if state.plays_in_step else [None])
    ]
    grids = _grids([sheet for _tables, own in parts for sheet in own])
    return {"teams": wall.fitted(teams_listing(state)), "parts": parts, "grids": grids}


def _sheets(state: State, matches: list[MatchInfo]) -> list[Sheet]:
    # Looking for the address asks the system, so it is done once.
    start = addresses.code_url(state, "")
    return [
        Sheet(match, match_title(match), QrCode(start + match.code, match.code), list(_bands(match)))
        for match in matches
        if not match.is_bye
    ]


def _bands(match: MatchInfo) -> Iterator[Band]:
    count = match.rules.most_games
    across = ceil(count / ceil(count / GAMES_ACROSS))
    for first in range(1, count + 1, across):
        games = range(first, min(first + across, count + 1))
        side = _letters(len(games))
        above = "".join((_("Game %(number)s") % {"number": game}).center(2 * side) for game in games)
        below = "".join((_("No. %(number)s") % {"number": s.number}).center(side) for s in match.sides)
        if len(below) > 2 * side:
            below = "".join(str(each.number).center(side) for each in match.sides)
        box = f"☐ {_('Zruckschneider')}".center(2 * side) if match.ruleset.points.zruckschneider else ""
        yield Band(len(games), f"{above}\n{below * len(games)}", box * len(games))


def _letters(games: int) -> int:
    """The width of one side's column."""
    return LETTERS_ACROSS // (2 * games)


def _grids(found: list[Sheet]) -> list[Grid]:
    return sorted({Grid(band.games) for sheet in found for band in sheet.bands})


def _picture(games: int) -> str:
    """A PDF holds a PNG once, whereas an SVG would be drawn anew on every sheet."""
    from PIL import Image, ImageDraw

    picture = Image.new("L", (WIDTH * DOTS, HEIGHT * DOTS), "white")
    pen, side = ImageDraw.Draw(picture), WIDTH / games / 2

    def line(*ends: float, dots: int, ink: str = "black") -> None:
        pen.line([round(end * DOTS) for end in ends], ink, dots)

    for game in range(games):
        middle = (2 * game + 1) * side
        for lane in (middle - LANE, middle + LANE):
            line(lane, HEADINGS, lane, FINAL, dots=2, ink="darkgray")
        line(middle, HEADINGS / 2, middle, HEIGHT, dots=2)
        line(middle - side, 0, middle - side, HEIGHT, dots=THICK)
    line(0, HEADINGS, WIDTH, HEADINGS, dots=2)
    line(0, FINAL, WIDTH, FINAL, dots=THICK)
    pen.rectangle((0, 0, picture.width - 1, picture.height - 1), outline="black", width=THICK)
    picture.save(png := io.BytesIO(), "PNG")
    return png_url(png.getvalue())
