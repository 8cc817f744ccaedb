"""Python runs one thread at a time, so a snapshot being read would make a click take twice as long."""

import time
from collections.abc import Callable
from threading import get_ident
from typing import Any

from django.core.signals import request_finished, request_started

from . import worker

MOST_SECONDS = 0.5  # in all, so that a busy hall cannot put its backup off
SECONDS_BETWEEN_LOOKS = 0.005

_answering: set[int] = set()  # threads


def watch_requests() -> None:
    request_started.connect(_begin)
    request_finished.connect(_end)


def giving_way() -> Callable[..., Any]:
    """A wrapper for queries, which holds each back while another thread is answering a request."""
    deadline = time.monotonic() + MOST_SECONDS

    def wait(execute: Callable[..., Any], *arguments: Any) -> Any:
        # A request that has asked the worker for something would wait for it in turn.
        while _answering - {get_ident()} and not worker.is_wanted() and time.monotonic() < deadline:
            time.sleep(SECONDS_BETWEEN_LOOKS)
        return execute(*arguments)

    return wait


def _begin(**_details: object) -> None:
    _answering.add(get_ident())


def _end(**_details: object) -> None:
    _answering.discard(get_ident())
