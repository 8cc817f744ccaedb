"""The overview leads through the evening, and the desk says things as a club would."""

import re
from datetime import date
from html import unescape

import pytest

from tests.evening import Evening
from tests.web.filling import submit
from watten_turnier.accounts import logins
from watten_turnier.tournaments.actions import door, tournaments
from watten_turnier.tournaments.models import Tournament

pytestmark = pytest.mark.django_db
AT = "/desk/abend/"


def text(response):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def phase(desk):
    (title,) = re.findall(r'aria-current="step">\s*<h2>([^<]+)', desk.get(AT).text)
    return title


def test_the_overview_marks_before_during_and_after(desk):
    evening = Evening(4, rounds=1)
    assert phase(desk) == "Vorher"
    evening.draw()
    assert phase(desk) == "Am Abend"
    evening.play()
    assert phase(desk) == "Danach"


def test_only_those_who_have_come_are_ready(desk):
    evening = Evening(4)
    assert "4 Teams sind bereit" in text(desk.get(AT))
    evening.do(tournaments.update, check_in=True)
    evening.do(door.check_in, 2, present=True)
    shown = text(desk.get(AT))
    assert "1 von 4 ist da Noch nicht anwesend: 3" in shown
    assert not re.search(r"\bbereit\b", shown)


def test_phones_have_no_page_while_they_are_not_used(desk):
    evening = Evening(4)
    assert "Handys und WLAN" in desk.get(AT).text
    evening.do(tournaments.update, uses_phones=False)
    assert "Handys und WLAN" not in desk.get(AT).text


def test_single_players_are_not_called_teams(desk):
    evening = Evening(0)
    evening.do(tournaments.update, team_size=1)
    for path in ("", "print/"):
        assert "Team" not in text(desk.get(AT + path))


def test_the_score_of_a_bye_is_chosen_as_a_score(desk):
    evening = Evening(3)
    page = desk.get(AT + "rules/")
    assert '<option value="60" selected>15:9<' in page.text
    (value,) = re.findall(r'value="(\d+)">15:7<', page.text)
    submit(desk, page, {"bye_percent": value})
    assert evening.state.rules.points.bye_percent * 15 // 100 == 7


@pytest.mark.django_db(transaction=True)
def test_the_date_shows_wherever_a_tournament_is_erased_deleted_or_restored(desk):
    evening = Evening(4)
    evening.do(tournaments.update, date=date(2026, 1, 6))
    evening.draw()
    shelf = f"/club/backups/of/{evening.tournament.uid}/"
    dated = "Probeabend, 6. Januar 2026"
    for url in (AT + "privacy/", AT + "more/delete/", "/club/backups/", shelf):
        assert dated in text(desk.get(url))
    assert dated in text(desk.post(AT + "more/delete/", {"name": "Probeabend"}, follow=True))
    for url in ("/club/backups/", shelf, shelf + "erase/"):
        assert dated in text(desk.get(url))


def test_each_organiser_gets_one_practice_tournament(desk, organiser):
    assert "Probeturnier öffnen" in desk.get("/desk/").text
    for _click in range(2):
        assert "4 Tische spielen noch" in text(desk.post("/club/practise/", follow=True))
    desk.force_login(other := logins.add_organiser("nachbar"))
    assert desk.post("/club/practise/").url == "/desk/demo-2/"
    assert [own.owner for own in Tournament.objects.order_by("pk")] == [organiser, other]
