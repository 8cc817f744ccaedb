"""What the icons start. There is no console, so a sign says that it starts, and a box that it has failed.

It imports nothing of the program beforehand, and so can tell of a damaged installation too.
"""

import ctypes
import io
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from ctypes import wintypes
from pathlib import Path
from threading import Thread

TITLE = "Watten-Turnier"
ERROR_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR | MB_SETFOREGROUND
STARTING = "Watten-Turnier startet. Gleich geht der Browser auf …"
SIGN_WIDTH, SIGN_HEIGHT, SIGN_TYPE = 620, 110, 22  # in pixels
SIGN_STYLE = 0x9080_0201  # WS_POPUP | WS_VISIBLE | WS_BORDER | SS_CENTER | SS_CENTERIMAGE
WM_SETFONT = 0x30
REPORT = Path(tempfile.gettempdir(), "Watten-Turnier-Fehler.txt")
BROKEN = (
    "Watten-Turnier kann nicht starten. Installiere es noch einmal: Deine Turniere bleiben dabei erhalten."
    "\n\nDie Einzelheiten stehen in {report}"
)


def run(words: list[str], output: io.StringIO) -> str:
    """What went wrong, if anything."""
    try:
        with redirect_stdout(output), redirect_stderr(io.StringIO()) as errors:
            from watten_turnier.cli.main import main

            has_failed = main(words) != 0
    except Exception:
        with suppress(OSError):
            REPORT.write_text(traceback.format_exc(), "utf-8")
        return BROKEN.format(report=REPORT)
    return errors.getvalue().strip() if has_failed else ""


if sys.platform == "win32":
    user32 = ctypes.windll.user32

    def show_sign(until: Callable[[], object]) -> None:
        """A first start can take a while, as the virus scanner reads every file."""
        left = (user32.GetSystemMetrics(0) - SIGN_WIDTH) // 2
        top = (user32.GetSystemMetrics(1) - SIGN_HEIGHT) // 2
        place = left, top, SIGN_WIDTH, SIGN_HEIGHT
        sign = user32.CreateWindowExW(0, "STATIC", STARTING, SIGN_STYLE, *place, None, None, None, None)
        font = ctypes.windll.gdi32.CreateFontW(SIGN_TYPE, *[0] * 12, "Segoe UI")
        user32.SendMessageW(sign, WM_SETFONT, wintypes.WPARAM(font), wintypes.LPARAM(True))
        message = ctypes.byref(wintypes.MSG())
        while not until():
            while user32.PeekMessageW(message, None, 0, 0, True):
                user32.DispatchMessageW(message)
            time.sleep(0.05)
        user32.DestroyWindow(sign)

    def launch(words: list[str]) -> None:
        output = io.StringIO()
        if words[:1] == ["open"]:
            # The program's first words are that it is running.
            Thread(target=show_sign, args=[output.tell], daemon=True).start()
        if failure := run(words, output):
            output.write(failure)
            user32.MessageBoxW(None, failure, TITLE, ERROR_IN_FRONT)
            sys.exit(1)

    if __name__ == "__main__":
        launch(sys.argv[1:])
