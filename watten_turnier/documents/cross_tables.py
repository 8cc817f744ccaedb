"""A sheet for each group: everybody against everybody, with room to write in what is still to be played."""

from django.utils.translation import gettext as _

from watten_turnier.tournaments.queries.standings import Placing, group_tables
from watten_turnier.tournaments.state import EntrantInfo, StageInfo, State
from watten_turnier.wording.entrants import team_word
from watten_turnier.wording.matches import games_text
from watten_turnier.wording.rounds import group_title

from .listing import Cell, Column, Listing
from .selection import Selection

ITSELF = "×"
Scores = dict[tuple[EntrantInfo, EntrantInfo], str]


def exist(state: State) -> bool:
    return any(group_tables(state, stage) for stage in state.stages)


def listings(state: State, selection: Selection) -> list[Listing]:
    """Those of the latest stage come first."""
    found = []
    for stage in reversed(state.stages):
        scores = _scores(state, stage) if (tables := group_tables(state, stage)) else {}
        found += [_listing(state, group_title(state, stage, at), rows, scores) for at, rows in tables.items()]
    return found or [Listing(_("Cross tables"), _names(state), [], note=_("No groups have been drawn."))]


def _scores(state: State, stage: StageInfo) -> Scores:
    """As the first of each two sees them."""
    scores = {}
    for match in state.published_matches:
        if match.round.stage is stage and not match.is_bye:
            one, other = match.entrants
            scores[one, other] = games_text(match, match.games)
            scores[other, one] = games_text(match, match.games, 1)
    return scores


def _names(state: State) -> list[Column]:
    return [Column("number", _("No."), numeric=True), Column("team", team_word(state))]


def _listing(state: State, title: str, rows: list[Placing], scores: Scores) -> Listing:
    rows = sorted(rows, key=lambda row: row.team.number)
    columns = [
        *_names(state),
        *(Column(f"against{row.team.number}", str(row.team.number)) for row in rows),
        Column("points", _("Points"), numeric=True),
        Column("scored", _("Scored"), numeric=True),
        Column("conceded", _("Conceded"), numeric=True),
        Column("place", _("Place"), numeric=True),
    ]
    has_begun = any(scores.get((one.entrant, other.entrant)) for one in rows for other in rows)
    cells: list[tuple[Cell, ...]] = []
    for row in rows:
        met = (ITSELF if other is row else scores.get((row.entrant, other.entrant), "") for other in rows)
        sums = row.tally.points, row.tally.scored, row.tally.conceded, row.place
        cells.append((row.team.number, row.team.label, *met, *(each if has_begun else None for each in sums)))
    listing = Listing(title, columns, cells, note=_("The score of the row comes first."))
    return listing.without_empty("scored", "conceded") if state.rules.game.winner_only else listing
