import pytest
from django.contrib.auth.models import User

from watten_turnier.accounts import logins
from watten_turnier.cli import password
from watten_turnier.cli.main import main

pytestmark = pytest.mark.django_db


@pytest.fixture
def typing(monkeypatch):
    def type_in(*answers):
        waiting = list(answers)
        monkeypatch.setattr(password, "getpass", lambda prompt: waiting.pop(0))

    return type_in


@pytest.fixture
def hosted(settings):
    settings.HOSTED, settings.PUBLIC_URL = True, "https://watten.example"


def test_the_link_opens_the_form_and_leaves_the_old_password_valid(capsys, client):
    organiser = logins.first_organiser()
    organiser.set_password("eichel-ober-7")
    organiser.save()
    assert main(["password"]) == 0
    link = capsys.readouterr().out.split()[-1]
    assert 'type="password"' in client.get(link, follow=True).text
    assert logins.first_organiser().check_password("eichel-ober-7")


def test_a_password_can_be_typed_instead(typing):
    typing("schellen-sieben", "schellen-sieben")
    assert main(["password", "--ask"]) == 0
    assert logins.first_organiser().check_password("schellen-sieben")


@pytest.mark.parametrize("typed", [("schellen-sieben", "schellen-acht"), ("weli", "weli"), ("", "")])
def test_a_bad_password_adds_no_organiser(hosted, typing, capsys, typed):
    typing(*typed)
    assert main(["password", "zweiter", "--add", "--ask"]) == 1
    assert capsys.readouterr().err
    assert not User.objects.exists()


def test_a_name_is_found_however_it_is_capitalised(capsys):
    assert main(["password", logins.FIRST_USERNAME.title()]) == 0


def test_an_unknown_name_is_refused_with_the_known_ones(capsys):
    name = logins.first_organiser().username
    assert main(["password", "niemand"]) == 1
    assert name in capsys.readouterr().err


def test_a_host_adds_an_organiser_and_gets_a_public_link(hosted, capsys):
    assert main(["password", "musterdorf", "--add"]) == 0
    organiser = logins.organisers().get(username="musterdorf")
    assert f"https://watten.example/password/{organiser.pk}/" in capsys.readouterr().out


def test_a_laptop_has_one_organiser():
    assert main(["password", "musterdorf", "--add"]) == 1
    assert not User.objects.filter(username="musterdorf").exists()
