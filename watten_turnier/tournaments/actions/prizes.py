"""The list of prizes."""

from typing import Any

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.problems import Refused

from ..models import Prize, Tournament
from .change import changed, editing


def save(tournament: Tournament, by: str, prize_id: int | None = None, **fields: Any) -> None:
    """Adds a prize, or changes one. A form that is sent twice adds it once."""
    with editing(tournament) as state:
        prizes = Prize.objects.filter(tournament=tournament)
        if prize_id is not None:
            if not prizes.filter(pk=prize_id).update(**fields):
                raise Refused(_("This prize has been removed in the meantime."))
        elif prizes.filter(**fields).exists():
            return
        elif len(state.layout.prizes) >= limits.TEAMS:
            raise Refused(_("A tournament takes at most %(most)s prizes.") % {"most": limits.TEAMS})
        else:
            Prize.objects.create(tournament=tournament, **fields)
        changed(state, by, "prizes-changed")


def remove(tournament: Tournament, by: str, prize_id: int) -> None:
    with editing(tournament) as state:
        if Prize.objects.filter(tournament=tournament, pk=prize_id).delete()[0]:
            changed(state, by, "prizes-changed")
