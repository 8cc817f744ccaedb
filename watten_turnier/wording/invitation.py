"""What a tournament says of itself beforehand. Whatever has not been entered is left out."""

from datetime import time

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from watten_turnier.tournaments.models import Prize, Tournament
from watten_turnier.tournaments.queries.sign_ups import free_places
from watten_turnier.tournaments.state import State

from . import prizes
from .fees import fee_text

PRIZES_NAMED = 3


def day(tournament: Tournament) -> str:
    return f"{date_format(tournament.date, 'l')}, {date_format(tournament.date)}"


def times(tournament: Tournament) -> str:
    both = (
        (_("Doors open at %(time)s"), tournament.doors_at),
        (_("Start at %(time)s"), tournament.starts_at),
    )
    return " · ".join(text % {"time": _clock(at)} for text, at in both if at is not None)


def _clock(at: time) -> str:
    return f"{at.hour}:{at.minute:02}"


def host(tournament: Tournament) -> str:
    return tournament.host and _("Your host: %(host)s") % {"host": tournament.host}


def fee(state: State) -> str:
    if state.tournament.fee:
        return fee_text(state)
    return _("No entry fee") if state.tournament.is_free else ""


def cap(state: State) -> str:
    if not (most := state.tournament.cap):
        return ""
    text = _("At most %(most)s players") if state.team_size == 1 else _("At most %(most)s teams")
    return text % {"most": most}


def room(state: State) -> str:
    if (free := free_places(state)) == 0:
        return _("All places are taken. You can still join the waiting list.")
    if free is None:
        return _("There are still places free.")
    return ngettext("%(count)s place is free.", "%(count)s places are free.", free) % {"count": free}


def best_prizes(state: State, most: int = PRIZES_NAMED) -> list[str]:
    """A line for each of the best, and one for all the rest."""
    ordered = sorted(state.layout.prizes, key=lambda prize: prize.kind != Prize.Kind.PLACE)
    named = ordered if len(ordered) <= most + 1 else ordered[:most]
    lines = [f"{prizes.title(prize)}: {prizes.worth(prize)}" for prize in named]
    if rest := len(ordered) - len(named):
        lines.append(_("and %(count)s more prizes") % {"count": rest})
    return lines


def message(state: State, sign_up_url: str) -> str:
    """For WhatsApp, which sets what stands between asterisks in bold."""
    tournament = state.tournament
    ways = (
        tournament.contact and _("Sign up with: %(contact)s") % {"contact": tournament.contact},
        sign_up_url and _("Sign up by phone: %(url)s") % {"url": sign_up_url},
    )
    paragraphs = (
        [_("Invitation: *%(name)s*") % {"name": tournament.name}],
        [day(tournament), times(tournament), tournament.place, fee(state), cap(state)],
        best_prizes(state),
        [tournament.greeting],
        ways,
        [host(tournament)],
    )
    return "\n\n".join(filter(None, ("\n".join(filter(None, lines)) for lines in paragraphs)))
