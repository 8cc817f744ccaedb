"""The treasurer's PDF."""

from decimal import Decimal

import pypdfium2
import pytest
from PIL import ImageStat

from tests.tournaments.level import level_evening
from watten_turnier.tournaments.actions import prizes

from .ink import inked, unspaced
from .reading import render

pytestmark = pytest.mark.django_db


def test_one_page_has_the_sums_and_the_winners_with_white_room_to_sign():
    evening = level_evening((2, 4, 6, 8))
    evening.do(prizes.split_pot, Decimal(100), [40, 20, 15, 10, 10, 5])
    [page] = inked(evening.state, "cash")
    assert "Erlös-100,00" in page.text
    assert all(unspaced(row.team.label) in page.text for row in evening.standings[:6])
    with pypdfium2.PdfDocument(render(evening.state, "cash", "pdf")) as pdf:
        [brightness] = ImageStat.Stat(pdf[0].render(scale=0.5, grayscale=True).to_pil().convert("L")).mean
    assert brightness > 243
