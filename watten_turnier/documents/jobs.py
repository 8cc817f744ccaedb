"""PDFs in the making and finished ones, so that no request has to wait for one."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Lock, Semaphore
from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _

from watten_turnier.tournaments.codes import new_token
from watten_turnier.tournaments.state import State

from . import addresses, pages, pdf
from .document import Document
from .selection import Selection

MOST_IN_THE_MAKING = 8
MOST_KEPT, MOST_BYTES = 32, 32 * 1024 * 1024
MOST_CLAIMS = 1024


class Busy(pdf.Failed):
    def __init__(self) -> None:
        super().__init__(_("Many PDFs are being made just now. Please try again in a minute."))


class Job(NamedTuple):
    key: Hashable
    pdf: Future[bytes]
    is_private: bool = False  # and so is forgotten once it is fetched


class Jobs:
    """A queue, with a thread and a process of its own."""

    def __init__(self, waiting_places: int = 2) -> None:
        self._waiting_room = Semaphore(waiting_places)
        self._orders: dict[Hashable, Job] = {}  # the oldest first
        self._claims: dict[Hashable, Hashable] = {}
        self._lock = Lock()
        self._thread = ThreadPoolExecutor(1)

    def warm_up(self) -> None:
        """Loads the renderer, which takes longer than most PDFs."""
        self._thread.submit(pdf.warm_up)

    def order(self, state: State, document: Document, selection: Selection) -> Job:
        """Starts the PDF unless it is there or under way."""
        address = addresses.of(state) if document.has_codes else ""
        language, is_private = translation.get_language(), selection.wifi is not None
        wanted = new_token() if is_private else selection
        key = (state.tournament.slug, state.revision, language, document.name, address, wanted)
        return self.start(key, lambda: pages.prepare(state, document, selection), is_private=is_private)

    def start(
        self, key: Hashable, prepare: Callable[[], Callable[[], str]], *, is_private: bool = False
    ) -> Job:
        """`key` holds all that the page depends on."""
        if known := self._usable(key):
            return known
        page = prepare()
        make = translation.override(translation.get_language())(lambda: pdf.convert(page()))
        with self._lock:
            if not (order := self._usable(key)):
                if sum(not other.pdf.done() for other in self._orders.values()) >= MOST_IN_THE_MAKING:
                    raise Busy
                self._make_room()
                order = self._orders[key] = Job(key, self._thread.submit(make), is_private)
        return order

    def wait(self, order: Job, seconds: float | None) -> bool:
        """Whether it is done. Each who waits holds one of the server's threads, so only a few may."""
        if self._waiting_room.acquire(blocking=False):
            try:
                wait([order.pdf], seconds)
            finally:
                self._waiting_room.release()
        return order.pdf.done()

    def forget(self, order: Job) -> None:
        with self._lock:
            self._orders.pop(order.key, None)

    def collect(self, order: Job) -> bytes:
        if order.is_private:
            self.forget(order)
        return order.pdf.result()

    def claim(self, order: Job, scope: str) -> str:
        """A token to come back with, which holds while results keep changing the revision."""
        token = new_token()
        with self._lock:
            self._claims[token, scope] = order.key
            if len(self._claims) > MOST_CLAIMS:
                del self._claims[next(iter(self._claims))]
        return token

    def redeem(self, token: str, scope: str) -> Job | None:
        """Works once, so that reloading a finished PDF gives a fresh one."""
        with self._lock:
            return self._orders.get(self._claims.pop((token, scope), None))

    def _usable(self, key: Hashable) -> Job | None:
        order = self._orders.get(key)
        return None if order and order.pdf.done() and order.pdf.exception() else order

    def _make_room(self) -> None:
        """The newest finished one always stays, since somebody may be about to fetch it."""
        finished = [order for order in self._orders.values() if order.pdf.done()]
        size = 0
        for count, order in enumerate(reversed(finished), 1):
            size += 0 if order.pdf.exception() else len(order.pdf.result())
            if count > 1 and (count >= MOST_KEPT or size > MOST_BYTES):
                del self._orders[order.key]
