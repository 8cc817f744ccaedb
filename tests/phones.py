"""A phone without a browser, and a laptop with invented network adapters."""

import inspect
import re
from html import unescape
from types import SimpleNamespace
from typing import NamedTuple

import ifaddr
import psutil
from django.test import Client
from django.utils.html import strip_tags

from watten_turnier.core import notation
from watten_turnier.documents import adapters
from watten_turnier.tournaments.codes import new_token

SCRIPT = {"X-Requested-With": "fetch"}


def text_of(response):
    return " ".join(unescape(strip_tags(response.text)).split())


def score_fields(*scores):
    """score_fields("15:9", ":7")"""
    games = enumerate(scores, 1)
    return {f"g{n}_{side}": points for n, score in games for side, points in enumerate(score.split(":"))}


class Phone:
    """Holds a team's card or a match's sheet. It has no JavaScript unless a call says so."""

    def __init__(self, holder_of_code, address="127.0.0.1"):
        self.url = f"/c/{holder_of_code.code}"
        self.client = Client(enforce_csrf_checks=True, REMOTE_ADDR=address)

    def get(self, **headers):
        return self.client.get(self.url, headers=headers)

    def poll(self, etag=""):
        return self.client.get(f"{self.url}/news", headers={**SCRIPT, "If-None-Match": etag})

    @property
    def text(self):
        return text_of(self.get())

    @property
    def shown(self):
        """The keys of the matches that are shown in full, from the top."""
        return re.findall(r'<section id="m([\d-]+)"', self.get().text)

    def post(self, match, *, script=False, **fields):
        data = {"match": match.key, "seen": match.result.number, **fields}
        if "action" in fields:
            data.setdefault("shown", notation.write(match.games))
        return self.client.post(self.url, data, headers=SCRIPT if script else {}, follow=True)

    def report(self, match, *scores, **fields):
        """As from a page that showed the match in this very state."""
        return self.post(match, **{"token": new_token(), **score_fields(*scores), **fields})


class Device(NamedTuple):
    name: str
    ip: str
    description: str = ""  # only Windows has one
    is_up: bool = True
    flags: str = ""
    prefix: int = 24


def plug_in(monkeypatch, **ips):
    """plug_in(monkeypatch, wlan0="192.168.2.10")"""
    plug_in_devices(monkeypatch, *(Device(name, ip) for name, ip in ips.items()))


def plug_in_devices(monkeypatch, *devices):
    listed, links = [], {}
    for own in (Device("lo", "127.0.0.1"), *devices):
        ips = [ifaddr.IP(("fe80::1", 0, 1), 64, own.name), ifaddr.IP(own.ip, own.prefix, own.name)]
        listed.append(ifaddr.Adapter(own.name, own.description or own.name, ips))
        links[own.name] = SimpleNamespace(isup=own.is_up, flags=own.flags)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: links)
    monkeypatch.setattr(adapters, "_connected", inspect.unwrap(adapters._connected))
