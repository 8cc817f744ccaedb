"""Teams and their players."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from watten_turnier.core.limits import NAME_LENGTH

from ..codes import LENGTH, new_code, new_token
from .people import Person
from .tournament import Tournament


class Team(models.Model):
    class Status(models.TextChoices):
        PLAYING = "playing", _("playing")
        WAITING = "waiting", _("waiting list")
        INVITED = "invited", _("invited")
        SINGLE = "single", _("looking for a partner")
        ABSENT = "absent", _("did not come")
        WITHDRAWN = "withdrawn", _("withdrawn")

    tournament = models.ForeignKey(Tournament, models.CASCADE)
    uid = models.CharField(max_length=16, default=new_token)  # names it in forms; it survives a restore
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    club = models.CharField(max_length=NAME_LENGTH, blank=True)
    contact = models.CharField(max_length=200, blank=True)
    note = models.CharField(max_length=300, blank=True)
    tags = models.JSONField(default=list)
    code = models.CharField(max_length=LENGTH, unique=True, default=new_code)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    present = models.BooleanField(default=False)
    stand_in = models.BooleanField(default=False)
    disqualified = models.CharField(max_length=200, blank=True)  # the reason
    pinned_table = models.PositiveSmallIntegerField(default=0)
    token = models.CharField(max_length=64, blank=True)  # of the form that added it, which may come twice

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "number"], name="one_team_a_number")]


class Player(models.Model):
    team = models.ForeignKey(Team, models.CASCADE)
    position = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NAME_LENGTH)  # as it was written that evening
    person = models.ForeignKey(Person, models.SET_NULL, null=True)  # None once the name is erased

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "position"], name="one_player_a_position")]
