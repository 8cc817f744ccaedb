"""The ways of stopping from a console that granian does not hear by itself."""

import os
import signal
import sys
import threading
from collections.abc import Callable

if sys.platform == "win32":
    import ctypes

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
        """Also for a closed terminal, which granian would take as a call to reload."""
        signal.signal(signal.SIGHUP, signal.SIG_IGN if _UNDER_NOHUP else stop)
        # Python runs no handler for a signal that comes just as the main thread starts to wait on a lock.
        heard, hearing = os.pipe()
        os.set_blocking(hearing, False)
        signal.set_wakeup_fd(hearing)

        def listen() -> None:
            while os.read(heard, 1)[0] not in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                pass
            stop()

        threading.Thread(target=listen, daemon=True).start()
