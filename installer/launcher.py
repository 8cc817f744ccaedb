"""What the icons start. There is no console, so a failure is shown in a box.

It imports nothing of the program beforehand, and so can tell of a damaged installation too.
"""

import ctypes
import io
import sys
import tempfile
import traceback
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path

TITLE = "Watten-Turnier"
ERROR_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR | MB_SETFOREGROUND
REPORT = Path(tempfile.gettempdir(), "Watten-Turnier-Fehler.txt")
BROKEN = (
    "Watten-Turnier kann nicht starten. Installiere es noch einmal: Deine Turniere bleiben dabei erhalten."
    "\n\nDie Einzelheiten stehen in {report}"
)


def run(words: list[str]) -> str:
    """What went wrong, if anything."""
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
            from watten_turnier.cli.main import main

            has_failed = main(words) != 0
    except Exception:
        with suppress(OSError):
            REPORT.write_text(traceback.format_exc(), "utf-8")
        return BROKEN.format(report=REPORT)
    return errors.getvalue().strip() if has_failed else ""


if __name__ == "__main__" and (failure := run(sys.argv[1:])):
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, failure, TITLE, ERROR_IN_FRONT)
    sys.exit(1)
