"""The paper of the weeks before: the invitation, the sign-up sheet and the notice to the Gemeinde."""

from math import ceil
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from watten_turnier.tournaments.queries import sign_ups
from watten_turnier.tournaments.queries.prizes import goods_in_all, money_in_all
from watten_turnier.tournaments.state import State
from watten_turnier.wording import invitation as words
from watten_turnier.wording.fees import price_text
from watten_turnier.wording.prizes import money
from watten_turnier.wording.rule_sheet import summary

from . import addresses, typeface
from .pictures import QrCode
from .selection import Selection

LINES_ON_A_SHEET, MOST_SHEETS = 20, 10
PRIZES_IN_THE_NOTICE = 5
LONGEST_PRIZE = 50  # on the invitation, in em: anything longer would be too small to read on a wall


def sign_up_url(state: State) -> str:
    return f"{addresses.of(state)}/t/{state.tournament.slug}/sign-up/"


def sign_up_from_home(state: State) -> str:
    """Empty if only the hall's Wi-Fi reaches the page: that address is no use on an invitation."""
    if not state.tournament.takes_sign_ups:
        return ""
    url = sign_up_url(state)
    return url if settings.HOSTED or url.startswith("https://") else ""


def invitation(state: State, selection: Selection) -> dict[str, Any]:
    tournament, url = state.tournament, sign_up_from_home(state)
    return {
        **_facts(state),
        "prizes": [typeface.shortened(line, LONGEST_PRIZE) for line in words.best_prizes(state)],
        "cap": words.cap(state),
        "host": words.host(tournament),
        "url": url,
        "qr": QrCode(url) if url and tournament.uses_phones else None,
    }


def sign_up_sheet(state: State, selection: Selection) -> dict[str, Any]:
    """A line for each free place. Those left over on the last sheet are the waiting list."""
    free = sign_ups.free_places(state)
    count = min(ceil((free or 1) / LINES_ON_A_SHEET), MOST_SHEETS) * LINES_ON_A_SHEET
    lines = [(number, free is not None and number > free) for number in range(1, count + 1)]
    sheets = [lines[at : at + LINES_ON_A_SHEET] for at in range(0, count, LINES_ON_A_SHEET)]
    return {**_facts(state), "sheets": sheets}


def notice(state: State, selection: Selection) -> dict[str, Any]:
    """An entry without a value is printed as a line to write on."""
    tournament = state.tournament
    totals = (
        (_("Prize money in all: %(amount)s"), money_in_all(state)),
        (_("Stated value of the goods: %(amount)s"), goods_in_all(state)),
    )
    prizes = words.best_prizes(state, PRIZES_IN_THE_NOTICE)
    in_all = " · ".join(text % {"amount": money(amount)} for text, amount in totals if amount)
    entries = [
        (_("Host"), tournament.host),
        (_("Person responsible"), tournament.responsible),
        (_("Event"), tournament.name),
        (_("Venue"), tournament.place),
        (_("Date"), words.day(tournament)),
        (_("Time of day"), words.times(tournament)),
        (_("Entry fee"), price_text(state) if tournament.fee else words.fee(state)),
        (_("Participants"), words.cap(state)),
        (_("How it is played"), summary(state.rules)),
    ]
    return {"entries": entries, "prizes": [*prizes, in_all] if in_all else prizes}


def _facts(state: State) -> dict[str, str]:
    return {
        "day": words.day(state.tournament),
        "times": words.times(state.tournament),
        "fee": words.fee(state),
    }
