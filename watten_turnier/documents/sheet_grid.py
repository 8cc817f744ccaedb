"""The lines of a score sheet. Each box costs WeasyPrint time, so they are one picture behind the text."""

import io
from typing import NamedTuple

from .pictures import png_url
from .typeface import MM, ems

# In millimetres, as in sheets.css: its width, and the rows of headings, final scores and winner's boxes.
WIDTH, HEADINGS, FINAL, WINNER = 186, 11, 9, 6
LANE = 4  # beside the middle of a game, for the gespannt line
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
            line += " " * round((start - ems(line)) / ems(" ")) + text
        return line

    def picture(self) -> str:
        """A PDF holds a PNG once, whereas an SVG would be drawn anew on every sheet."""
        from PIL import Image, ImageDraw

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
        pen.rectangle((0, 0, picture.width - 1, picture.height - 1), outline="black", width=THICK)
        picture.save(png := io.BytesIO(), "PNG")
        return png_url(png.getvalue())
