"""The cash book."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .teams import Team
from .tournament import Tournament


class CashEntry(models.Model):
    """Money that has changed hands. It outlives its team."""

    class Kind(models.TextChoices):
        FEE = "fee", _("Entry fee")
        DONATION = "donation", _("Donation")
        REFUND = "refund", _("Refund")
        COST = "cost", _("Costs")
        PRIZE = "prize", _("Prize money")

    INCOME = (Kind.FEE, Kind.DONATION)

    tournament = models.ForeignKey(Tournament, models.CASCADE)
    team = models.ForeignKey(Team, models.SET_NULL, null=True)
    kind = models.CharField(max_length=10, choices=Kind)
    amount = models.DecimalField(max_digits=12, decimal_places=2)  # never negative; the kind says which way
    # How many players' fees it settled at the time, once for each ticket.
    # With no amount it is a tick, made while the tournament had no fee.
    shares = models.PositiveIntegerField(default=0)
    note = models.CharField(max_length=200, blank=True)
    by = models.CharField(max_length=160, blank=True)
    at = models.DateTimeField(default=timezone.now, null=True)  # None for the payments of release 1.0.0

    @property
    def is_income(self) -> bool:
        return self.kind in self.INCOME
