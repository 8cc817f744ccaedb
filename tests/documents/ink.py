"""Where the letters of a PDF stand, and how large they are."""

from collections import defaultdict
from itertools import combinations, product
from math import hypot
from typing import NamedTuple

import pypdfium2

from .reading import need_pango, render

MARGIN = 32  # in points: a little less than the pages' 12 mm
SQUARE = 20


class Letter(NamedTuple):
    text: str
    size: float
    left: float
    bottom: float
    right: float
    top: float

    def covers(self, other):
        """By more than kerning does."""
        across = min(self.right, other.right) - max(self.left, other.left)
        up = min(self.top, other.top) - max(self.bottom, other.bottom)
        return min(across, up) > 0.2 * min(self.size, other.size)


class Ink:
    """Of one page."""

    def __init__(self, page):
        self.width, self.height = page.get_size()
        text = page.get_textpage()
        found = (_letter(text, at) for at in range(text.count_chars()))
        self.letters = [letter for letter in found if letter.text.strip()]
        self.text = "".join(letter.text for letter in self.letters)
        self.lines = text.get_text_range().splitlines()

    def sizes_of(self, words):
        """Wherever they stand."""
        wanted = unspaced(words)
        return [self.letters[at].size for at in range(len(self.text)) if self.text.startswith(wanted, at)]

    def faults(self):
        """Letters beyond the margins, and letters on top of each other."""
        squares = defaultdict(list)
        for letter in self.letters:
            if min(letter.left, letter.bottom, self.width - letter.right, self.height - letter.top) < MARGIN:
                yield letter
            for square in product(_squares(letter.left, letter.right), _squares(letter.bottom, letter.top)):
                squares[square].append(letter)
        for near in squares.values():
            yield from ((one, other) for one, other in combinations(near, 2) if one.covers(other))


def inked(state, name, **selection):
    need_pango()
    with pypdfium2.PdfDocument(render(state, name, "pdf", **selection)) as pages:
        return [Ink(page) for page in pages]


def unspaced(text):
    return "".join(text.split())


def _squares(start, end):
    return range(int(start // SQUARE), int(end // SQUARE) + 1)


def _letter(text, at):
    pypdfium2.raw.FPDFText_GetMatrix(text, at, matrix := pypdfium2.raw.FS_MATRIX())
    size = pypdfium2.raw.FPDFText_GetFontSize(text, at) * hypot(matrix.a, matrix.b)
    # PDFium has a sign of its own for a hyphen that ends a line.
    letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, at)).replace("\x02", "-")
    return Letter(letter, round(size, 1), *text.get_charbox(at))
