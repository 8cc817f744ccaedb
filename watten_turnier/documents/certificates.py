"""A certificate for each player of the first three and of every team that wins a prize."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.queries.prizes import PODIUM, are_settled, handed_out, honoured
from watten_turnier.tournaments.queries.standings import Placing, standings
from watten_turnier.tournaments.state import State
from watten_turnier.wording import listing
from watten_turnier.wording.prizes import title

from .selection import Selection


class Certificate(NamedTuple):
    honour: str
    name: str
    further_honours: str = ""
    partner: str = ""
    origin: str = ""  # the team's name and its village


def context(state: State, selection: Selection) -> dict[str, Any]:
    """Any team with a place gets its certificates when it is asked for by number."""
    if not state.has_results:
        raise Refused(_("There are no results yet."))
    won, for_clubs = defaultdict(list), []
    for prize, rows in handed_out(state):
        for row in rows:
            if prize.is_for_a_club:
                for_clubs.append(Certificate(title(prize), row.team.club))
            else:
                won[row].append(prize)
    if wanted := {state.team(number) for number in selection.teams}:
        rows, for_clubs = [row for row in standings(state) if row.place and row.team in wanted], []
    else:
        rows = honoured(state)
    if not rows:
        raise Refused(_("A team without a place gets no certificate."))
    found = [certificate for row in rows for certificate in _for_players(row, won[row])]
    return {"certificates": [*found, *dict.fromkeys(for_clubs)], "provisional": not are_settled(state)}


def _for_players(row: Placing, prizes: list[Prize]) -> Iterator[Certificate]:
    """One each, however many prizes there are. Only a special prize's winner is spared its place."""
    if _is_on_the_podium(row) or not prizes:
        prizes = [Prize(), *prizes]
    honour, *further = dict.fromkeys(title(prize, row.place) for prize in prizes)
    team = row.team
    names = team.players or [team.name]
    origin = " · ".join(part for part in (team.name, team.club) if part and part not in names)
    for at, name in enumerate(names):
        others = [*names[:at], *names[at + 1 :]]
        partner = _("together with %(partner)s") % {"partner": listing(others)} if others else ""
        yield Certificate(honour, name, " · ".join(further), partner, origin)


def _is_on_the_podium(row: Placing) -> bool:
    return bool(row.place and row.place <= PODIUM)
