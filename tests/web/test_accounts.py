from datetime import timedelta

import pytest
from django.db.models import F

from watten_turnier.accounts import logins, throttle
from watten_turnier.accounts.models import WrongTries

pytestmark = pytest.mark.django_db
NEW = {"new_password1": "gras-ober-7", "new_password2": "gras-ober-7"}


def log_in(client, password, address="10.0.0.2", url="/login/"):
    return client.post(url, {"username": "Turnierleitung", "password": password}, REMOTE_ADDR=address)


def test_localhost_proves_nothing_before_there_is_a_password(client):
    user = logins.first_organiser()
    assert client.get("/desk/", REMOTE_ADDR="127.0.0.1").url.startswith("/login/")
    assert client.post(f"/password/{user.pk}/guess/", NEW).status_code == 404
    assert log_in(client, "", "127.0.0.1").status_code == 200


def test_the_link_sets_the_password_once(client):
    link = logins.password_path(logins.first_organiser())
    assert client.post(link, NEW).url == "/desk/"
    assert client.get("/desk/").status_code == 200
    assert client.get(link).status_code == 404


def test_the_link_leads_on_to_the_page_that_it_names(client):
    link = logins.password_path(logins.first_organiser())
    assert client.post(f"{link}?next=/club/new/", NEW).url == "/club/new/"


def test_a_link_opened_in_two_browsers_still_works_once(client):
    link, other = logins.password_path(logins.first_organiser()), type(client)()
    assert other.get(link).status_code == 200
    assert client.post(link, NEW).status_code == 302
    for late in (link, link.rsplit("/", 2)[0] + "/set-password/"):
        assert other.post(late, dict.fromkeys(NEW, "herz-unter-9")).status_code == 404
    assert logins.first_organiser().check_password("gras-ober-7")


def test_an_unknown_name_gets_the_same_answer_as_a_wrong_password(client):
    assert "stimmt nicht" in log_in(client, "schellen-sau").text


def test_wrong_passwords_slow_down_that_address_only(client, organiser):
    for _ in range(throttle.FREE_TRIES):
        assert "stimmt nicht" in log_in(client, "falsch").text
    assert "Zu viele" in log_in(client, "schellen-sau").text
    assert log_in(client, "schellen-sau", "10.0.0.3").status_code == 302
    WrongTries.objects.update(last=F("last") - timedelta(seconds=3))
    assert log_in(client, "schellen-sau").status_code == 302


@pytest.mark.parametrize(
    ("wanted", "goes_to"), [("/club/new/", "/club/new/"), ("//elsewhere.example/", "/desk/")]
)
def test_logging_in_leads_on_within_the_site_only(client, organiser, wanted, goes_to):
    assert log_in(client, "schellen-sau", url=f"/login/?next={wanted}").url == goes_to


def test_german_is_the_default_and_english_can_be_chosen(client):
    assert "Passwort" in client.get("/login/", headers={"Accept-Language": "en"}).text
    client.get("/language/en/")
    assert "Log in at the desk" in client.get("/login/").text
