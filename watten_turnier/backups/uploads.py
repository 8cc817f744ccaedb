"""An uploaded backup waits here until the organiser has confirmed that it is to be restored."""

from hashlib import sha256
from io import BytesIO
from typing import IO

from django.utils.translation import gettext as _

from watten_turnier import disk
from watten_turnier.core.problems import Refused

from . import file, shelf


def keep(owner: int, sent: IO[bytes]) -> str:
    """Returns the token that the confirmation carries, so that it cannot mean a later upload."""
    packed = sent.read(file.MOST_BYTES + 1)
    file.read(BytesIO(packed))  # refuses what is no backup
    token = sha256(packed).hexdigest()[:16]
    with shelf.lock():
        discard(owner)
        disk.save(shelf.local_root() / f"upload-{owner}-{token}", packed)
    return token


def waiting(owner: int, token: str) -> file.Backup:
    try:
        return file.load(shelf.local_root() / f"upload-{owner}-{token}")
    except FileNotFoundError as error:
        raise Refused(_("This upload has been used or replaced. Choose the file again.")) from error


def discard(owner: int) -> None:
    for path in shelf.local_root().glob(f"upload-{owner}-*"):
        disk.remove(path)
