"""A tournament's snapshots lie on its shelf, a folder. The files' names are the only index."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.utils import timezone
from filelock import FileLock

from watten_turnier import disk
from watten_turnier.core.problems import Refused

from . import file

LATEST = "latest"  # the reason of a snapshot that only serves until the next change
KEPT_OF_THE_LATEST = 3  # a stick that is pulled may spoil the last one
KEPT_OF_A_REASON = 12
KEPT_HOURS = 24

TIME = "%Y-%m-%d_%H-%M-%S-%f%z"
# The first release had the short name in a file's name, and the organiser's row number in its folder's.
_FILE = re.compile(r"(?P<at>[-+_0-9]+)(\.[-\w]+)?\.(?P<reason>[a-z]+)\.(?P<revision>\w+)\.watten")
_FOLDER = re.compile(r"(?P<organiser>[0-9a-f]{32})/(?P<slug>[-\w]+)\.(?P<uid>[0-9a-f]{32})")
_FIRST_RELEASES_FOLDER = re.compile(r"\d+-(?P<slug>[-\w]+)")
_SLUG_LENGTH = 30  # Windows allows a path 260 characters


class Snapshot(NamedTuple):
    at: datetime
    reason: str
    revision: str
    path: Path

    @classmethod
    def at_path(cls, path: Path) -> "Snapshot | None":
        """None for somebody else's file."""
        if name := _FILE.fullmatch(path.name):
            with suppress(ValueError):
                at = datetime.strptime(name["at"], TIME)  # noqa: DTZ007
                return cls(at, name["reason"], name["revision"], path)
        return None


@dataclass(frozen=True)
class Shelf:
    path: Path
    slug: str
    organiser: UUID | None = None  # the first release knew no ids
    tournament: UUID | None = None

    def snapshots(self) -> list[Snapshot]:
        """Newest first."""
        return sorted(filter(None, map(Snapshot.at_path, self.path.glob(f"*{file.SUFFIX}"))), reverse=True)

    def load(self, snapshot: Snapshot) -> file.Backup:
        backup = file.load(snapshot.path)
        if len(backup.tournaments) != 1 or len(backup.tournaments[0]["tournament"]) != 1:
            raise file.damaged()
        if self.tournament:
            backup.tournaments[0]["tournament"][0].setdefault("uid", str(self.tournament))
        return backup

    def newest_readable(self, newest_first: Iterable[Snapshot]) -> tuple[Snapshot, file.Backup] | None:
        for snapshot in newest_first:
            with suppress(Refused, OSError):
                return snapshot, self.load(snapshot)
        return None

    def add(self, data: bytes, at: datetime, reason: str, revision: str) -> Path:
        # Should the clock have been put back, the newest must still come first, or it would be thinned.
        for newest in self.snapshots()[:1]:
            if newest.at > timezone.now():
                at = newest.at + timedelta(microseconds=1)
        # Local time comes first, so that a file manager shows the newest last.
        path = self.path / f"{timezone.localtime(at):{TIME}}.{reason}.{revision}{file.SUFFIX}"
        disk.make_folder(self.path, inside=settings.DATA_DIR)
        disk.save(path, data)
        return path


def local_root() -> Path:
    return settings.DATA_DIR / "backups"


def lock(name: str = "snapshots", timeout: float = -1) -> AbstractContextManager[object]:
    """Holds between threads and processes. Who holds this one must not wait for the database's write lock."""
    local_root().mkdir(exist_ok=True)
    return FileLock(local_root() / f"{name}.lock", timeout=timeout)


def shelves(root: Path) -> Iterator[Shelf]:
    """Whosever they are."""
    for outer in sorted(path for path in root.glob("*") if path.is_dir()):
        if name := _FIRST_RELEASES_FOLDER.fullmatch(outer.name):
            yield Shelf(outer, name["slug"])
        else:
            yield from _shelves_in(outer, "*")


def own_shelves(organiser: UUID) -> list[Shelf]:
    return list(_shelves_in(local_root() / organiser.hex, "*"))


def own_shelf(organiser: UUID, tournament: UUID, slug: str = "") -> Shelf:
    """`slug` only labels a new one."""
    folder, label = local_root() / organiser.hex, slug[:_SLUG_LENGTH]
    new = Shelf(folder / f"{label}.{tournament.hex}", label, organiser, tournament)
    return next(_shelves_in(folder, f"*.{tournament.hex}"), new)


def _shelves_in(folder: Path, pattern: str) -> Iterator[Shelf]:
    for path in sorted(folder.glob(pattern)):
        if name := _FOLDER.fullmatch(f"{folder.name}/{path.name}"):
            yield Shelf(path, name["slug"], UUID(name["organiser"]), UUID(name["uid"]))


def thin(newest_first: list[Snapshot]) -> None:
    for snapshot in set(newest_first) - set(worth_keeping(newest_first)):
        with suppress(OSError):  # open for a download, say: next time then
            snapshot.path.unlink()


def worth_keeping(newest_first: Iterable[Snapshot]) -> list[Snapshot]:
    """The last few of each reason, and the last of each recent hour that has any."""
    kept, reasons, hours = [], Counter[str](), set[float]()
    for snapshot in newest_first:
        hour = snapshot.at.timestamp() // 3600
        reasons[snapshot.reason] += 1
        most = KEPT_OF_THE_LATEST if snapshot.reason == LATEST else KEPT_OF_A_REASON
        if reasons[snapshot.reason] <= most or (hour not in hours and len(hours) < KEPT_HOURS):
            kept.append(snapshot)
        hours.add(hour)
    return kept
