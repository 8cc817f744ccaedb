"""The second folder, usually a USB stick, which gets a copy of every snapshot."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _

from watten_turnier import disk
from watten_turnier.core.problems import Refused

from .shelf import Entry, Shelf

# Made only when the folder is named. A pulled stick can leave its mount point behind, but not this.
SUBFOLDER = "Watten-Turnier"
SETTING = "second-folder.txt"
COPIED = "copied.txt"  # the names of the snapshots that this laptop has put there


def named(local: Shelf) -> Shelf | None:
    if not settings.HOSTED:
        with suppress(FileNotFoundError, NotADirectoryError):
            return Shelf(
                Path((local.root / SETTING).read_text(encoding="utf-8", errors="replace"), SUBFOLDER)
            )
    return None


def is_there(second: Shelf) -> bool:
    with suppress(OSError):  # Windows: "the device is not ready"
        return second.root.is_dir()
    return False


def choose(local: Shelf, typed: str) -> None:
    if settings.HOSTED:
        raise Refused(_("A second folder can only be named on a laptop."))
    path = typed.strip().strip('"')  # Windows copies a path with quotes
    folder = Path(f"{path}/" if path.endswith(":") else path)
    if folder.name == SUBFOLDER:
        folder = folder.parent
    try:
        if not (folder.is_absolute() and folder.is_dir()):
            raise Refused(_("There is no folder %(path)s. Give its whole path.") % {"path": folder})
        if folder.resolve().is_relative_to(local.root.parent.resolve()):
            raise Refused(_("Choose a folder outside the program's own data folder."))
        (folder / SUBFOLDER).mkdir(exist_ok=True)
        if (second := Shelf(folder / SUBFOLDER)) != named(local):
            # Naming a folder only adds to it, so earlier erasures count as done there.
            for mark in local.erasures():
                second.put(mark.owner, mark.slug, mark.path.name, b"")
    except OSError as error:
        raise Refused(_("Nothing can be written to %(path)s.") % {"path": folder}) from error
    with local.lock():
        disk.save(local.root / SETTING, str(folder).encode())


def forget(local: Shelf) -> None:
    (local.root / SETTING).unlink(missing_ok=True)


def catch_up(local: Shelf, second: Shelf) -> None:
    """Adds what is missing. What only the stick has stays, for it may come from a laptop that died."""
    with local.lock("second-folder"):
        if not is_there(second):
            raise FileNotFoundError(second.root)
        done = {mark.path.name for mark in second.erasures()}
        for mark in reversed(local.erasures()):
            if mark.path.name not in done:
                second.erase(mark.owner, mark.slug, mark.kind, mark.erased_codes(), mark.path.name)
        own, copied = _by_name(local), _by_name(second)
        missing = [entry for name, entry in own.items() if name not in copied]
        for entry in missing:
            if data := _unless_thinned(local, entry):
                second.put(entry.owner, entry.slug, entry.path.name, data)
        with (local.root / COPIED).open("a+", encoding="utf-8") as record:
            record.writelines(f"{entry.path.name}\n" for entry in missing)
            record.seek(0)
            from_here = set(record.read().split())
        for owner, slug in {(entry.owner, entry.slug) for entry in missing}:
            second.thin(owner, slug, among=from_here)


def _by_name(shelf: Shelf) -> dict[str, Entry]:
    return {entry.path.name: entry for entry in shelf.snapshots()}


def _unless_thinned(local: Shelf, entry: Entry) -> bytes | None:
    with local.lock(), suppress(FileNotFoundError):
        return entry.path.read_bytes()
    return None


def on_both_shelves(local: Shelf, owner: int, slug: str = "*") -> list[Entry]:
    """An organiser's snapshots, newest first."""
    second = named(local)
    shelves = [second, local] if second and is_there(second) else [local]
    by_name = {entry.path.name: entry for shelf in shelves for entry in shelf.snapshots(owner, slug)}
    return sorted(by_name.values(), reverse=True)
