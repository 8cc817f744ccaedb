"""`serve`: the application."""

import argparse
import threading
import time
import webbrowser
from contextlib import suppress
from dataclasses import dataclass

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier import running
from watten_turnier.cli import database, server
from watten_turnier.core.problems import Refused

HELP = gettext_lazy("Start the application.")
# It prepares the database itself, once it knows that no other server is using it.
NEEDS_DATABASE = False
DESK = "/desk/"


@dataclass(frozen=True)
class Visit:
    """What the person who starts the application wants to see."""

    in_browser: bool = True
    is_demo: bool = False
    wants_password: bool = False

    def page(self) -> str:
        if not self.is_demo:
            return DESK
        from watten_turnier.tournaments import demo

        return f"{DESK}{demo.load_fixture()}/"

    def password_link(self, page: str) -> str:
        """Where a password has to be chosen first."""
        # This import brings the whole core, so it is done while the worker starts and not before.
        from watten_turnier.accounts import logins

        organiser = logins.first_organiser()
        if organiser.has_usable_password() and not self.wants_password:
            return ""
        return logins.password_path(organiser) + (f"?next={page}" if self.is_demo else "")

    def show(self, url: str) -> None:
        if self.in_browser:
            webbrowser.open(url)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_shared_arguments(parser)
    parser.add_argument(
        "--workers", type=int, default=1, metavar="N", help=_("server processes; several need PostgreSQL")
    )
    parser.add_argument("--no-browser", action="store_true", help=_("do not open the browser"))


def add_shared_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        # Phones in a hall come straight to the laptop; when hosted, only the proxy should.
        default="127.0.0.1" if settings.HOSTED else "0.0.0.0",
        help=_("the address to listen on; 127.0.0.1 keeps phones out"),
    )
    parser.add_argument(
        "--port", type=int, default=running.DEFAULT_PORT, metavar="N", help=_("the port to listen on")
    )
    parser.add_argument("--demo", action="store_true", help=_("open an invented tournament in mid-play"))


def run(args: argparse.Namespace) -> None:
    address = address_in(args)
    _check_workers(args.workers)
    visit = Visit(in_browser=not (args.no_browser or settings.HOSTED), is_demo=args.demo)
    try:
        start(address, visit, args.workers)
    except running.AlreadyRunning:
        visit.show(url := running.last_url() + DESK)
        raise Refused(_("Watten-Turnier is already running: %(url)s") % {"url": url}) from None


def start(address: server.Address, visit: Visit, workers: int = 1) -> None:
    """Returns once the application has stopped."""
    database.create_data_dir()
    with running.claim(address.url):
        server.check_free(address)
        database.prepare()
        _serve(address, visit, workers)


def address_in(args: argparse.Namespace) -> server.Address:
    if not 1 <= args.port <= server.LAST_PORT:
        raise Refused(_("A port is a number from 1 to 65535."))
    return server.Address("127.0.0.1" if args.host == "localhost" else args.host, args.port)


def _check_workers(workers: int) -> None:
    if workers < 1:
        raise Refused(_("The server needs at least one process."))
    if workers > 1 and connection.vendor == "sqlite":
        raise Refused(
            _("Several server processes need PostgreSQL. Set DATABASE_URL, or leave out --workers.")
        )


def _serve(address: server.Address, visit: Visit, workers: int) -> None:
    page = visit.page()
    connection.close()
    server.run(address, workers, meanwhile=lambda: _greet(address, visit, page))
    shortfall = database.back_up()
    farewell = [_("Stopped."), shortfall] if shortfall else [_("Stopped. Everything is saved.")]
    if connection.vendor == "sqlite":
        # The last connection to close folds the journal into the database, which is then one file to copy.
        connection.ensure_connection()
        connection.close()
    # The console may be gone by now.
    with suppress(OSError):
        print(*farewell, flush=True)


def _greet(address: server.Address, visit: Visit, page: str) -> None:
    link = visit.password_link(page)
    connection.close()
    url = address.url + page
    lines = [_("Watten-Turnier is running: %(url)s") % {"url": url}]
    if link:
        url = address.url + link
        lines.append(_("First choose your password. This link works once: %(url)s") % {"url": url})
    lines.append(_("Your data is in %(path)s") % {"path": settings.DATA_DIR})
    lines.append(_("Leave this window open. Ctrl+C stops the program."))

    while not address.answers():
        time.sleep(0.02)
    print(*lines, sep="\n", flush=True)
    if not settings.HOSTED:
        threading.Thread(target=_keep_awake, daemon=True).start()
    visit.show(url)


def _keep_awake() -> None:
    """Until the process ends. The screen stays on too, since it may feed the projector."""
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        threading.Event().wait()
