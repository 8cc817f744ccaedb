"""`stop`: ends the application from outside, as the installer must before it replaces the files."""

import argparse
import time

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier import running
from watten_turnier.core.problems import Refused

HELP = gettext_lazy("Stop the running application.")
NEEDS_DATABASE = False
PATIENCE = 30  # seconds, most of them for a slow stick


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(args: argparse.Namespace) -> None:
    deadline = time.monotonic() + PATIENCE
    while running.is_running():
        if time.monotonic() > deadline:
            raise Refused(
                _("Watten-Turnier is running but does not answer. Restart the laptop: nothing is lost.")
            )
        running.ask_to_stop()
        time.sleep(0.1)
