"""Turns a page into a PDF, in a process of its own so that the server keeps answering meanwhile."""

import atexit
import logging
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock, Timer, local

from django.utils import translation
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused

from . import browser, halves

COMMAND = [sys.executable, "-P", str(Path(__file__).with_name("pdf_worker.py"))]
SECONDS = 60
CHARACTERS_A_SECOND = 5000  # a long page gets more time
log = logging.getLogger(__name__)


class Failed(Refused):
    """This time only: another try may work."""


class Unavailable(Refused):
    """This computer cannot make PDFs, but a browser can print the page."""

    def __init__(self, page: str) -> None:
        super().__init__(
            _(
                "PDFs need Edge, Chrome, Chromium or the Pango library, and none works here. "
                "Use .html and print from a browser."
            )
        )
        self.page = page


class Worker:
    """Started by the first page, and kept, because loading WeasyPrint takes longer than most pages."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self.has_pango = False  # as far as is known
        self._one_page = Lock()

    def convert(self, html: str) -> bytes:
        with self._one_page:
            try:
                outcome, content = self._ask(html)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                outcome, content = "failed", repr(error).encode()
                self.stop()
        if outcome == "done":
            self.has_pango = True
            return content
        if outcome == "unavailable":
            if printed := browser.convert(html, _seconds_for(html)):
                return printed
            raise Unavailable(html)
        log.error("A PDF failed: %s", content.decode())
        raise Failed(_("The PDF could not be made. Nothing is lost: please try again."))

    def stop(self) -> None:
        process, self.process = self.process, None
        if process:
            process.kill()
            # Leaving the block closes the pipes, in which a page may be stuck.
            with suppress(OSError), process:
                pass

    def _ask(self, html: str) -> tuple[str, bytes]:
        if not self.process or self.process.poll() is not None:
            self.stop()
            self.process = _start()
        process = self.process
        assert process.stdin
        assert process.stdout
        limit = Timer(_seconds_for(html), process.kill)
        limit.daemon = True
        limit.start()
        try:
            pickle.dump(html, process.stdin)
            process.stdin.flush()
            answer: tuple[str, bytes] = pickle.load(process.stdout)
            return answer
        finally:
            limit.cancel()


def _seconds_for(html: str) -> float:
    return SECONDS + len(html) / CHARACTERS_A_SECOND


def _start() -> subprocess.Popen[bytes]:
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS
    pipe = subprocess.PIPE
    return subprocess.Popen(COMMAND, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, creationflags=flags)


class _OwnWorker(local):
    """One for each thread that makes PDFs, so that one queue never waits for another."""

    def __init__(self) -> None:
        self.worker = Worker()
        self.partner: ThreadPoolExecutor | None = None  # a thread, and so a worker, for second halves
        atexit.register(self.worker.stop)


_own = _OwnWorker()


def convert(html: str) -> bytes:
    if not (_own.partner and (both := halves.cut(html))):
        return _own.worker.convert(html)
    second = _own.partner.submit(translation.override(translation.get_language())(convert), both[1])
    return halves.join(_own.worker.convert(both[0]), second.result())


def warm_up() -> None:
    """Loads this thread's renderer, and a second one that shares its long documents from then on."""
    convert("Watten")
    if _own.worker.has_pango:
        _own.partner = ThreadPoolExecutor(1)
        _own.partner.submit(convert, "Watten")
