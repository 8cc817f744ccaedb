"""Whether a phone has got through, for the hall check. Kept in a file, which all server processes share."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest

from watten_turnier.documents import adapters

FORGOTTEN_AFTER = 15 * 60  # seconds; last week's trial at home says nothing about this hall


class Visit(NamedTuple):
    at: datetime
    host: str  # what the phone asked for


def note(request: HttpRequest) -> None:
    """Call it on every page for phones or guests."""
    if not _is_own(request.META.get("REMOTE_ADDR", "")):
        _write(_file(), request.get_host(), int(time.time()) // 5)


def latest() -> Visit | None:
    file = _file()
    if not file.exists() or time.time() - (at := file.stat().st_mtime) > FORGOTTEN_AFTER:
        return None
    return Visit(datetime.fromtimestamp(at, UTC), file.read_text(encoding="utf-8"))


def _is_own(address: str) -> bool:
    try:
        ip = ip_address(address.removeprefix("::ffff:"))
    except ValueError:
        return True
    return ip.is_loopback or any(adapter.ip == str(ip) for adapter in adapters.connected())


@lru_cache(maxsize=4)
def _write(file: Path, host: str, moment: int) -> None:
    """Once a moment, however many phones poll. A full disk must not keep them from their pages."""
    with suppress(OSError):
        file.write_text(host, encoding="utf-8")


def _file() -> Path:
    return Path(settings.DATA_DIR, "phone.seen")
