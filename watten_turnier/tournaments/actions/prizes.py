"""The list of prizes."""

from collections.abc import Sequence
from decimal import ROUND_DOWN, Decimal
from typing import Any

from watten_turnier.core import limits
from watten_turnier.core.problems import Problem, Refused

from ..models import Prize
from .change import Change

CENT = Decimal("0.01")


def save(change: Change, prize_id: int | None = None, **fields: Any) -> None:
    """Adds a prize, or changes one. A form that is sent twice adds it once."""
    if prize_id is None:
        add_all(change, [fields])
    elif Prize.objects.filter(tournament=change.tournament, pk=prize_id).update(**fields):
        change.log("prizes-changed")
    else:
        raise Refused(Problem("prize-is-gone"))


def add_all(change: Change, listed: Sequence[dict[str, Any]]) -> None:
    """Passes over those that are there already, so that a list may be pasted again with more lines."""
    columns = list(listed[0]) if listed else []
    known = {tuple(getattr(prize, column) for column in columns) for prize in change.state.layout.prizes}
    if fresh := [fields for fields in listed if tuple(fields.values()) not in known]:
        _create(change, fresh)


def split_pot(change: Change, pot: Decimal, percentages: Sequence[Decimal]) -> None:
    """Sets the money for all places, and leaves their goods. The winner gets the odd cents."""
    parts = [(pot * percent / 100).quantize(CENT, ROUND_DOWN) for percent in percentages]
    parts[0] += (pot * sum(percentages) / 100).quantize(CENT, ROUND_DOWN) - sum(parts)
    for_places = Prize.objects.filter(tournament=change.tournament, kind=Prize.Kind.PLACE)
    for_places.filter(goods="").delete()
    for_places.update(money=0)
    with_goods = dict(for_places.order_by("-id").values_list("place", "id"))
    by_place = {place: money for place, money in enumerate(parts, 1) if money}
    for place in with_goods.keys() & by_place.keys():
        for_places.filter(pk=with_goods[place]).update(money=by_place.pop(place))
    _create(change, [{"place": place, "money": money} for place, money in by_place.items()])


def remove_all(change: Change) -> None:
    if Prize.objects.filter(tournament=change.tournament).delete()[0]:
        change.log("prizes-changed")


def remove(change: Change, prize_id: int) -> None:
    if Prize.objects.filter(tournament=change.tournament, pk=prize_id).delete()[0]:
        change.log("prizes-changed")


def _create(change: Change, listed: Sequence[dict[str, Any]]) -> None:
    if len(change.state.layout.prizes) + len(listed) > limits.TEAMS:
        raise Refused(Problem("too-many-prizes", most=limits.TEAMS))
    Prize.objects.bulk_create(Prize(tournament=change.tournament, **fields) for fields in listed)
    change.log("prizes-changed")
