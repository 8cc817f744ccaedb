"""The lists that are hung up, cut down to what people read there. Files and screens get all columns."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from watten_turnier.core.games import Kind
from watten_turnier.tournaments.state import RoundInfo, State
from watten_turnier.wording.columns import write_kind
from watten_turnier.wording.entrants import team_word

from .listing import Cell, Column, Listing, as_text
from .pairings import pairings_listing, seats_listing
from .results import results_listing
from .standings import group_listings, standings_listing
from .teams import teams_listing

WALL_TYPE, CLOSE_UP_TYPE = 14, 11  # in points, at the least
NAMING = ("number", "player1", "player2", "name")
SUMS = ("wins", "scored", "conceded")
MOST_STANDINGS_COLUMNS = 7

Record = dict[str, Cell]


def pairings(state: State, round_: RoundInfo | None) -> Listing:
    """A table's two teams stand one above the other, so that a name has the whole width."""
    listing = pairings_listing(state, round_)
    columns = [Column("table", _("Table"), numeric=True), *_team_columns(state), Column("group", _("Group"))]
    rows: list[tuple[Cell, ...]] = [
        (row["table"], _both(row, "team"), _both(row, "names"), row.get("group")) for row in listing.records()
    ]
    return _for_the_wall(listing, columns, rows).without_empty("group")


def seats(state: State, round_: RoundInfo | None) -> Listing:
    listing = seats_listing(state, round_).pick("number", "team", "partner", "table")
    rows = [(*row[:-1], row[-1] or _("Bye")) for row in listing.rows]
    return _for_the_wall(listing, listing.columns, rows)


def standings(state: State) -> list[Listing]:
    """The result list, then the group tables."""
    return [_ranking(state, listing) for listing in (standings_listing(state), *group_listings(state))]


def teams(state: State) -> Listing:
    """A team's names share one column."""
    listing = teams_listing(state)
    further = [column for column in listing.columns if column.key not in NAMING]
    labels: dict[Cell, str] = {number: team.label for number, team in state.teams.items()}
    rows: list[tuple[Cell, ...]] = [
        (row["number"], labels[row["number"]], *(row[column.key] for column in further))
        for row in listing.records()
    ]
    columns = [*_team_columns(state), *further]
    return replace(listing, columns=columns, rows=rows, reading_order=(), least_type=CLOSE_UP_TYPE)


def results(state: State, rounds: list[RoundInfo]) -> Listing:
    """A match takes two lines, one for each team, with a column for each game."""
    listing = results_listing(state, rounds)
    matches = _matches(listing.records())
    names: dict[Cell, str] = {side.number: side.label for m in state.published_matches for side in m.sides}
    games = range(max(map(len, matches), default=0))
    columns = [
        Column("round", _("Round"), numeric=True),
        Column("at", _("Table"), numeric=True),
        *_team_columns(state),
        *(Column(f"game{at}", _("Game %(number)s") % {"number": at + 1}, numeric=True) for at in games),
        Column("remark", _("Remark")),
    ]
    if len(games) > 5:
        columns = [c._replace(heading=c.heading.split()[-1]) if "game" in c.key else c for c in columns]
    rows: list[tuple[Cell, ...]] = [
        (
            match[0]["round"],
            match[0]["table"],
            _both(match[0], "team"),
            "\n".join(names.get(match[0][side], _("Bye")) for side in ("team1", "team2")),
            *(_both(match[at], "score") if at < len(match) else None for at in games),
            " · ".join(dict.fromkeys(remark for game in match for remark in _remarks(game))),
        )
        for match in matches
    ]
    return replace(listing, columns=columns, rows=rows, least_type=CLOSE_UP_TYPE).without_empty("remark")


def _ranking(state: State, listing: Listing) -> Listing:
    """No round's points. Where there is more to show, only the sums that decide. A remark joins the name."""
    columns = [c for c in listing.for_reading().columns if not c.key.startswith(("round", "remark"))]
    if len(columns) > MOST_STANDINGS_COLUMNS:
        columns = [c for c in columns if c.key not in SUMS or c.key in state.rules.ranking]
    records = listing.records()
    for row in records:
        if remark := row.get("remark"):
            row["team"] = f"{row['team']} · {remark}"
    return _for_the_wall(listing, columns, [tuple(row[c.key] for c in columns) for row in records])


def _for_the_wall(listing: Listing, columns: list[Column], rows: list[tuple[Cell, ...]]) -> Listing:
    return replace(listing, columns=columns, rows=rows, reading_order=(), least_type=WALL_TYPE)


def _team_columns(state: State) -> list[Column]:
    return [Column("number", _("No."), numeric=True), Column("team", team_word(state))]


def _both(row: Record, key: str) -> str:
    return f"{as_text(row[f'{key}1'])}\n{as_text(row[f'{key}2'])}"


def _matches(games: list[Record]) -> list[list[Record]]:
    matches: list[list[Record]] = []
    for game in games:
        if game["game"] == 1:
            matches.append([])
        matches[-1].append(game)
    return matches


def _remarks(game: Record) -> Iterator[str]:
    if game["kind"] not in (write_kind(Kind.PLAYED), write_kind(Kind.BYE)):
        yield str(game["kind"])
    for remark in filter(None, (game["penalties"], game.get("comeback") and _("Zruckschneider"))):
        yield "{}: {}".format(_("Game %(number)s") % {"number": game["game"]}, remark)
    if game.get("status"):
        yield str(game["status"])
