"""What a server process does before it answers its first request."""

import gc
import multiprocessing
import os
import signal
import threading
from importlib import import_module
from wsgiref.types import WSGIApplication


def load_application() -> WSGIApplication:
    # Ctrl-C during the start is the main process's business; granian sets its own handler afterwards.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_main_process, daemon=True).start()

    # Imports leave no garbage, and what they load need never be searched for any.
    gc.disable()
    from django.conf import settings

    from watten_turnier.wsgi import application

    import_module(settings.ROOT_URLCONF)
    gc.freeze()
    gc.enable()
    return application


def _end_with_main_process() -> None:
    """A worker that outlived a killed main process would keep the port from the next start."""
    if main_process := multiprocessing.parent_process():
        main_process.join()
        os._exit(1)
