"""How a helper gets in, and out again."""

import re
from base64 import b64decode
from io import BytesIO
from urllib.parse import urlsplit

import pytest
import zxingcpp
from django.test import Client
from PIL import Image, ImageOps

from tests.evening import Evening
from watten_turnier.accounts import logins
from watten_turnier.documents import adapters
from watten_turnier.tournaments.models import Tournament

pytestmark = pytest.mark.django_db
PAGE = "/club/helpers/"
WIFI, CABLE = "http://192.168.7.2:8000", "http://10.0.0.2:8000"


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    found = [adapters.Adapter("", urlsplit(url).hostname, url, False) for url in (WIFI, CABLE)]
    monkeypatch.setattr(adapters, "connected", lambda: found)
    return found


@pytest.fixture
def helper(desk, organiser):
    desk.post(PAGE, {"username": "Kasse"})
    return logins.helpers_of(organiser).get()


def links(desk):
    return re.findall(r"<code>(\S+/join/\S+)</code>", desk.get(PAGE).text)


def join(link, password="herz-unter-9"):
    laptop = Client()
    laptop.post(urlsplit(link).path, {"new_password1": password, "new_password2": password})
    return laptop


def is_in(laptop):
    return laptop.get("/desk/").status_code == 200


def test_the_link_lets_one_laptop_in_as_a_helper(desk, helper):
    link = links(desk)[0]
    assert "„kasse“" in Client().get(link).text
    laptop = join(link)
    assert is_in(laptop)
    assert laptop.get(PAGE).status_code == 403
    assert not is_in(join(link, "gras-ober-7"))
    assert Client().login(username="kasse", password="herz-unter-9")
    assert not links(desk)
    assert f"{WIFI}/desk/" in desk.get(PAGE).text


def test_link_and_qr_code_carry_the_address_in_the_network(desk, helper):
    assert [link.partition("/join/")[0] for link in links(desk)] == [WIFI, CABLE]
    png = b64decode(re.search(r'base64,([^"]+)', desk.get(PAGE).text)[1])
    picture = ImageOps.scale(ImageOps.expand(Image.open(BytesIO(png)).convert("L"), 4, 255), 4, Image.NEAREST)
    assert zxingcpp.read_barcode(picture).text == links(desk)[0]


def test_the_address_chosen_for_phones_comes_first_while_the_laptop_has_it(desk, helper):
    Evening(0)
    for chosen, first in ((CABLE, CABLE), ("http://192.168.1.99:8000", WIFI)):
        Tournament.objects.update(address=chosen)
        assert links(desk)[0].startswith(first)


def test_a_host_gives_its_public_address(desk, helper, settings):
    settings.HOSTED, settings.PUBLIC_URL = True, "https://watten.example"
    assert [link.partition("/join/")[0] for link in links(desk)] == ["https://watten.example"]


def test_without_a_network_the_page_says_so_and_gives_no_useless_link(desk, helper, networks):
    networks.clear()
    assert not links(desk)
    assert "in keinem Netzwerk" in desk.get(PAGE).text


def test_capitals_and_dashes_do_not_matter_but_a_wrong_character_does(desk, helper):
    code = links(desk)[0].split("/")[-2]
    assert Client().get(f"/join/{code.upper().replace('-', '')}", follow=True).status_code == 200
    for wrong in (code[:-1], "-", "%00"):
        assert "vertippt" in Client().get(f"/join/{wrong}/").text


def test_a_new_link_ends_the_old_link_password_and_login(desk, helper):
    unused = links(desk)[0]
    desk.post(f"{PAGE}{helper.pk}/invite/")
    assert not is_in(join(unused))
    lost = join(links(desk)[0])
    assert is_in(lost)
    desk.post(f"{PAGE}{helper.pk}/invite/")
    assert not is_in(lost)
    assert not Client().login(username="kasse", password="herz-unter-9")
    assert is_in(join(links(desk)[0], "gras-ober-7"))


def test_a_link_runs_out(desk, helper, settings):
    link = links(desk)[0]
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert not is_in(join(link))
    assert "abgelaufen" in desk.get(PAGE).text


def test_only_ones_own_helpers_get_a_link(desk, organiser):
    neighbour = logins.add_organiser("nachbar")
    for user in (organiser, neighbour, logins.add_helper(neighbour, "fremd")):
        assert desk.post(f"{PAGE}{user.pk}/invite/").status_code == 404


@pytest.mark.parametrize(("name", "fault"), [("KASSE", "schon vergeben"), ("zwei worte", "ein Wort aus")])
def test_a_bad_name_is_refused_on_the_form(desk, helper, name, fault):
    assert fault in desk.post(PAGE, {"username": name}).text


def test_a_removed_helper_is_logged_out(desk, helper):
    laptop = join(links(desk)[0])
    assert is_in(laptop)
    desk.post(f"{PAGE}{helper.pk}/remove/")
    assert laptop.get("/desk/").status_code == 302
