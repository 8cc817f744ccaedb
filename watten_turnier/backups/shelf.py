"""A folder of snapshots, with a subfolder for each tournament. The files' names are its only index."""

import re
from collections import Counter
from collections.abc import Container, Iterable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from watten_turnier import disk
from watten_turnier.core.problems import Refused

from . import file
from .capture import Capture
from .contents import codes_in
from .erasure import ERASERS

KEPT_OF_A_KIND = 12
KEPT_HOURS = 24
ERASURE = ".erased"  # holds a tournament's codes: its snapshots that were here before it have been cleaned

_TIME = "%Y-%m-%d_%H-%M-%S-%f%z"
_NAME = re.compile(r"(?P<at>[-+_0-9]+)\.(?P<slug>[-\w]+)\.(?P<kind>[a-z]+)\.(?P<revision>\w+)\.\w+")


class Entry(NamedTuple):
    """A snapshot or the mark of an erasure."""

    at: datetime
    owner: int
    slug: str
    kind: str  # why it was taken, or what was erased
    revision: str
    path: Path

    def erased_codes(self) -> set[str]:
        return set(self.path.read_text(encoding="ascii").split())


@dataclass(frozen=True)
class Shelf:
    root: Path

    def snapshots(self, owner: int | str = "*", slug: str = "*") -> list[Entry]:
        """Newest first."""
        return self._entries(owner, slug, file.SUFFIX)

    def erasures(self, owner: int | str = "*", slug: str = "*") -> list[Entry]:
        return self._entries(owner, slug, ERASURE)

    def has(self, owner: int, slug: str, revision: str) -> bool:
        return any(self.root.glob(f"{owner}-{slug}/*.{revision}{file.SUFFIX}"))

    def _entries(self, owner: int | str, slug: str, suffix: str) -> list[Entry]:
        entries = []
        for path in self.root.glob(f"{owner}-{slug}/*{suffix}"):
            # Windows makes one folder of two short names that differ only in case.
            if (name := _NAME.fullmatch(path.name)) and slug in ("*", name["slug"]):
                with suppress(ValueError):  # somebody else's file
                    at = datetime.strptime(name["at"], _TIME)  # noqa: DTZ007
                    owner_id = int(path.parent.name.partition("-")[0])
                    entries.append(Entry(at, owner_id, name["slug"], name["kind"], name["revision"], path))
        return sorted(entries, reverse=True)

    def lock(self, name: str = "snapshots") -> AbstractContextManager[object]:
        """Holds between threads and between processes."""
        from filelock import FileLock

        self.root.mkdir(exist_ok=True)
        return FileLock(self.root / f"{name}.lock")

    def put(self, owner: int, slug: str, name: str, data: bytes) -> Path:
        """Never creates the root: it may be a stick that has been pulled."""
        folder = self.root / f"{owner}-{slug}"
        if not folder.is_dir():
            folder.mkdir()
            disk.sync_folder(self.root)
        disk.save(folder / name, data)
        return folder / name

    def store(self, capture: Capture, reason: str, schema: int = 0) -> Path:
        owner, slug, at, content = capture.owner, capture.slug, capture.at, capture.content
        with self.lock():
            for erasure in self.erasures(owner, slug):
                has_overtaken = at < erasure.at <= timezone.now()
                if has_overtaken and erasure.erased_codes() & codes_in(content):
                    ERASERS[erasure.kind](content)
            # Should the clock have been put back, the newest must still come first, or it would be thinned.
            for newest in self.snapshots(owner, slug)[:1]:
                if newest.at > timezone.now():
                    at = newest.at + timedelta(microseconds=1)
            backup = file.Backup.model_construct(created=capture.at, tournaments=[content])
            backup.schema_number = schema or backup.schema_number
            name = _name(at, slug, reason, capture.revision, file.SUFFIX)
            return self.put(owner, slug, name, file.pack(backup))

    def thin(self, owner: int, slug: str, among: Container[str] | None = None) -> None:
        snapshots = [one for one in self.snapshots(owner, slug) if among is None or one.path.name in among]
        for entry in set(snapshots) - set(worth_keeping(snapshots)):
            with suppress(OSError):  # open for a download, say: next time then
                entry.path.unlink()

    def erase(self, owner: int, slug: str, what: str, codes: set[str], mark: str = "") -> None:
        """Cleans a tournament's snapshots. An unreadable one goes, unless it may be another laptop's."""
        for unfinished in self.root.glob(f"{owner}-{slug}/*{disk.UNFINISHED}"):
            unfinished.unlink()
        for entry in self.snapshots(owner, slug):
            try:
                backup = file.load(entry.path)
                own = [content for content in backup.tournaments if codes & codes_in(content)]
                for content in own:
                    ERASERS[what](content)
            except (Refused, LookupError, TypeError, ValueError, AttributeError):
                if self == local_shelf():
                    entry.path.unlink()
            else:
                if own:
                    disk.save(entry.path, file.pack(backup))
        name = mark or _name(timezone.now(), slug, what, "all", ERASURE)
        self.put(owner, slug, name, " ".join(sorted(codes)).encode())


def local_shelf() -> Shelf:
    return Shelf(settings.DATA_DIR / "backups")


def worth_keeping(newest_first: Iterable[Entry]) -> list[Entry]:
    """Of one tournament: the last few of each kind, and the last of each recent hour that has any."""
    kept, kinds, hours = [], Counter[str](), set[float]()
    for entry in newest_first:
        hour = entry.at.timestamp() // 3600
        kinds[entry.kind] += 1
        if kinds[entry.kind] <= KEPT_OF_A_KIND or (hour not in hours and len(hours) < KEPT_HOURS):
            kept.append(entry)
        hours.add(hour)
    return kept


def _name(at: datetime, slug: str, kind: str, revision: str, suffix: str) -> str:
    """Local time comes first, so that a file manager shows the newest last."""
    return f"{timezone.localtime(at):{_TIME}}.{slug}.{kind}.{revision}{suffix}"
