"""What guests send from their phones, for the desk to accept or decline."""

from django.db import models
from django.utils import timezone

from watten_turnier.core.limits import NAME_LENGTH

from ..codes import new_token
from .tournament import Tournament


class SignUp(models.Model):
    class Status(models.TextChoices):
        OPEN = "open"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    tournament = models.ForeignKey(Tournament, models.CASCADE)
    uid = models.CharField(max_length=16, default=new_token)  # names it in the desk's forms
    receipt = models.CharField(max_length=16, default=new_token)  # the secret in its receipt's address
    at = models.DateTimeField(default=timezone.now)
    first = models.CharField(max_length=NAME_LENGTH)
    second = models.CharField(max_length=NAME_LENGTH, blank=True)
    club = models.CharField(max_length=NAME_LENGTH, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    team_uid = models.CharField(max_length=16, blank=True)  # no foreign key, as undo may bring a team back
    phone = models.CharField(max_length=16, blank=True)  # a digest of the sender's cookie
    # Kept only until it is answered:
    contact = models.CharField(max_length=200, blank=True)
    network = models.CharField(max_length=16, blank=True)  # a keyed digest of the sender's address

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.first, self.second)))
