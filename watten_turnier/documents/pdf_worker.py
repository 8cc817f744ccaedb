"""The only place that loads WeasyPrint. A script, which answers each pickled page with its PDF."""

import gc
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

Answer = tuple[str, bytes]
STACK_SLOTS = 2**16


def _load() -> Callable[[str], Answer]:
    try:
        from weasyprint import HTML
        from weasyprint.text.fonts import FontConfiguration
        from weasyprint.urls import URLFetcher
    except OSError:  # Pango is missing
        return lambda _html: ("unavailable", b"")
    fonts, fetcher = FontConfiguration(), URLFetcher(allowed_protocols=["data"])

    def convert(html: str) -> Answer:
        try:
            return "done", HTML(string=html, url_fetcher=fetcher).write_pdf(font_config=fonts)
        except Exception:
            return "failed", traceback.format_exc().encode()

    # Python maps its stack in small pieces, and unmaps each as soon as it is left. WeasyPrint's recursion
    # crosses their edges so often that it costs a fifth of the time. A large frame brings a large piece.
    convert.__code__ = convert.__code__.replace(co_stacksize=STACK_SLOTS)
    return convert


def _listen(pages: SimpleQueue[str]) -> None:
    """The pipe closes with the parent, however that ends, and even in the middle of a page."""
    try:
        while True:
            pages.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    # WeasyPrint prints its own complaints, which must not get among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # Garbage is collected between pages, which is much quicker than during them.
    gc.disable()
    convert = _load()
    gc.freeze()
    pages = SimpleQueue[str]()
    Thread(target=_listen, args=[pages], daemon=True).start()
    while True:
        pickle.dump(convert(pages.get()), answers)
        answers.flush()
        gc.collect()


if __name__ == "__main__":
    _main()
