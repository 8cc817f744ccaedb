import pytest

from watten_turnier.core.problems import Problem
from watten_turnier.wording import say


@pytest.mark.parametrize(("seconds", "words"), [(1, "1 Sekunde warten"), (2, "2 Sekunden warten")])
def test_a_wait_is_told_in_the_right_number(seconds, words):
    assert words in say(Problem("too-many-tries", seconds=seconds))
