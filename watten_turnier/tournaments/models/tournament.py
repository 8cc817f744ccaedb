"""A tournament, its logo and its log."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from watten_turnier.core.limits import NAME_LENGTH

from ..codes import new_token


class Tournament(models.Model):
    uid = models.UUIDField(unique=True, default=uuid4)  # unlike the id and the slug, the same on every laptop
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=NAME_LENGTH)
    date = models.DateField(default=timezone.localdate)
    place = models.CharField(max_length=NAME_LENGTH, blank=True)
    rules = models.JSONField()  # the whole ruleset, so that no later release rescores it
    # Set on creation. In a tournament of release 1.0.0 the tie-breaks decide a final that nobody played.
    shares_missed_finals = models.BooleanField(default=False)

    # Random, so that neither a rollback nor a restore ever uses one twice.
    revision = models.CharField(max_length=16, default=new_token)  # changes with every write
    layout = models.CharField(max_length=16, default=new_token)  # with every write but a result

    team_size = models.PositiveSmallIntegerField(default=2)
    check_in = models.BooleanField(default=False)
    fee = models.DecimalField(max_digits=7, decimal_places=2, default=0)  # a team, or a ticket
    fee_per_player = models.BooleanField(default=False)  # each player pays that, and not the team
    is_free = models.BooleanField(default=False)  # the organiser was asked, and takes no fee
    cap = models.PositiveSmallIntegerField(default=0)  # 0: none
    keep_clubs_apart = models.BooleanField(default=False)
    tables = models.PositiveSmallIntegerField(default=0)  # 0: as many as needed
    sale_open = models.BooleanField(default=True)

    uses_phones = models.BooleanField(default=True)  # otherwise no document carries a code
    # For the invitation. All of it is public but the person responsible, whom only the Gemeinde is told.
    starts_at = models.TimeField(null=True, blank=True)
    doors_at = models.TimeField(null=True, blank=True)
    host = models.CharField(max_length=NAME_LENGTH, blank=True)
    contact = models.CharField(max_length=200, blank=True)
    greeting = models.CharField(max_length=300, blank=True)
    responsible = models.CharField(max_length=200, blank=True)
    takes_sign_ups = models.BooleanField(default=False)  # from guests' phones

    address = models.CharField(max_length=200, blank=True)  # where phones find the laptop
    printed_address = models.CharField(max_length=200, blank=True)  # the one on the last printed codes
    announcement = models.CharField(max_length=300, blank=True)
    round_minutes = models.PositiveSmallIntegerField(default=0)  # 0: no clock
    standings_held = models.BooleanField(default=False)
    revealed = models.PositiveSmallIntegerField(null=True)  # steps shown at the ceremony; None outside it
    locked = models.BooleanField(default=False)

    class Meta:
        ordering = ["-date", "-id"]


class Logo(models.Model):
    """Apart from the tournament, whose row every request reads."""

    tournament = models.OneToOneField(Tournament, models.CASCADE)
    png = models.BinaryField()


class LogEntry(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE)
    at = models.DateTimeField(default=timezone.now)
    by = models.CharField(max_length=160)
    what = models.CharField(max_length=40)
    params = models.JSONField(default=dict)  # people's names and free text only ever under "text"
    once = models.CharField(max_length=NAME_LENGTH, blank=True)  # the token of the form that caused it
    way_back = models.JSONField(null=True)  # while it can be undone; see actions/journal.py

    class Meta:
        indexes = [models.Index(fields=["tournament", "what"], name="entries_of_a_kind")]
