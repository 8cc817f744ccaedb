"""A tournament as it was at one moment, and how that becomes a file on its shelf."""

import socket
from dataclasses import dataclass
from datetime import datetime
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


def this_laptop() -> file.Laptop:
    return file.Laptop(uid=Installation.uid_here(), name=socket.gethostname().partition(".")[0])
