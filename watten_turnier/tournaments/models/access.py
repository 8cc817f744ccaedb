"""What belongs to logins rather than to one tournament."""

from django.conf import settings
from django.db import models

from watten_turnier.core.limits import NAME_LENGTH


class Helper(models.Model):
    """A login that works on an organiser's tournaments. Every other login is an organiser."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    organiser = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")


class ClubRuleset(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    title = models.CharField(max_length=NAME_LENGTH)
    rules = models.JSONField()

    class Meta:
        ordering = ["title"]
        constraints = [models.UniqueConstraint(fields=["owner", "title"], name="one_ruleset_a_title")]


class WrongTries(models.Model):
    """Wrong passwords or codes from one address. In the database, so that all workers count together."""

    key = models.CharField(max_length=100, unique=True)
    count = models.PositiveIntegerField(default=0)
    last = models.DateTimeField()
