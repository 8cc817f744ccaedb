"""The lines of a score sheet. Each box costs WeasyPrint time, so they are one picture behind the text."""

import io
from typing import NamedTuple

from django.utils.translation import pgettext

from . import typeface
from .pictures import png_url
from .typeface import FIGURE_SPACE, MM, ems

# In millimetres, as in sheets.css: its width, and the rows of headings, final scores and winner's boxes.
WIDTH, HEADINGS, FINAL, WINNER = 186, 11, 9, 6
LANE = 4  # beside the middle of a game, for the gespannt line
BOX = 3.5  # to tick the winner
DOTS, THICK = 10, 5  # to the millimetre, and in a thick line
TYPE = 11  # in points


class Grid(NamedTuple):
    """The lines behind every band of so many games."""

    games: int
    height: int

    @property
    def side(self) -> float:
        """The width of one side's column."""
        return WIDTH / self.games / 2

    def holds(self, text: str) -> bool:
        return (ems(text) + 0.4) * TYPE <= self.side * MM

    def line(self, texts: list[str]) -> str:
        """Spread evenly by spaces: each in the middle of its game, or of its side."""
        room, line = WIDTH * MM / TYPE / len(texts), ""
        for at, text in enumerate(texts):
            start = (at + 0.5) * room - ems(text) / 2
            wide, rest = divmod(max(0, start - ems(line)), ems(FIGURE_SPACE))
            line += FIGURE_SPACE * int(wide) + " " * round(rest / ems(" ")) + text
        return line

    def picture(self) -> str:
        """A PDF holds a PNG once, whereas an SVG would be drawn anew on every sheet."""
        from PIL import Image, ImageDraw, ImageFont

        picture = Image.new("L", (WIDTH * DOTS, self.height * DOTS), "white")
        pen, foot = ImageDraw.Draw(picture), self.height - WINNER - FINAL

        def line(*ends: float, dots: int, ink: str = "black") -> None:
            pen.line([round(end * DOTS) for end in ends], ink, dots)

        pen.rectangle((0, 0, picture.width, HEADINGS * DOTS), "#eee")
        for game in range(self.games):
            middle = (2 * game + 1) * self.side
            for lane in (middle - LANE, middle + LANE):
                line(lane, HEADINGS, lane, foot, dots=2, ink="darkgray")
            line(middle, HEADINGS / 2, middle, self.height, dots=2)
            line(middle - self.side, 0, middle - self.side, self.height, dots=THICK)
        for edge, dots in ((HEADINGS, 2), (foot, THICK), (foot + FINAL, 2)):
            line(0, edge, WIDTH, edge, dots=dots)
        word = pgettext("winner of a game", "Winner")
        font = ImageFont.truetype(typeface.file("regular"), TYPE / MM * DOTS)
        for side in range(2 * self.games):
            x = ((side + 0.5) * self.side - (BOX + 1 + ems(word) * TYPE / MM) / 2) * DOTS
            y = (self.height - (WINNER + BOX) / 2) * DOTS
            pen.rectangle((x, y, x + BOX * DOTS, y + BOX * DOTS), outline="black", width=3)
            pen.text((x + (BOX + 1) * DOTS, y + BOX / 2 * DOTS), word, "black", font, anchor="lm")
        pen.rectangle((0, 0, picture.width - 1, picture.height - 1), outline="black", width=THICK)
        picture.save(png := io.BytesIO(), "PNG")
        return png_url(png.getvalue())
