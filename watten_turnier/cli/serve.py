"""`serve`: the application."""

import argparse
import threading
import time
import webbrowser
from contextlib import suppress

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


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        # Phones in a hall come straight to the laptop; when hosted, only the proxy should.
        default="127.0.0.1" if settings.HOSTED else "0.0.0.0",
        help=_("the address to listen on; 127.0.0.1 keeps phones out"),
    )
    parser.add_argument(
        "--port", type=int, default=running.DEFAULT_PORT, metavar="N", help=_("the port to listen on")
    )
    parser.add_argument(
        "--workers", type=int, default=1, metavar="N", help=_("server processes; several need PostgreSQL")
    )
    parser.add_argument("--no-browser", action="store_true", help=_("do not open the browser"))
    parser.add_argument("--demo", action="store_true", help=_("open an invented tournament in mid-play"))


def run(args: argparse.Namespace) -> None:
    _check(args)
    address = server.Address("127.0.0.1" if args.host == "localhost" else args.host, args.port)
    database.create_data_dir()
    try:
        with running.claim(address.url):
            server.check_free(address)
            database.prepare()
            _serve(address, args)
    except running.AlreadyRunning:
        url = running.last_url() + DESK
        _open_browser(url, args)
        raise Refused(_("Watten-Turnier is already running: %(url)s") % {"url": url}) from None


def _check(args: argparse.Namespace) -> None:
    if not 1 <= args.port <= 65535:
        raise Refused(_("A port is a number from 1 to 65535."))
    if args.workers < 1:
        raise Refused(_("The server needs at least one process."))
    if args.workers > 1 and connection.vendor == "sqlite":
        raise Refused(
            _("Several server processes need PostgreSQL. Set DATABASE_URL, or leave out --workers.")
        )


def _serve(address: server.Address, args: argparse.Namespace) -> None:
    path = DESK
    if args.demo:
        from watten_turnier.tournaments import demo

        path += f"{demo.load_fixture()}/"
    connection.close()
    server.run(address, args.workers, meanwhile=lambda: _greet(address, path, args))
    shortfall = database.back_up()
    farewell = [_("Stopped."), shortfall] if shortfall else [_("Stopped. Everything is saved.")]
    if connection.vendor == "sqlite":
        # The last connection to close folds the journal into the database, which is then one file to copy.
        connection.ensure_connection()
        connection.close()
    # The console may be gone by now.
    with suppress(OSError):
        print(*farewell, flush=True)


def _greet(address: server.Address, path: str, args: argparse.Namespace) -> None:
    # This import brings the whole core, so it is done while the worker starts and not before.
    from watten_turnier.accounts import logins

    organiser = logins.first_organiser()
    connection.close()
    url = address.url + path
    lines = [_("Watten-Turnier is running: %(url)s") % {"url": url}]
    if not organiser.has_usable_password():
        url = address.url + logins.password_path(organiser) + (f"?next={path}" if args.demo else "")
        lines.append(_("First choose your password. This link works once: %(url)s") % {"url": url})
    lines.append(_("Your data is in %(path)s") % {"path": settings.DATA_DIR})
    lines.append(_("Leave this window open. Ctrl+C stops the program."))

    while not address.answers():
        time.sleep(0.02)
    print(*lines, sep="\n", flush=True)
    if not settings.HOSTED:
        threading.Thread(target=_keep_awake, daemon=True).start()
    _open_browser(url, args)


def _open_browser(url: str, args: argparse.Namespace) -> None:
    if not (args.no_browser or settings.HOSTED):
        webbrowser.open(url)


def _keep_awake() -> None:
    """Until the process ends. The screen stays on too, since it may feed the projector."""
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        threading.Event().wait()
