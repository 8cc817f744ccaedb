import pytest

from watten_turnier.documents import typeface
from watten_turnier.documents.typeface import ems, lines

PAIR = "Anna Maria Größl / Josef Kovačič-Şahin"


@pytest.mark.parametrize("bold", [False, True])
def test_it_has_our_letters_and_figures_of_one_width(bold):
    assert all(ems(letter, bold=bold) < typeface.FOREIGN_LETTER for letter in PAIR + "ŁőğıđĂț€„“–…")
    assert len({ems(figure, bold=bold) for figure in "0123456789+\u2007"}) == 1


def test_a_line_ends_after_a_name_and_never_begins_with_a_stroke():
    assert lines(PAIR, ems(PAIR)) == [PAIR]
    assert lines(PAIR, ems(PAIR) - 0.1) == ["Anna Maria Größl /", "Josef Kovačič-Şahin"]
    for tenths in range(20, 200):
        found = lines(PAIR, tenths / 10)
        assert all(ems(line) <= tenths / 10 and not line.startswith("/") for line in found)
        assert "".join(found).replace(" ", "") == PAIR.replace(" ", "")


def test_text_shrinks_only_as_far_as_its_box_demands():
    assert typeface.fitted(PAIR, 400, 30, 12) == ([PAIR], 12)
    (line,), size = typeface.fitted(PAIR, 150, 15, 12)
    assert ems(line) * size <= 150 < ems(line) * (size + 0.5)


def test_what_cannot_wrap_is_shortened():
    assert typeface.shortened(PAIR, 20) == PAIR
    assert typeface.shortened(PAIR, 5) == "Anna Mar…"
