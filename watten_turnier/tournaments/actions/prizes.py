"""The list of prizes."""

from typing import Any

from watten_turnier.core import limits
from watten_turnier.core.problems import Problem, Refused

from ..models import Prize
from .change import Change


def save(change: Change, prize_id: int | None = None, **fields: Any) -> None:
    """Adds a prize, or changes one. A form that is sent twice adds it once."""
    state = change.state
    prizes = Prize.objects.filter(tournament=change.tournament)
    if prize_id is not None:
        if not prizes.filter(pk=prize_id).update(**fields):
            raise Refused(Problem("prize-is-gone"))
    elif prizes.filter(**fields).exists():
        return
    elif len(state.layout.prizes) >= limits.TEAMS:
        raise Refused(Problem("too-many-prizes", most=limits.TEAMS))
    else:
        Prize.objects.create(tournament=change.tournament, **fields)
    change.log("prizes-changed")


def remove(change: Change, prize_id: int) -> None:
    if Prize.objects.filter(tournament=change.tournament, pk=prize_id).delete()[0]:
        change.log("prizes-changed")
