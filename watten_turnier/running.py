"""Only one server runs on a data folder, and other commands can ask where."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

DEFAULT_PORT = 8000


class AlreadyRunning(Exception):
    pass


@contextmanager
def claim(url: str) -> Iterator[None]:
    """The system frees the lock however the process ends, so a crash leaves nothing to clean up."""
    try:
        lock = FileLock(settings.DATA_DIR / "server.lock").acquire(blocking=False)
    except Timeout as error:
        raise AlreadyRunning from error
    with lock:
        _url_file().write_text(url, encoding="utf-8")
        yield


def last_url() -> str:
    """Where the server runs, or ran last."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    if _url_file().exists():
        return _url_file().read_text(encoding="utf-8")
    return f"http://127.0.0.1:{DEFAULT_PORT}"


def _url_file() -> Path:
    return settings.DATA_DIR / "server.url"
