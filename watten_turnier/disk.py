"""Writing a file so that a failure or a power cut never leaves half of it."""

import os
from pathlib import Path
from secrets import token_hex

UNFINISHED = ".part"


def write_whole(path: Path, data: bytes) -> None:
    """Whole or not at all: after a failure, an older file is as it was."""
    unfinished = path.with_name(f"{token_hex(4)}{UNFINISHED}")
    try:
        try:
            with unfinished.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def save(path: Path, data: bytes) -> None:
    """Whole, and on the disk under its name when this returns."""
    write_whole(path, data)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """A new name is only safe once its folder is written too. Windows cannot open a folder."""
    if os.name != "nt":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
