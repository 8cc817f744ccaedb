"""Set-up talks on standard error, so that a command's own output stays clean.

Django and its catalog are not installed yet, so each text is given in both languages.
"""

import os
import subprocess
import sys
from pathlib import Path


def say(german: str, english: str) -> None:
    print(english if os.environ.get("WATTEN_LANGUAGE") == "en" else german, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Runs a step in plain view."""
    return subprocess.run(command, stdout=sys.stderr).returncode == 0


def output_of(*command: str | Path) -> str | None:
    """Asks quietly. None means that the program failed or is not there."""
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return None
    return None if done.returncode else done.stdout.decode(errors="replace")
