"""Taking over a list of teams, for the first time or again."""

from collections.abc import Sequence
from dataclasses import replace

from ..queries import known_teams
from ..rows import TeamRow
from ..state import TeamInfo
from . import cash, invitations, teams
from .change import Change


def import_teams(change: Change, rows: Sequence[TeamRow]) -> list[TeamInfo]:
    """Returns the new teams. Known ones get what their row says, and lose nothing that it leaves empty."""
    state = change.state
    matched = list(zip(rows, known_teams.recognise(state, rows), strict=True))
    edits = {}
    for row, team in matched:
        if team:
            stored = _as_row(team, state.tickets[team] if state.sells_tickets else None)
            if (wanted := _updated(stored, row)) != stored:
                edits[team] = wanted
    teams.edit_teams(change, edits)
    invitations.accept(change, [team for _row, team in matched if team])
    cash.take_from_list(change, {team.number: row.payment for row, team in matched if team})
    fresh = [row for row, team in matched if not team]
    return teams.add_teams(change, fresh) if fresh else []


def _as_row(team: TeamInfo, tickets: int | None) -> TeamRow:
    row = TeamRow(team.players, team.number, team.name, team.club, team.contact, tuple(team.tags))
    return replace(row, tickets=tickets, stand_in=team.stand_in, note=team.note)


def _updated(stored: TeamRow, row: TeamRow) -> TeamRow:
    return replace(
        stored,
        players=stored.players if row.known_as in ((), row.players) else row.players,
        name=row.name or stored.name,
        club=row.club or stored.club,
        contact=row.contact or stored.contact,
        tags=row.tags or stored.tags,
        tickets=stored.tickets and (row.tickets or stored.tickets),
    )
