"""Where sticks turn up. Only the worker may call these: a drive can hang."""

from collections.abc import Iterator
from contextlib import suppress
from glob import glob
from pathlib import Path

from django.conf import settings


def mounted() -> list[Path]:
    # `glob` passes over a drive that is not ready, such as an empty card reader.
    return [Path(path) for pattern in settings.DRIVES for path in sorted(glob(pattern))]  # noqa: PTH207


def same_folder_elsewhere(folder: Path) -> Iterator[Path]:
    """E:\\Verein may be back as F:\\Verein, or /Volumes/STICK as /Volumes/STICK 1."""
    for drive in mounted():
        for start in range(len(folder.parts), 0, -1):
            yield drive.joinpath(*folder.parts[start:])


def holding(name: str) -> Iterator[Path]:
    """The drives, and the folders directly on them, that have a subfolder of this name."""
    for drive in mounted():
        for pattern in (name, f"*/{name}"):
            with suppress(OSError):
                yield from (path.parent for path in sorted(drive.glob(pattern)))
