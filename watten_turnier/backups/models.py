"""What this installation knows about its own backups. None of it is part of a backup."""

from uuid import UUID, uuid4

from django.conf import settings
from django.db import models

from watten_turnier.transactions import writing


class Installation(models.Model):
    """One row: this database, as distinct from a spare laptop's or from one that lay here before."""

    uid = models.UUIDField(default=uuid4)
    has_first_release_files = models.BooleanField(default=False)  # until they are adopted

    @classmethod
    def uid_here(cls) -> UUID:
        if found := cls.objects.only("uid").first():
            return found.uid
        with writing():
            return cls.objects.get_or_create(pk=1)[0].uid


class Stick(models.Model):
    """A folder that gets a copy of every snapshot, or once did."""

    folder = models.TextField()  # where it was last seen
    mark = models.CharField(max_length=32, blank=True)  # also written on it, to know it under any path
    is_named = models.BooleanField(default=False)


class Erasure(models.Model):
    """One place's share of an erasure. It is stored with the erasure itself, so no crash can lose it."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    tournament = models.UUIDField()  # its uid, since it may be deleted
    name = models.TextField()
    codes = models.JSONField(default=list)  # by which files without that uid are known
    what = models.TextField()  # see erasure.carry_out
    stick = models.ForeignKey(Stick, models.CASCADE, null=True)  # None: this computer
    is_done = models.BooleanField(default=False)
    spared = models.PositiveIntegerField(default=0)  # other laptops' files that still hold the data
