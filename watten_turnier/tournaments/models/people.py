"""What an organiser keeps across tournaments: people, clubs and series."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from watten_turnier.core.limits import NAME_LENGTH

from .tournament import Tournament


class Owned(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    uid = models.UUIDField(unique=True, default=uuid4)
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        abstract = True


class Club(Owned):
    """Or a village."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="one_club_a_name")]


class Person(Owned):
    """In the register while a team names them. After that the row only serves an undo."""

    club = models.ForeignKey(Club, models.SET_NULL, null=True)
    contact = models.CharField(max_length=200, blank=True)


class Series(Owned):
    class Counting(models.TextChoices):
        POINTS = "points", _("The team's points")
        PLACES = "places", _("One point for each team placed level or below")

    counting = models.CharField(max_length=10, choices=Counting, default=Counting.POINTS)
    best = models.PositiveSmallIntegerField(default=0)  # so many evenings count; 0: all

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="one_series_a_name")]


class SeriesEvening(models.Model):
    """It hangs on the tournament, so that restoring one brings it back into its series."""

    series = models.ForeignKey(Series, models.CASCADE)
    tournament = models.ForeignKey(Tournament, models.CASCADE)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "tournament"], name="once_in_a_series")]


class KeptStandings(models.Model):
    """A cache for pages that span many tournaments; see queries/outcomes.py. It holds no names."""

    tournament_uid = models.UUIDField(primary_key=True)  # no foreign key, which keeps it out of backups
    revision = models.CharField(max_length=16)
    is_final = models.BooleanField()
    rows = models.JSONField()
