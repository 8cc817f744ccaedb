"""A full hall: each phone is a thread with a connection of its own."""

import gc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from random import Random
from statistics import quantiles
from threading import Barrier, Event
from time import perf_counter, sleep

from django.urls import reverse

from tests.phones import SCRIPT
from watten_turnier.tournaments.state import find
from watten_turnier.web.table.holder import key_of

from .browser import Browser
from .figures import Figure

PHONES, POLL_SECONDS, SECONDS = 500, 3, 6
RESULTS_A_SECOND = 2


def measure(rig):
    slug = rig.in_play(rig.evening("hall", until=3, rounds=5), share_in=0)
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
        state = find(rig.in_play(rig.in_play(slug, share_in=1), share_in=0))
        tables = [Phone(stack.enter_context(Browser(rig.port)), m.code, rig.rng) for m in state.unsettled]
        yield "all tables reporting at once", _reports(rig, state, tables)


class Phone:
    def __init__(self, browser, code, rng):
        self.browser, self.url, self.rng = browser, f"/c/{code}", Random(rng.random())
        self.etag = browser.get(f"{self.url}/news").headers["ETag"]

    def open_page(self):
        self.browser.get(self.url)

    def report(self, form):
        self.browser.post(self.url, form, SCRIPT, expect=200)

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


def _reports(rig, state, tables):
    forms = [{"match": key_of(match), **rig.result_form(match)} for match in state.unsettled]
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
