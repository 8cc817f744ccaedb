"""Slows down guessing. Each address waits for its own wrong tries, so nobody can lock out the hall."""

from datetime import timedelta
from math import ceil

from django.db.models import F
from django.utils import timezone

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.transactions import writing

from .models import WrongTries

FREE_TRIES = 5
LONGEST_WAIT = 300  # seconds
FORGOTTEN_AFTER = timedelta(hours=1)


def check(key: str) -> None:
    """Raises Refused while this key has to wait. The wait doubles with each wrong try."""
    tries = WrongTries.objects.filter(key=key, count__gte=FREE_TRIES).first()
    if tries:
        wait = min(2 ** min(tries.count - FREE_TRIES + 1, 20), LONGEST_WAIT)
        left = ceil(wait - (timezone.now() - tries.last).total_seconds())
        if 0 < left <= wait:  # more is left only if the clock was set back
            raise Refused(Problem("too-many-tries", seconds=left))


def count_wrong(key: str) -> None:
    now = timezone.now()
    with writing():
        WrongTries.objects.filter(last__lt=now - FORGOTTEN_AFTER).delete()
        WrongTries.objects.get_or_create(key=key, defaults={"last": now})
        WrongTries.objects.filter(key=key).update(count=F("count") + 1, last=now)


def forget(key: str) -> None:
    with writing():
        WrongTries.objects.filter(key=key).delete()
