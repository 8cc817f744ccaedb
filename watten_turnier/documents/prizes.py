"""For the ceremony: the list to read out, and the certificates."""

from typing import Any

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.queries.prizes import PODIUM, are_settled, handed_out, is_shared
from watten_turnier.tournaments.queries.standings import standings
from watten_turnier.tournaments.state import State
from watten_turnier.wording.entrants import team_word
from watten_turnier.wording.prizes import title, winner_text

from .listing import Cell, Column, Listing
from .selection import Selection
from .standings import with_status


def prizes_listing(state: State) -> Listing:
    if not state.layout.prizes:
        raise Refused(_("No prizes have been entered yet."))
    columns = [
        Column("prize", _("Prize")),
        Column("number", _("No."), numeric=True),
        Column("team", _("Team"), short=team_word(state)),
        Column("club", _("Club/village")),
        Column("money", _("Money (€)"), numeric=True),
        Column("goods", _("Goods")),
        Column("value", _("Value (€)"), numeric=True),
        Column("donor", _("Donated by")),
        Column("remark", _("Remark")),
    ]
    rows: list[tuple[Cell, ...]] = []
    for award in handed_out(state):
        prize, winners = award
        level = _("shared; money per team") if is_shared(state, award) else _("tie")
        name, worth = title(prize), (prize.money or None, prize.goods, prize.value or None, prize.donor)
        remark = level if len(winners) > 1 else ""
        for team in (winner.team for winner in winners):
            label = winner_text(prize, team)
            rows.append((name, team.number, label, team.club, *worth, remark))
        if not winners:
            rows.append((name, None, "", "", *worth, _("not awarded")))
    order = tuple(column.key for column in columns if column.key not in ("club", "value"))
    listing = Listing(_("Prize list"), columns, rows, reading_order=order)
    return with_status(listing.without_empty("club", "money", "goods", "value", "donor", "remark"), state)


def certificates(state: State, selection: Selection) -> dict[str, Any]:
    """For the prize winners, or the first three; or for any teams that are asked for by number."""
    if not state.has_results:
        raise Refused(_("There are no results yet."))
    won = [(prize, row) for prize, rows in handed_out(state) for row in rows]
    by_place = [(Prize(), row) for row in standings(state) if row.place]
    if selection.teams:
        with_prize = {row for _prize, row in won}
        everybody = won + [(prize, row) for prize, row in by_place if row not in with_prize]
        wanted = {state.team(number) for number in selection.teams}
        won = [(prize, row) for prize, row in everybody if row.team in wanted]
    elif not won:
        won = [(prize, row) for prize, row in by_place if row.place and row.place <= PODIUM]
    if not won:
        raise Refused(_("A team without a place gets no certificate."))
    titled = [(title(prize, row.place), row.team) for prize, row in won]
    return {"certificates": titled, "provisional": not are_settled(state)}
