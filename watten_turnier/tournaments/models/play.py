"""Who plays whom, and what was said about each match."""

from django.db import models
from django.utils import timezone

from ..codes import LENGTH, new_code, new_token
from .teams import Team
from .tournament import Tournament


class Stage(models.Model):
    """Its settings are the ruleset's stage at the same position. A later stage is made by its first draw."""

    tournament = models.ForeignKey(Tournament, models.CASCADE)
    position = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "position"], name="one_stage_a_position")
        ]


class Entrant(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE)
    team = models.ForeignKey(Team, models.CASCADE)
    number = models.PositiveIntegerField()  # unlike the id, it survives a restore
    group = models.PositiveSmallIntegerField(default=0)
    seed = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["stage", "number"], name="one_entrant_a_number")]


class Round(models.Model):
    class Origin(models.TextChoices):
        PROGRAM = "program"
        HAT = "hat"
        FILE = "file"

    stage = models.ForeignKey(Stage, models.CASCADE)
    position = models.PositiveSmallIntegerField()  # from 1 in each stage
    published = models.BooleanField(default=False)
    origin = models.CharField(max_length=10, choices=Origin, default=Origin.PROGRAM)
    seed = models.BigIntegerField(null=True)
    basis = models.TextField(blank=True)  # the field as the draw saw it, for the replay
    notices = models.JSONField(default=list)
    redraws = models.PositiveSmallIntegerField(default=0)
    changed_by_hand = models.BooleanField(default=False)
    repaired = models.BooleanField(default=False)
    clock_started = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["stage", "position"], name="one_round_a_position")]


class Match(models.Model):
    round = models.ForeignKey(Round, models.CASCADE)
    slot = models.PositiveSmallIntegerField()
    table = models.PositiveIntegerField()  # 0 for a bye
    code = models.CharField(max_length=LENGTH, unique=True, default=new_code)
    referee_called = models.BooleanField(default=False)


class Seat(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, db_index=False)
    round = models.ForeignKey(Round, models.CASCADE, db_index=False)
    entrant = models.ForeignKey(Entrant, models.RESTRICT)
    side = models.PositiveSmallIntegerField()  # 0 or 1; partners share it

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "entrant"], name="seated_once_a_round")]
        indexes = [models.Index(fields=["match", "side"], name="seats_of_a_side")]


class ResultEvent(models.Model):
    """Only ever appended."""

    tournament = models.ForeignKey(Tournament, models.CASCADE)  # to find its newest without a join
    match = models.ForeignKey(Match, models.CASCADE, db_index=False)
    number = models.PositiveIntegerField()
    verb = models.CharField(max_length=10)
    source = models.CharField(max_length=10)
    games = models.TextField(blank=True)  # see notation.py
    by = models.CharField(max_length=160)
    at = models.DateTimeField(default=timezone.now)
    token = models.CharField(max_length=64, default=new_token)  # a retry sends the same one
    phone = models.CharField(max_length=32, blank=True, default="")  # tells apart those who share a sheet

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_event_a_number")]
