"""Sets up what the application needs, then hands over to it."""

import os
import signal
import subprocess
import sys

from bootstrap import environment, system
from bootstrap.console import say


def main() -> int:
    newly_installed = environment.prepare({"postgres"} if os.environ.get("DATABASE_URL") else set())
    # Tried only then, so that a start in a hall never waits for a network or a password.
    if (
        newly_installed
        and sys.platform != "win32"
        and not system.provide(environment.PANGO, environment.FONT)
    ):
        say(
            "Es geht auch ohne: PDFs macht dann Edge, Chrome oder Chromium.",
            "It works without: PDFs are then made by Edge, Chrome or Chromium.",
        )
    command = [str(environment.PYTHON), "-P", "-m", "watten_turnier", *sys.argv[1:]]
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches the application too, which stops in its own time.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
