"""A tournament as it was at one moment, and how that becomes a file on its shelf."""

import gzip
import socket
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from io import BytesIO
from pathlib import Path
from uuid import UUID

from django.apps import apps
from django.apps.registry import Apps
from django.db.models import Max
from django.utils import timezone

from watten_turnier.tournaments.models import Tournament

from . import contents, file, shelf
from .erasure import carry_out
from .models import Erasure, Installation

ORGANISER = "owner__organiser_identity__uid"


@dataclass(frozen=True)
class Capture:
    at: datetime
    laptop: file.Laptop
    organiser: UUID
    tournament: UUID
    slug: str
    revision: str
    last_erasure: int
    content: contents.Content

    @property
    def shelf(self) -> shelf.Shelf:
        return shelf.own_shelf(self.organiser, self.tournament, self.slug)

    def store(self, reason: str, schema: int | None = None) -> Path:
        """`schema` is for content that was read with older models."""
        with shelf.lock():
            overtaking = Erasure.objects.filter(tournament=self.tournament, pk__gt=self.last_erasure)
            for what in set(overtaking.values_list("what", flat=True)):
                carry_out(what, self.content)
            backup = file.Backup.model_construct(
                created=self.at, laptop=self.laptop, tournaments=[self.content]
            )
            backup.schema_number = schema or backup.schema_number
            return self.shelf.add(file.pack(backup), self.at, reason, self.revision)


def capture(pk: int, registry: Apps = apps) -> Capture | None:
    """None if the tournament has just been deleted."""
    laptop, at = this_laptop(), timezone.now()
    with contents.one_moment():
        last_erasure = Erasure.objects.aggregate(last=Max("pk", default=0))["last"]
        found = Tournament.objects.filter(pk=pk).values_list(ORGANISER, "uid", "slug", "revision")
        for organiser, uid, slug, revision in found:
            content = contents.of_tournament(pk, registry)
            return Capture(at, laptop, organiser, uid, slug, revision, last_erasure, content)
    return None


def capture_from_shelf(tournament: Tournament) -> Callable[[], Capture] | None:
    """Spares reading the database if the newest snapshot is of this revision, as it is after a round."""
    organiser = Tournament.objects.values_list(ORGANISER, flat=True).get(pk=tournament.pk)
    uid, slug, revision = tournament.uid, tournament.slug, tournament.revision
    snapshots = shelf.own_shelf(organiser, uid).snapshots()
    if not snapshots or snapshots[0].revision != revision or snapshots[0].reason == "migration":
        return None
    if Erasure.objects.filter(tournament=uid).exists():  # which may not have reached that file yet
        return None
    try:
        packed = snapshots[0].path.read_bytes()  # now, since it may be thinned out
        gzip.decompress(packed)  # a damaged one will not do
    except (OSError, EOFError, zlib.error):
        return None
    frame = partial(Capture, timezone.now(), this_laptop(), organiser, uid, slug, revision, 0)
    return lambda: frame(file.read(BytesIO(packed)).tournaments[0])


def this_laptop() -> file.Laptop:
    return file.Laptop(uid=Installation.uid_here(), name=socket.gethostname().partition(".")[0])
