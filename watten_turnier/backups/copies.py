"""This laptop's copies on a stick. It lists them, for any other file may be a dead laptop's last."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from watten_turnier import disk
from watten_turnier.accounts.models import Organiser
from watten_turnier.core.problems import Refused

from . import file, shelf
from .models import Installation, Stick
from .shelf import Snapshot, local_root

SECONDS_AT_A_TIME = 1  # then the worker sees to newer changes first


class Copies:
    """Each is known by its path within the folder of backups, which is the same here and there."""

    def __init__(self, stick: Stick) -> None:
        self._list = local_root() / f"copies-{Installation.uid_here().hex}-{stick.pk}.txt"
        self.names: set[str] = set()
        with suppress(FileNotFoundError):
            self.names = set(self._list.read_text(encoding="utf-8", errors="replace").split())

    def has(self, root: Path, snapshot: Snapshot) -> bool:
        return snapshot.path.relative_to(root).as_posix() in self.names

    def note(self, names: Iterable[str]) -> None:
        if (names := set(names)) != self.names:
            self.names = names
            disk.write_whole(self._list, "\n".join(sorted(names)).encode())

    def check(self, root: Path) -> None:
        """A stick that was away may have been tidied, or pulled before its last file was whole."""
        self.note(self.names - {name for name in self.names & _local_names() if _is_spoilt(root, name)})

    def catch_up(self, root: Path) -> bool:
        """Newest first. Whether all are there now."""
        missing = sorted(_local_names() - self.names, key=lambda name: name.rpartition("/")[2])
        copied, until = set[str](), time.monotonic() + SECONDS_AT_A_TIME
        try:
            while missing and time.monotonic() < until:
                name = missing.pop()
                if data := _unless_thinned(name):
                    disk.make_folder((root / name).parent, inside=root)
                    disk.save(root / name, data)
                    copied.add(name)
        finally:
            self.note(self.names | copied)
        for folder in {name.rpartition("/")[0] for name in copied}:
            self._thin(root, folder)
        return not missing

    def _thin(self, root: Path, folder: str) -> None:
        names = {name for name in self.names if name.startswith(f"{folder}/")}
        shelf.thin(sorted(filter(None, (Snapshot.at_path(root / name) for name in names)), reverse=True))
        left = {f"{folder}/{path.name}" for path in (root / folder).iterdir()}
        # What is still here must stay on the list, or it would be copied again.
        self.note(self.names - {name for name in names - left if not (local_root() / name).exists()})


def _local_names() -> set[str]:
    """Of this database's organisers. The folder may have served another before."""
    return {
        f"{organiser.hex}/{own.path.name}/{name}"
        for organiser in Organiser.objects.values_list("uid", flat=True)
        for own in shelf.own_shelves(organiser)
        for name in os.listdir(own.path)  # noqa: PTH208 (several times as fast)
        if name.endswith(file.SUFFIX)
    }


def _unless_thinned(name: str) -> bytes | None:
    with shelf.lock(), suppress(FileNotFoundError):
        return (local_root() / name).read_bytes()
    return None


def _is_spoilt(root: Path, name: str) -> bool:
    """Another size alone is no fault: another laptop may have erased the names in it."""
    try:
        if (root / name).stat().st_size != (local_root() / name).stat().st_size:
            file.load(root / name)
    except (OSError, Refused):
        return True
    return False
