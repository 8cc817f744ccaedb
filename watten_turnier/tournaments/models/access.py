"""What belongs to an organiser rather than to one tournament."""

from django.conf import settings
from django.db import models

from watten_turnier.core.limits import NAME_LENGTH


class ClubRuleset(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    title = models.CharField(max_length=NAME_LENGTH)
    rules = models.JSONField()

    class Meta:
        ordering = ["title"]
        constraints = [models.UniqueConstraint(fields=["owner", "title"], name="one_ruleset_a_title")]
