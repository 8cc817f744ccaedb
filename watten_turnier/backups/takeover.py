"""Carrying on from another laptop's stick: what is on it, and taking one state from it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused

from . import comparing, contents, drives, file, restore, stick, worker
from .cleaning import UNREADABLE
from .copies import Copies
from .shelf import Shelf, Snapshot


@dataclass(frozen=True)
class Find:
    """The last state that one other laptop wrote of one tournament."""

    folder: Path
    snapshot: Snapshot
    backup: file.Backup
    extent: comparing.Extent
    earlier: list[Snapshot]
    has_spoilt_successor: bool

    @property
    def content(self) -> contents.Content:
        return self.backup.tournaments[0]


def search(organiser: User, typed_folder: str = "") -> list[Find]:
    """On every stick that is plugged in. The latest tournament comes first, and its furthest state."""
    finds = worker.ask(lambda: [find for folder in _folders(typed_folder) for find in _in(folder, organiser)])
    finds.sort(key=lambda find: (find.extent.date, find.extent.progress), reverse=True)
    histories = [comparing.history(find.content) for find in finds]
    return [
        find
        for index, (find, history) in enumerate(zip(finds, histories, strict=True))
        if not any(history < other for other in histories) and history not in histories[:index]
    ]


def has_news(organiser: User) -> bool:
    """Whether a stick holds something that this laptop lacks."""
    with suppress(Refused):
        return any(restore.compare([find.content], organiser)[0].has_news for find in search(organiser))
    return False


def fetch(organiser: User, folder: Path, path: Path) -> file.Backup:
    def load() -> file.Backup:
        with suppress(OSError):
            for shelf, snapshots in _others(folder, organiser):
                for snapshot in snapshots:
                    if snapshot.path == path:
                        return shelf.load(snapshot)
        raise Refused(_("This backup is not there any more. Is the stick still plugged in?"))

    return worker.ask(load)


def _folders(typed: str) -> list[Path]:
    if typed:
        return [stick.as_folder(typed)]
    named = stick.named()
    root = stick.locate(named) if named else None
    return list(dict.fromkeys([*([root.parent] if root else []), *drives.holding(stick.SUBFOLDER)]))


def _others(folder: Path, organiser: User) -> Iterator[tuple[Shelf, list[Snapshot]]]:
    """What this laptop has put there itself is among its own snapshots."""
    root, known = folder / stick.SUBFOLDER, stick.known_in(folder)
    copies = Copies(known) if known else None
    for shelf in stick.shelves_for(organiser.organiser_identity.uid, root):
        yield shelf, [one for one in shelf.snapshots() if not (copies and copies.has(root, one))]


def _in(folder: Path, organiser: User) -> Iterator[Find]:
    with suppress(OSError):  # pulled meanwhile
        for shelf, snapshots in _others(folder, organiser):
            for index, snapshot in enumerate(snapshots):
                try:
                    backup = shelf.load(snapshot)
                    extent = comparing.extent(backup.tournaments[0])
                    comparing.history(backup.tournaments[0])
                except file.Newer:
                    raise
                except (OSError, *UNREADABLE):
                    continue
                yield Find(
                    folder, snapshot, backup, extent, snapshots[index + 1 :], has_spoilt_successor=index > 0
                )
                break
