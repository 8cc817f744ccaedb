"""`open`: what a double-click does. It ends with the application in the browser, running already or not."""

import argparse
import time
from contextlib import suppress

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier import running
from watten_turnier.cli import database, serve, server, store_data
from watten_turnier.core.problems import Refused

HELP = gettext_lazy("Open the application in the browser, and start it if it is not running.")
NEEDS_DATABASE = False
PORTS_TO_TRY = 10  # whoever clicks an icon cannot give another --port
PATIENCE = 120  # seconds, for another start that is still migrating


def add_arguments(parser: argparse.ArgumentParser) -> None:
    serve.add_shared_arguments(parser)
    parser.add_argument("--password", action="store_true", help=_("choose a new password"))


def run(args: argparse.Namespace) -> None:
    if settings.HOSTED:
        raise Refused(_("This command is for a laptop. A hosted site starts with “serve”."))
    first = serve.address_in(args)
    visit = serve.Visit(is_demo=args.demo, wants_password=args.password)
    store_data.fetch()
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if not running.is_running():
            with suppress(running.AlreadyRunning):
                return serve.start(_free_address(first), visit)
        elif server.Address.of(running.last_url()).answers() and not running.is_asked_to_stop():
            return _join(visit)
        time.sleep(0.2)
    raise Refused(_("Watten-Turnier is running but does not answer. Restart the laptop: nothing is lost."))


def _join(visit: serve.Visit) -> None:
    if not database.is_current():
        raise Refused(_("Another release of Watten-Turnier is running. Quit that one first."))
    page = visit.page()
    visit.show(running.last_url() + (visit.password_link(page) or page))


def _free_address(first: server.Address) -> server.Address:
    ports = range(first.port, min(first.port + PORTS_TO_TRY, server.LAST_PORT + 1))
    for port in ports:
        with suppress(Refused):
            server.check_free(address := server.Address(first.host, port))
            return address
    sentence = _("Other programs use the ports %(first)s to %(last)s. Close them, or restart the laptop.")
    raise Refused(sentence % {"first": ports[0], "last": ports[-1]})
