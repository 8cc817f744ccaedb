"""The backup file: gzipped JSON. Gzip's own checksum and length reveal damage."""

import gzip
import zlib
from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import IO, Annotated, Any
from uuid import UUID

from django.utils.translation import gettext as _
from pydantic import AwareDatetime, BaseModel, FailFast, Field, InstanceOf
from pydantic_core import from_json, to_json

from watten_turnier.core.problems import Refused

from . import upgrades
from .contents import Content

FORMAT = "watten-turnier-backup"
VERSION = 2  # of the frame. What is inside follows the models, and `schema_number` says which
SUFFIX = ".watten"

MEGABYTE = 1024 * 1024
MOST_BYTES = 32 * MEGABYTE
MOST_UNPACKED = 256 * MEGABYTE
# Real backups shrink about tenfold. A file that swells far more is refused before it fills the memory.
MOST_SWELLING = 50
ALWAYS_UNPACKED = 16 * MEGABYTE

# Far enough from the calendar's ends to be shown in any time zone.
Moment = Annotated[
    AwareDatetime, Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))
]
Records = Annotated[list[InstanceOf[dict[str, Any]]], FailFast()]  # which spares a copy of each


class Laptop(BaseModel, defer_build=True):
    """The installation that wrote the file."""

    uid: UUID
    name: str


class Backup(BaseModel, defer_build=True):
    format: str = FORMAT
    version: Annotated[int, Field(ge=1)] = VERSION
    schema_number: int = Field(ge=1, default_factory=upgrades.newest_schema)
    created: Moment
    laptop: Laptop | None = None
    tournaments: Annotated[list[dict[str, Records]], FailFast()]
    registers: dict[str, Records] = {}
    rulesets: Records = []

    def with_only(self, tournaments: Iterable[Content]) -> "Backup":
        return self.model_copy(update={"tournaments": list(tournaments)})


class Newer(Refused):
    def __init__(self) -> None:
        super().__init__(_("This backup comes from a newer release of Watten-Turnier. Install that release."))


def damaged() -> Refused:
    return Refused(_("This backup is damaged or incomplete. Nothing was changed."))


def as_json(backup: Backup) -> bytes:
    return to_json(vars(backup))


def pack(backup: Backup) -> bytes:
    return gzip.compress(as_json(backup), compresslevel=4)


def read(file: IO[bytes]) -> Backup:
    """Checks the frame, and upgrades the content. The records are checked when they are restored."""
    packed = file.read(MOST_BYTES + 1)
    foreign = Refused(_("This file is not a backup of Watten-Turnier."))
    if not packed.startswith(b"\x1f\x8b"):
        raise foreign
    try:
        document = from_json(_unpack(packed), allow_inf_nan=False)
    except ValueError as error:
        raise foreign from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise foreign
    frame = {"version": None, "schema_number": 1 if document.get("version") == 1 else None} | document
    for key, newest in (("version", VERSION), ("schema_number", upgrades.newest_schema())):
        if isinstance(number := frame[key], int) and number > newest:
            raise Newer
    try:
        backup = Backup.model_validate(frame)
        for content in (*backup.tournaments, backup.registers):
            upgrades.upgrade(content, backup.schema_number)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise damaged() from error
    return backup.model_copy(update={"version": VERSION, "schema_number": upgrades.newest_schema()})


def load(path: Path) -> Backup:
    with path.open("rb") as file:
        return read(file)


def _unpack(packed: bytes) -> bytes:
    most = min(MOST_UNPACKED, max(ALWAYS_UNPACKED, MOST_SWELLING * len(packed)))
    too_large = Refused(_("This file is too large to be restored."))
    if len(packed) > MOST_BYTES:
        raise too_large
    try:
        text = gzip.GzipFile(fileobj=BytesIO(packed)).read(most + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise damaged() from error
    # Empty lists cost twenty times their text in memory. Real ones hold a dozen characters at least.
    if len(text) > most or text.count(b"[") + text.count(b"{") > max(len(text), ALWAYS_UNPACKED) // 12:
        raise too_large
    return text
