"""For the ceremony: the prizes with their winners, and the list to read out."""

from collections import defaultdict

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.models import Prize
from watten_turnier.tournaments.queries.prizes import Award, handed_out, is_shared
from watten_turnier.tournaments.queries.standings import Placing, standings
from watten_turnier.tournaments.state import State
from watten_turnier.wording.places import remarks
from watten_turnier.wording.prizes import title, winner_text, worth

from .listing import Cell, Column, Listing, team_column
from .standings import with_status

READING_TYPE = 16  # in points, for arm's length in a dim hall


def prizes_listing(state: State) -> Listing:
    if not state.layout.prizes:
        raise Refused(_("No prizes have been entered yet."))
    columns = [
        Column("prize", _("Prize")),
        Column("number", _("No."), numeric=True),
        team_column(state),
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
        name, figures = title(prize), (prize.money or None, prize.goods, prize.value or None, prize.donor)
        for team in (winner.team for winner in winners):
            label = winner_text(prize, team)
            rows.append((name, team.number, label, team.club, *figures, _remark(state, award)))
        if not winners:
            rows.append((name, None, "", "", *figures, _("not awarded")))
    order = tuple(column.key for column in columns if column.key not in ("club", "value"))
    listing = Listing(_("Prize list"), columns, rows, reading_order=order)
    return with_status(listing.without_empty("club", "money", "goods", "value", "donor", "remark"), state)


def reading_listing(state: State) -> Listing:
    """From last place to first. Below a team's name stand its village, any remark and its prizes."""
    if not state.has_results:
        raise Refused(_("There are no results yet."))
    won = defaultdict(list)
    for award in handed_out(state):
        for row in award.rows:
            won[row].append(_to_read_out(state, award))
    columns = [
        Column("place", _("Place"), numeric=True),
        team_column(state),
        Column("points", _("Points"), numeric=True),
    ]
    remarked = remarks(state, standings(state))

    def lines(row: Placing) -> str:
        return "\n".join(filter(None, (row.team.label, row.team.club, remarked.get(row), *won[row])))

    rows: list[tuple[Cell, ...]] = [
        (row.place, lines(row), row.tally.points) for row in reversed(standings(state)) if row.place
    ]
    return with_status(Listing(_("List to read out"), columns, rows, least_type=READING_TYPE), state)


def _to_read_out(state: State, award: Award) -> str:
    prize = award.prize
    name = _("Prize") if prize.kind == Prize.Kind.PLACE else title(prize)
    donor = _("donated by %(donor)s") % {"donor": prize.donor} if prize.donor else ""
    details = " · ".join(filter(None, (worth(prize), donor, _remark(state, award))))
    return f"→ {name}: {details}" if details else f"→ {name}"


def _remark(state: State, award: Award) -> str:
    if len(award.rows) < 2:
        return ""
    return _("shared; money per team") if is_shared(state, award) else _("tie")
