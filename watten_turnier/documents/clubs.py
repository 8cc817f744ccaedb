"""The ranking of the clubs as a list."""

from django.utils.translation import gettext as _

from watten_turnier.tournaments.queries.clubs import club_standings, teams_counted
from watten_turnier.tournaments.state import State
from watten_turnier.wording.clubs import what_counts
from watten_turnier.wording.rules import CRITERION_NAMES

from . import ranked_by
from .listing import Cell, Column, Listing
from .standings import sums_shown, with_status


def clubs_listing(state: State) -> Listing:
    rows = club_standings(state)
    codes = [code for code in state.rules.ranking if code in ranked_by.WORKED_OUT]
    further = [ranked_by.criterion(code, [row.tally for row in rows]) for code in codes]
    columns = [
        Column("place", _("Place"), numeric=True),
        Column("club", _("Club")),
        Column("teams", _("Teams"), numeric=True),
        Column("points", _("Points"), numeric=True),
        Column("wins", _("Wins"), numeric=True),
        Column("scored", _("Scored"), numeric=True),
        Column("conceded", _("Conceded"), numeric=True),
        *(figure.column for figure in further),
    ]
    cells: list[tuple[Cell, ...]] = [
        (
            place,
            name,
            len(teams),
            tally.points,
            tally.wins,
            tally.scored,
            tally.conceded,
            *(figure.cells[at] for figure in further),
        )
        for at, (place, name, teams, tally) in enumerate(rows)
    ]
    criteria = ", ".join(str(CRITERION_NAMES[code]) for code in state.rules.ranking)
    note = " ".join(
        [what_counts(teams_counted(state)), _("Ranked by: %(criteria)s.") % {"criteria": criteria}]
    )
    order = ("place", "club", "teams", *sums_shown(state), *codes)
    return with_status(Listing(_("Club ranking"), columns, cells, note, reading_order=order), state)


def beside_the_standings(state: State) -> list[Listing]:
    """None or one."""
    return [clubs_listing(state).for_reading()] if state.rules.ranks_clubs and club_standings(state) else []
