"""Naming the stick, and finding it again. All but `named` and `forget` is for the worker alone."""

from contextlib import suppress
from itertools import chain
from pathlib import Path
from uuid import UUID, uuid4

from django.conf import settings
from django.db.models import Q
from django.utils.translation import gettext as _

from watten_turnier import disk
from watten_turnier.accounts.models import Organiser
from watten_turnier.core.problems import Refused
from watten_turnier.transactions import writing

from . import drives, status
from .models import Stick
from .shelf import Shelf, shelves

# Made only when the folder is named. A pulled stick can leave its mount point behind, but not this.
SUBFOLDER = "Watten-Turnier"
MARK = "stick.txt"


def named() -> Stick | None:
    return None if settings.HOSTED else Stick.objects.filter(is_named=True).first()


def as_folder(typed: str) -> Path:
    if settings.HOSTED:
        raise Refused(_("A second folder can only be named on a laptop."))
    path = typed.strip().strip('"')  # Windows copies a path with quotes
    folder = Path(f"{path}/" if path.endswith(":") else path)
    if folder.name == SUBFOLDER:
        folder = folder.parent
    with suppress(OSError):
        if folder.is_absolute() and folder.is_dir():
            if folder.resolve().is_relative_to(settings.DATA_DIR.resolve()):
                raise Refused(_("Choose a folder outside the program's own data folder."))
            return folder
    raise Refused(_("There is no folder %(path)s. Give its whole path.") % {"path": folder})


def choose(folder: Path) -> None:
    """It adds to the folder, and changes nothing that is there."""
    try:
        disk.make_folder(folder / SUBFOLDER, inside=folder)
        mark = _mark_in(folder) or _put_mark(folder)
    except OSError as error:
        raise Refused(_("Nothing can be written to %(path)s.") % {"path": folder}) from error
    with writing():
        Stick.objects.update(is_named=False)
        same = Stick.objects.filter(Q(mark=mark) | Q(mark="", folder=str(folder))).first() or Stick()
        same.mark, same.folder, same.is_named = mark, str(folder), True
        same.save()
    status.current().stick_is_checked = False


def forget() -> None:
    with writing():
        Stick.objects.update(is_named=False)
    status.current().stick_folder = None


def locate(stick: Stick) -> Path | None:
    """The program's folder on it, under whatever path it has now. Any other stick is left alone."""
    last_seen = Path(stick.folder)
    if not stick.mark:  # named under the first release
        if not (last_seen / SUBFOLDER).is_dir():
            return None
        stick.mark = _mark_in(last_seen) or _put_mark(last_seen)
        with writing():
            Stick.objects.filter(pk=stick.pk).update(mark=stick.mark)
    for folder in chain([last_seen], drives.same_folder_elsewhere(last_seen)):
        if _mark_in(folder) == stick.mark:
            if folder != last_seen:
                with writing():
                    Stick.objects.filter(pk=stick.pk).update(folder=str(folder))
            return folder / SUBFOLDER
    return None


def shelves_for(organiser: UUID, root: Path) -> list[Shelf]:
    """Their own and other laptops'. Another organiser of this laptop keeps theirs to themselves."""
    neighbours = set(Organiser.objects.exclude(uid=organiser).values_list("uid", flat=True))
    return [shelf for shelf in shelves(root) if shelf.organiser not in neighbours]


def known_in(folder: Path) -> Stick | None:
    return Stick.objects.exclude(mark="").filter(mark=_mark_in(folder)).first()


def _mark_in(folder: Path) -> str:
    with suppress(OSError, ValueError):  # Windows: "the device is not ready"
        return UUID((folder / SUBFOLDER / MARK).read_text(encoding="ascii")).hex
    return ""


def _put_mark(folder: Path) -> str:
    mark = uuid4().hex
    disk.save(folder / SUBFOLDER / MARK, mark.encode())
    return mark
