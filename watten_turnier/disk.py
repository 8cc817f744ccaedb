"""Writing a file so that a failure or a power cut never leaves half of it."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

UNFINISHED = ".part"
# On Windows a virus scanner opens each new file for a moment, and nobody can rename or delete it meanwhile.
PAUSES_FOR_A_SCANNER = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


def write_whole(path: Path, data: bytes) -> None:
    """Whole or not at all: after a failure, an older file is as it was."""
    unfinished = path.with_name(f"{token_hex(4)}{UNFINISHED}")
    try:
        try:
            with unfinished.open("wb") as file:
                file.write(data)
                file.flush()
                _sync(file.fileno())
            _patiently(lambda: unfinished.replace(path))
        finally:
            remove(unfinished)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def save(path: Path, data: bytes) -> None:
    """Whole, and on the disk under its name when this returns."""
    write_whole(path, data)
    sync_folder(path.parent)


def remove(path: Path) -> None:
    _patiently(lambda: path.unlink(missing_ok=True))


def make_folder(folder: Path, *, inside: Path) -> None:
    """With its parents, but never `inside` itself: that may be a stick that has been pulled."""
    if folder != inside and not folder.is_dir():
        make_folder(folder.parent, inside=inside)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """A new name is only safe once its folder is written too. Windows cannot open a folder."""
    if os.name != "nt":
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Some file systems can do no better.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _patiently(step: Callable[[], object]) -> None:
    for pause in PAUSES_FOR_A_SCANNER:
        with suppress(PermissionError):
            step()
            return
        time.sleep(pause)
    step()
