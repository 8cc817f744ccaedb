"""Runs granian until it is told to stop."""

import copy
import errno
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from watten_turnier import running
from watten_turnier.cli import console, worker
from watten_turnier.core.problems import Refused

# Every phone in the hall keeps a few connections open.
CONNECTIONS = 4096
LAST_PORT = 65535
SECONDS_TO_FINISH = 3


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @classmethod
    def of(cls, url: str) -> "Address":
        parts = urlsplit(url)
        return cls(parts.hostname or "", parts.port or 80)

    @property
    def local_host(self) -> str:
        """Where this computer itself reaches the server."""
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)

    @property
    def url(self) -> str:
        host = f"[{self.local_host}]" if ":" in self.host else self.local_host
        return settings.PUBLIC_URL or f"http://{host}:{self.port}"

    def answers(self) -> bool:
        with suppress(OSError), socket.create_connection((self.local_host, self.port), timeout=1):
            return True
        return False


def check_free(address: Address) -> None:
    """Granian would silently share a port with another granian, so try it first."""
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        # Windows and macOS grant all addresses even when another program holds the local one.
        for host in {address.host, address.local_host}:
            socket.create_server((host, address.port), family=family).close()
    except OSError as error:
        sentence = {
            errno.EADDRINUSE: _("Another program uses port %(port)s. Choose a different one with --port."),
            errno.EACCES: _("Port %(port)s is not allowed here. Choose a different one with --port."),
        }.get(error.errno or 0, _("%(host)s is not an address of this computer."))
        raise Refused(sentence % vars(address)) from error


def run(address: Address, workers: int, meanwhile: Callable[[], None]) -> None:
    """`meanwhile` runs in a thread from the moment that the workers begin to start."""
    server = Granian(
        "watten_turnier.wsgi:application",
        address=address.host,
        port=address.port,
        interface=Interfaces.RSGI,
        websockets=False,
        workers=workers,
        backlog=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH,
        log_level=LogLevels.error,
        log_dictconfig=copy.deepcopy(settings.LOGGING),
    )

    stop: Callable[..., None] = server.signal_handler_interrupt

    def stop_when_asked() -> None:
        running.wait_until_asked_to_stop()
        stop()

    # A new thread would not speak the command's language by itself.
    meanwhile = translation.override(translation.get_language())(meanwhile)
    server.on_startup(lambda: console.on_stop(stop))
    server.on_startup(threading.Thread(target=meanwhile, daemon=True).start)
    server.on_startup(threading.Thread(target=stop_when_asked, daemon=True).start)
    _allow_open_files()

    # Granian exits with a failure whenever a worker ended first, even on the same Ctrl-C.
    with suppress(SystemExit):
        server.serve(target_loader=worker.load_application, wrap_loader=False)
    if not server.interrupt_signal:
        raise Refused(_("The server has failed. See %(path)s for the cause.") % {"path": settings.LOG_FILE})


def _allow_open_files() -> None:
    """Each connection counts as a file, and macOS starts a program with 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * CONNECTIONS if most == resource.RLIM_INFINITY else min(2 * CONNECTIONS, most)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
