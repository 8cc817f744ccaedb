"""The one thread that works for the backups. It alone touches the stick, which may hang for ever.

A command has no such thread. There, whoever hands over a job does it.
"""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import Empty, SimpleQueue
from typing import TypeVar

from django.db import close_old_connections, connection
from django.utils import translation
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused

SECONDS_BETWEEN_CHORES = 2.5
PATIENCE = 3.0  # seconds that a request waits for the worker

Job = Callable[[], object]
T = TypeVar("T")
log = logging.getLogger(__name__)


class NoAnswer(Refused):
    def __init__(self) -> None:
        super().__init__(_("The stick does not answer. Pull it out, plug it in again and try once more."))


class _Worker(threading.Thread):
    def __init__(self, chore: Job) -> None:
        super().__init__(name="backups", daemon=True)
        self.chore = chore
        self.jobs: SimpleQueue[Job | None] = SimpleQueue()
        self.busy_since: float | None = None

    def run(self) -> None:
        due = 0.0
        while job := self._next(due):
            self.busy_since = time.monotonic()
            try:
                close_old_connections()
                job()
            except Exception:
                log.exception("The backups' worker has failed at a job")
            self.busy_since = None
            if job is self.chore:
                due = time.monotonic() + SECONDS_BETWEEN_CHORES
        connection.close()

    def _next(self, chore_is_due: float) -> Job | None:
        try:
            return self.jobs.get(timeout=max(0, chore_is_due - time.monotonic()))
        except Empty:
            return self.chore


_worker: _Worker | None = None


def start(chore: Job) -> None:
    """The `chore` is done every few seconds."""
    global _worker
    _worker = _Worker(chore)
    _worker.start()


def stop() -> None:
    """After the jobs that it has, unless it hangs."""
    global _worker
    if _worker:
        _worker.jobs.put(None)
        _worker.join(max(0, PATIENCE - busy_seconds()))
    _worker = None


def busy_seconds() -> float:
    """How long its present job has taken."""
    since = _worker.busy_since if _worker else None
    return 0 if since is None else time.monotonic() - since


def is_wanted() -> bool:
    """Another job is waiting."""
    return bool(_worker and not _worker.jobs.empty())


def later(job: Job) -> None:
    """For work on this computer's own disk, which a hanging stick must not hold up."""
    if _worker and busy_seconds() < PATIENCE:
        _worker.jobs.put(job)
    else:
        job()


def ask(job: Callable[[], T], patience: float | None = None) -> T:
    """For work on the stick. A job that has begun goes on, even if nobody waits for it any more."""
    if not _worker:
        return job()
    patience = patience or PATIENCE
    if busy_seconds() > patience:
        raise NoAnswer
    answer: Future[T] = Future()
    _worker.jobs.put(partial(_answer, answer, job, translation.get_language()))
    try:
        answer.exception(patience)
    except TimeoutError:
        answer.cancel()
        raise NoAnswer from None
    return answer.result()


def _answer(answer: "Future[T]", job: Callable[[], T], language: str | None) -> None:
    if answer.set_running_or_notify_cancel():
        try:
            with translation.override(language):
                answer.set_result(job())
        except Exception as error:
            answer.set_exception(error)
