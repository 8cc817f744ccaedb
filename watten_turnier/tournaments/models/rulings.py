"""What people decide beside the play: deductions, deciders and prizes."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from watten_turnier.core.limits import NAME_LENGTH

from .play import Stage
from .teams import Team
from .tournament import Tournament


class Deduction(models.Model):
    team = models.ForeignKey(Team, models.CASCADE)
    stage = models.PositiveSmallIntegerField(default=0)  # the position of the one that it counts in
    points = models.PositiveSmallIntegerField()
    reason = models.CharField(max_length=200)


class Decider(models.Model):
    """How a tie was settled."""

    class Kind(models.TextChoices):
        GAME = "game", _("deciding game")
        LOT = "lot", _("drawing lots")

    stage = models.ForeignKey(Stage, models.CASCADE)
    kind = models.CharField(max_length=10, choices=Kind)
    order = models.JSONField()  # entrant numbers, best first


class Prize(models.Model):
    class Kind(models.TextChoices):
        PLACE = "place", _("for a place")
        LAST = "last", _("for last place")
        TAG = "tag", _("for the best team with a tag")
        CLUB = "club", _("for the best team of a club or village")
        CLUB_PLACE = "club-place", _("for a place in the club ranking")

    tournament = models.ForeignKey(Tournament, models.CASCADE)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.PLACE)
    place = models.PositiveSmallIntegerField(default=0)
    tag = models.CharField(max_length=NAME_LENGTH, blank=True)  # or the club
    money = models.DecimalField(max_digits=8, decimal_places=2, default=0)
    goods = models.CharField(max_length=200, blank=True)
    value = models.DecimalField(max_digits=8, decimal_places=2, default=0)  # of the goods
    donor = models.CharField(max_length=NAME_LENGTH, blank=True)

    @property
    def is_for_a_club(self) -> bool:
        return self.kind == self.Kind.CLUB_PLACE
