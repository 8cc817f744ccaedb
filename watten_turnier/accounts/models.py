"""What belongs to logins rather than to one tournament. A login is an organiser's or a helper's."""

from uuid import uuid4

from django.conf import settings
from django.db import models


class Organiser(models.Model):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="organiser_identity")
    uid = models.UUIDField(unique=True, default=uuid4)  # unlike a row's number, no other database repeats it


class Helper(models.Model):
    """A login that works on an organiser's tournaments."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    organiser = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")


class Invitation(models.Model):
    """Stands for a link that sets a password, in a form short enough to type on another laptop."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    code = models.CharField(max_length=20, unique=True)
    token = models.CharField(max_length=100)  # Django's, which dies once used or after three days


class WrongTries(models.Model):
    """Wrong passwords from one address. In the database, so that all workers count together."""

    key = models.CharField(max_length=100, unique=True)
    count = models.PositiveIntegerField(default=0)
    last = models.DateTimeField()
