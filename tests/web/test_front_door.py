"""Where `/` leads after the organiser has practised."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.evening import Evening
from watten_turnier.cli.main import main
from watten_turnier.tournaments import demo
from watten_turnier.tournaments.actions import tournaments

pytestmark = pytest.mark.django_db


def dated(evening, days_ago):
    evening.do(tournaments.update, date=timezone.localdate() - timedelta(days=days_ago))
    return evening


def assert_waits(client):
    page = client.get("/")
    assert (page.status_code, "noch nicht angefangen" in page.text, "/t/" in page.text) == (200, True, False)


def test_a_phone_finds_the_demo_while_there_is_nothing_else_to_play(client):
    dated(Evening(4).play(), days_ago=365)
    demo.load_fixture()
    assert client.get("/").url == "/t/demo/"


@pytest.mark.parametrize("days_ago", [0, 7, -7])
def test_guests_wait_for_the_real_tournament_and_never_meet_a_demo(client, days_ago):
    demo.load_fixture()
    assert main(["demo", "probe", "--teams", "4", "--until", "1"]) == 0
    evening = dated(Evening(4), days_ago)
    assert_waits(client)
    evening.draw()
    assert client.get("/").url == "/t/abend/"


def test_after_the_last_round_guests_still_get_the_real_results(client):
    demo.load_fixture()
    Evening(4).play()
    assert client.get("/").url == "/t/abend/"


def test_an_abandoned_trial_does_not_catch_tonights_guests(client):
    dated(Evening(4, slug="versuch").draw(), days_ago=7)
    Evening(4)
    assert_waits(client)


def test_a_tournament_that_has_not_begun_does_not_hide_one_that_has(client):
    Evening(4).draw()
    Evening(4, slug="danach")
    assert client.get("/").url == "/t/abend/"


def test_a_real_tournament_may_be_called_demo(client):
    Evening(4, slug="demo").draw()
    Evening(4)
    assert client.get("/").url == "/t/demo/"
