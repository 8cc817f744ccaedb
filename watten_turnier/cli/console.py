"""The ways of stopping from a console that granian does not hear by itself."""

import signal
import sys
from collections.abc import Callable

if sys.platform == "win32":
    import ctypes
    import threading

    # Windows keeps only a pointer to a handler.
    _handlers: list[object] = []

    def on_stop(stop: Callable[..., None]) -> None:
        """Ctrl-C and a closed window. Python's own handler cannot wake a thread that waits on a lock."""

        @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
        def handler(event: int) -> bool:
            stop()
            if event not in (signal.CTRL_C_EVENT, signal.CTRL_BREAK_EVENT):
                # The window is closing: Windows ends the process once this returns, or after five seconds.
                threading.Event().wait()
            return True

        _handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)

else:
    # Read now, before granian puts its own handler there.
    _UNDER_NOHUP = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN

    def on_stop(stop: Callable[..., None]) -> None:
        """A closed terminal, which granian would take as a call to reload."""
        signal.signal(signal.SIGHUP, signal.SIG_IGN if _UNDER_NOHUP else stop)
