"""A prize in words."""

from decimal import Decimal

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.state import TeamInfo


def title(prize: Prize, place: int | None = None) -> str:
    """`place` is the winner's own, which in a tie may be better than the prize's."""
    if prize.kind == Prize.Kind.PLACE:
        return _("Place %(place)s") % {"place": place or prize.place}
    if prize.is_for_a_club:
        return _("Club ranking, place %(place)s") % {"place": prize.place}
    is_last = prize.kind == Prize.Kind.LAST
    return _("Consolation prize") if is_last else _("Best team: %(tag)s") % {"tag": prize.tag}


def winner_text(prize: Prize, team: TeamInfo) -> str:
    if prize.is_for_a_club:
        return _("%(club)s, collected by %(team)s") % {"club": team.club, "team": team}
    return team.label


def worth(prize: Prize) -> str:
    return " + ".join(filter(None, (money(prize.money) if prize.money else "", prize.goods)))


def origin(prize: Prize) -> str:
    value = _("worth %(value)s") % {"value": money(prize.value)} if prize.value else ""
    donor = _("donated by %(donor)s") % {"donor": prize.donor} if prize.donor else ""
    return ", ".join(filter(None, (value, donor)))


def money(amount: Decimal) -> str:
    return f"{number_format(amount, 2 if amount % 1 else 0)}\N{NO-BREAK SPACE}€"
