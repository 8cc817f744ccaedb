"""Only one server runs on a data folder, and other commands can ask where, or ask it to stop."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

DEFAULT_PORT = 8000
LOCK = "server.lock"
SECONDS_BETWEEN_LOOKS = 0.5


class AlreadyRunning(Exception):
    pass


@contextmanager
def claim(url: str) -> Iterator[None]:
    """The system frees the lock however the process ends, so a crash leaves nothing to clean up."""
    try:
        # `is_running` holds it for a moment.
        lock = FileLock(settings.DATA_DIR / LOCK).acquire(timeout=0.2)
    except Timeout as error:
        raise AlreadyRunning from error
    with lock:
        _stop_file().unlink(missing_ok=True)
        _url_file().write_text(url, encoding="utf-8")
        yield


def is_running(folder: Path | None = None) -> bool:
    path = (folder or settings.DATA_DIR) / LOCK
    if not path.exists():
        return False
    try:
        with FileLock(path).acquire(blocking=False):
            return False
    except Timeout:
        return True


def ask_to_stop() -> None:
    """By a file, because Windows has no signal for a program without a console."""
    _stop_file().touch()


def is_asked_to_stop() -> bool:
    return _stop_file().exists()


def wait_until_asked_to_stop() -> None:
    while not is_asked_to_stop():
        time.sleep(SECONDS_BETWEEN_LOOKS)
    # The page that asked still has to load.
    time.sleep(SECONDS_BETWEEN_LOOKS)


def last_url() -> str:
    """Where the server runs, or ran last."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    if _url_file().exists():
        return _url_file().read_text(encoding="utf-8")
    return f"http://127.0.0.1:{DEFAULT_PORT}"


def _stop_file() -> Path:
    return settings.DATA_DIR / "server.stop"


def _url_file() -> Path:
    return settings.DATA_DIR / "server.url"
