"""What a server process does before it answers its first request."""

import atexit
import gc
import logging
import multiprocessing
import os
import sys
import threading
from importlib import import_module

from django.conf import settings

from watten_turnier.cli import garbage
from watten_turnier.cli.gateway import Gateway

# A poll needs Python's lock several times, and by default waits 5 ms for it each time that a thread is busy.
SECONDS_A_TURN = 0.001


def load_application() -> Gateway:
    if sys.platform != "win32":
        # Only the main process should hear Ctrl-C: a worker that is told twice at once to stop can hang.
        os.setpgid(0, 0)
    threading.Thread(target=_end_with_main_process, daemon=True).start()
    # The very last step: granian's threads panic if they meet Python taking itself apart.
    atexit.register(os._exit, 0)

    # Imports leave no garbage.
    gc.disable()
    try:
        from watten_turnier.wsgi import application

        import_module(settings.ROOT_URLCONF)
    except Exception:
        # The main process tells the user to look there.
        logging.getLogger(__name__).exception("The application could not be loaded")
        os._exit(1)
    from watten_turnier.backups import upkeep
    from watten_turnier.tournaments.queries import outcomes
    from watten_turnier.web import printing_ahead

    upkeep.keep_watch()
    printing_ahead.begin()
    threading.Thread(target=outcomes.catch_up, daemon=True).start()
    garbage.collect_seldom()
    gc.enable()
    sys.setswitchinterval(SECONDS_A_TURN)
    return Gateway(application)


def _end_with_main_process() -> None:
    """A worker that outlived a killed main process would keep the port from the next start."""
    if main_process := multiprocessing.parent_process():
        main_process.join()
        os._exit(1)
