"""A full hall: each phone is a thread with a connection of its own."""

import gc
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from random import Random
from statistics import median, quantiles
from threading import Barrier, Event
from time import perf_counter, sleep

from django.templatetags.static import static
from django.urls import reverse

from tests.phones import SCRIPT
from watten_turnier.tournaments.state import find

from .browser import Browser
from .figures import Figure

PHONES, POLL_SECONDS, SECONDS = 500, 3, 6
RESULTS_A_SECOND = 2
STALLED, GUESTS_PDFS = 200, 4


def measure(rig):
    slug = rig.in_play(rig.evening("hall", until=3, rounds=6), share_in=0)
    state = find(slug)
    rig.desk.get(reverse("document", args=[slug, "rules", "pdf"]))

    def print_all():
        for name in ("sheets", "cards"):
            rig.desk.get(reverse("document", args=[slug, name, "pdf"]))

    def enter_results():
        for match in state.unsettled[: SECONDS * RESULTS_A_SECOND]:
            rig.enter(slug, match)
            sleep(1 / RESULTS_A_SECOND)

    # A pause in this process would count against the server.
    gc.disable()
    with ExitStack() as stack:
        teams = state.active_teams[:PHONES]
        phones = [Phone(stack.enter_context(Browser(rig.port)), team.code, rig.rng) for team in teams]
        yield "polling, p95", _polls(phones, lambda: sleep(SECONDS))
        yield "polling while PDFs render, p95", _polls(phones, print_all)
        yield "polling while results come in, p95", _polls(phones, enter_results)
        yield "all phones opening their page at once", _at_once([phone.open_page for phone in phones])
        yield from _beside_stalled_phones(rig, slug, phones)
        state = find(_next_round(rig, slug))
        tables = [Phone(stack.enter_context(Browser(rig.port)), m.code, rig.rng) for m in state.unsettled]
        yield "all tables reporting at once", _reports(rig, state, tables)
        # Last, since the guests' PDFs keep a core busy for a while.
        yield "a score sheet beside guests' PDFs", _sheet_beside_guests(rig, _next_round(rig, slug))


class Phone:
    def __init__(self, browser, code, rng):
        self.browser, self.url, self.rng = browser, f"/c/{code}", Random(rng.random())
        self.etag = browser.get(f"{self.url}/news").headers["ETag"]

    def open_page(self):
        return self.browser.get(self.url)

    def report(self, form):
        return self.browser.post(self.url, form, SCRIPT, expect=200)

    def poll_until(self, over):
        times, wait = [], self.rng.uniform(0, POLL_SECONDS)
        while not over.wait(wait):
            answer = self.browser.get(f"{self.url}/news", {**SCRIPT, "If-None-Match": self.etag}, None)
            assert answer.status in (200, 304)
            self.etag, wait = answer.headers["ETag"], POLL_SECONDS
            times.append(answer.ms)
        return times


def _polls(phones, meanwhile):
    over = Event()
    with ThreadPoolExecutor(len(phones)) as pool:
        polling = [pool.submit(phone.poll_until, over) for phone in phones]
        try:
            meanwhile()
        finally:
            over.set()
    times = [ms for phone in polling for ms in phone.result()]
    remark = f"{len(phones)} phones, {len(times)} polls, slowest {max(times):.0f} ms"
    return Figure(quantiles(times, n=20)[-1], remark=remark)


def _beside_stalled_phones(rig, slug, phones):
    matches = iter(find(slug).unsettled)

    def report():
        match = next(matches)
        with Browser(rig.port) as browser:
            return Phone(browser, match.code, rig.rng).report(_form(rig, match))

    requests = {"a page": phones[0].open_page, "a report": report}
    usual = {name: median(request().ms for _ in range(9)) for name, request in requests.items()}
    no_body = f"POST {phones[0].url} HTTP/1.1\r\nHost: laptop\r\nContent-Length: 80\r\n\r\n"
    unread = f"GET {static('django_htmx/htmx-2.js')} HTTP/1.1\r\nHost: laptop\r\n\r\n"
    with ExitStack() as stack:
        for head in (no_body, unread) * STALLED:
            stalled = stack.enter_context(socket.socket())
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            stalled.connect(("127.0.0.1", rig.port))
            stalled.sendall(head.encode())
        for name, request in requests.items():
            ms = median(request().ms for _ in range(9))
            yield f"{name} beside stalled phones", Figure(ms, remark=f"{usual[name]:.1f} ms without them")


def _sheet_beside_guests(rig, slug):
    url = reverse("document", args=[slug, "sheets", "pdf"])
    usual = rig.desk.get(f"{url}?tables=1").ms
    with Browser(rig.port) as guest:
        for match in find(slug).unsettled[:GUESTS_PDFS]:
            rig.enter(slug, match)
            guest.get(f"/t/{slug}/standings.pdf", {"Accept": "text/html"}, expect=None)
    return Figure(rig.desk.get(f"{url}?tables=2").ms, remark=f"{usual:.0f} ms without them")


def _next_round(rig, slug):
    return rig.in_play(rig.in_play(slug, share_in=1), share_in=0)


def _form(rig, match):
    return {"match": match.key, **rig.result_form(match)}


def _reports(rig, state, tables):
    forms = [_form(rig, match) for match in state.unsettled]
    figure = _at_once([partial(phone.report, form) for phone, form in zip(tables, forms, strict=True)])
    assert [match.is_reported for match in find(state.tournament.slug).unsettled] == [True] * len(tables)
    return figure


def _at_once(requests):
    """From the first one's start to the last one's answer."""
    together = Barrier(len(requests), timeout=60)

    def send(request):
        together.wait()
        started = perf_counter()
        request()
        return started, perf_counter()

    with ThreadPoolExecutor(len(requests)) as pool:
        starts, ends = zip(*pool.map(send, requests), strict=True)
    return Figure(1000 * (max(ends) - min(starts)), remark=f"{len(requests)} phones, no error")
