import os

import pytest
from django.test import Client

from tests.evening import BY, Evening
from tests.phones import Device, Phone, plug_in, plug_in_devices, text_of
from watten_turnier.documents import adapters, addresses
from watten_turnier.web.table import seen

PAGE = "/desk/abend/hall/"
WIFI, CABLE = "http://192.168.2.10:8000", "http://10.0.0.5:8000"
WARNING = "Gedruckte Codes sind veraltet"


@pytest.fixture
def evening(desk, monkeypatch):
    plug_in(monkeypatch, eth0="10.0.0.5", wlan0="192.168.2.10")
    return Evening(4).draw()


def is_warned(desk):
    return WARNING in desk.get("/desk/abend/").text


def test_the_likeliest_adapter_comes_first(evening, monkeypatch):
    plug_in(monkeypatch, eth1="169.254.3.3", virbr0="192.168.122.1", eth0="10.0.0.5", wlan0="192.168.2.10")
    assert [adapter.name for adapter in adapters.connected()] == ["wlan0", "eth0", "virbr0", "eth1"]
    assert addresses.code_url(evening.state, "AB01CD1Z") == f"{WIFI}/c/AB01CD1Z"


def test_a_disconnected_adapter_is_not_offered_and_its_cards_bring_a_warning(evening, desk, monkeypatch):
    addresses.mark_printed(evening.state, BY)
    wifi = Device("WLAN", "192.168.2.10", description="Intel(R) Wi-Fi 6", is_up=False)
    plug_in_devices(monkeypatch, wifi, Device("Ethernet", "10.0.0.5", description="Realtek PCIe GbE"))
    assert [adapter.url for adapter in adapters.connected()] == [CABLE]
    assert addresses.of(evening.state) == CABLE
    assert is_warned(desk)


@pytest.mark.parametrize(
    "tunnel",
    [
        Device("Büro", "192.168.9.2", description="WireGuard Tunnel"),
        Device("Büro", "192.168.9.2", description="Wintun Userspace Tunnel"),
        Device("Ethernet 2", "192.168.56.1", description="VirtualBox Host-Only Ethernet Adapter"),
        Device("buero", "192.168.9.2", flags="up,pointopoint,running"),
        Device("buero", "192.168.9.2", prefix=32),
    ],
)
def test_a_tunnel_comes_after_the_halls_network(evening, monkeypatch, tunnel):
    plug_in_devices(monkeypatch, tunnel, Device("WLAN", "10.0.0.5"))
    assert [adapter.ip for adapter in adapters.connected()] == ["10.0.0.5", tunnel.ip]


def test_the_laptops_own_hotspot_is_no_tunnel(evening, monkeypatch):
    hotspot = Device(
        "LAN-Verbindung* 2", "192.168.137.1", description="Microsoft Wi-Fi Direct Virtual Adapter"
    )
    plug_in_devices(monkeypatch, Device("wg0", "192.168.9.2"), hotspot)
    assert adapters.connected()[0].ip == hotspot.ip


def test_the_address_follows_the_servers_port_and_host(evening, settings):
    (settings.DATA_DIR / "server.url").write_text("http://10.0.0.5:8123", encoding="utf-8")
    assert addresses.of(evening.state) == "http://10.0.0.5:8123"


def test_the_organiser_picks_one_of_two_adapters(evening, desk):
    assert f'name="address" value="{CABLE}"' in desk.get(PAGE).text
    desk.post(PAGE, {"address": CABLE})
    assert addresses.of(evening.state) == CABLE
    assert not is_warned(desk)


def test_a_public_address_is_tidied(evening, desk):
    desk.post(PAGE, {"address": " https://Watten.Example.org/ "})
    addresses.mark_printed(evening.state, BY)
    assert addresses.of(evening.state) == "https://watten.example.org"
    assert not is_warned(desk)


@pytest.mark.parametrize(
    "typed",
    ["", "a b", "ftp://example.org", "example.org/desk", "localhost:8000", "127.0.0.1", "a" * 90 + ".org"],
)
def test_an_address_that_cannot_work_is_refused(evening, desk, typed):
    assert desk.post(PAGE, {"address": typed}).context["form"].errors
    assert addresses.of(evening.state) == WIFI


def test_a_hosted_server_has_one_address(evening, desk, settings):
    settings.PUBLIC_URL, settings.HOSTED = "https://watten.example.org", True
    assert "192.168" not in desk.post(PAGE, {"address": CABLE}).text
    assert (addresses.of(evening.state), evening.state.tournament.address) == (settings.PUBLIC_URL, "")


def test_a_new_address_after_printing_warns_until_everything_is_reprinted(evening, desk, monkeypatch):
    desk.get("/desk/abend/print/cards.html")
    assert not is_warned(desk)
    plug_in(monkeypatch, wlan0="192.168.2.77")
    assert f"{WARNING}: Sie führen zu {WIFI}." in text_of(desk.get(PAGE))
    addresses.mark_printed(evening.state, BY)  # perhaps one card only
    assert is_warned(desk)
    desk.post(f"{PAGE}printed/", {"reprinted": ""})
    assert not is_warned(desk)
    plug_in(monkeypatch, wlan0="192.168.2.10")
    assert is_warned(desk)


def test_a_chosen_address_that_the_laptop_has_lost_warns(evening, desk, monkeypatch):
    desk.post(PAGE, {"address": CABLE})
    plug_in(monkeypatch, wlan0="192.168.2.10")
    assert f"hat die Adresse {CABLE} gerade nicht" in text_of(desk.get(PAGE))
    assert not is_warned(desk)
    addresses.mark_printed(evening.state, BY)
    assert is_warned(desk)


def test_a_second_adapter_does_not_move_a_printed_address(evening, desk, monkeypatch):
    plug_in(monkeypatch, eth0="10.0.0.5")
    addresses.mark_printed(evening.state, BY)
    plug_in(monkeypatch, eth0="10.0.0.5", wlan0="192.168.2.10")
    assert addresses.of(evening.state) == CABLE


def test_an_evening_on_paper_is_not_nagged(evening, desk, monkeypatch):
    addresses.mark_printed(evening.state, BY)
    plug_in(monkeypatch)
    desk.post(f"{PAGE}printed/")
    assert not is_warned(desk)
    addresses.mark_printed(evening.state, BY)
    assert not is_warned(desk)
    assert "in keinem Netz" in text_of(desk.get(PAGE))


def test_behind_a_firewall_the_desk_sees_no_phone_and_the_likely_fixes(evening, desk):
    for own in ("127.0.0.1", "::1", "192.168.2.10", "::ffff:10.0.0.5"):
        Phone(evening.state.teams[1], own).get()
    text = text_of(desk.get(PAGE))
    for words in ("kein Handy durchgekommen", "Firewall", "Android", "Isolation", "selben WLAN", "Papier"):
        assert words in text


@pytest.mark.parametrize("url", ["/code/", "/c/WR0NG000", "/t/abend/"])
def test_a_phone_that_got_through_shows_for_a_while(evening, desk, settings, url):
    Client(REMOTE_ADDR="192.168.2.33").get(url, headers={"Host": "192.168.2.10:8000"})
    text = text_of(desk.get(PAGE))
    assert "Ein Handy ist durchgekommen" in text
    assert "über 192.168.2.10:8000" in text
    long_ago = seen.latest().at.timestamp() - seen.FORGOTTEN_AFTER - 1
    os.utime(settings.DATA_DIR / "phone.seen", (long_ago, long_ago))
    assert "kein Handy" in text_of(desk.get(PAGE))
