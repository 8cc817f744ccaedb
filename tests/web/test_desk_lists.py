"""Searching, sorting and paging the desk's lists."""

import re

import pytest

from tests.evening import Evening
from tests.web.test_desk import AT, numbers_shown
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db
LISTS = ["teams/", "teams/door/", "standings/"]


@pytest.mark.parametrize("page", LISTS)
def test_names_are_found_and_sorted_as_in_german(desk, page):
    evening = Evening(0)
    evening.add(*(TeamRow((name, "Weli")) for name in ("Muth", "Zeller", "Müller", "Öttl")))
    evening.draw()
    assert numbers_shown(desk.get(AT + page, {"sort": "team"})) == [3, 1, 4, 2]
    assert 'aria-sort="descending"' in desk.get(AT + page, {"sort": "-team"}).text
    assert numbers_shown(desk.get(AT + page, {"q": "mueller"})) == [3]
    assert numbers_shown(desk.get(AT + page, {"q": "Nr. 2"})) == [2]
    assert "Kein Team" in desk.get(AT + page, {"q": "niemand"}).text


def test_eighty_teams_fill_a_page_whatever_the_address_asks(desk):
    Evening(82).draw()
    for page in LISTS:
        first = desk.get(AT + page, {"sort": "number", "page": "x", "per_page": 0})
        assert numbers_shown(first) == list(range(1, 81))
        assert numbers_shown(desk.get(AT + page, {"sort": "number", "page": 9})) == [81, 82]
        assert 'href="?sort=number&amp;page=2' in first.text
        assert len(numbers_shown(desk.get(AT + page, {"sort": ["", "code"]}))) == 80


def test_the_log_begins_with_the_newest_change_unless_turned_round(desk):
    Evening(4).play()
    newest_first, oldest_first = (
        re.findall(r"(?s)<tr>.*?</tr>", desk.get(AT + "log/", query).text)[1:]
        for query in ({}, {"sort": "at"})
    )
    assert "angelegt" in newest_first[-1]
    assert oldest_first == newest_first[::-1]
