"""A tournament as it was at one moment."""

from dataclasses import dataclass
from datetime import datetime

from django.apps import apps
from django.apps.registry import Apps
from django.utils import timezone

from . import contents


@dataclass(frozen=True)
class Capture:
    """It needs no database any more."""

    at: datetime
    owner: int
    slug: str
    revision: str
    content: contents.Content


def capture(pk: int, registry: Apps = apps) -> Capture | None:
    """None if the tournament has just been deleted."""
    tournaments = registry.get_model(contents.APP, "Tournament").objects
    with contents.one_moment():
        for owner, slug, revision in tournaments.filter(pk=pk).values_list("owner", "slug", "revision"):
            return Capture(timezone.now(), owner, slug, revision, contents.of_tournament(pk, registry))
    return None
