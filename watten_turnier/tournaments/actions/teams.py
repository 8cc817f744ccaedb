"""Adding, changing and removing teams."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, zip_longest
from typing import Any

from watten_turnier.core import limits
from watten_turnier.core.names import name_key
from watten_turnier.core.problems import Problem, Refused, refuse_if_any

from ..codes import new_code, new_token
from ..models import Player, Team
from ..queries.offers import Start
from ..rows import TeamRow
from ..state import State, TeamInfo
from . import cash, in_bulk, late_changes, people, tickets
from .change import Change


def add_teams(
    change: Change,
    rows: Sequence[TeamRow],
    *,
    single: bool = False,
    invited: bool = False,
    allow_namesakes: bool = True,
    token: str = "",
    start: Start = Start.NOW,
) -> list[TeamInfo]:
    """Teams beyond the cap go on the waiting list. A form that comes twice carries the same `token`."""
    state = change.state
    known = Team.objects.filter(tournament=change.tournament, token=token)
    if token and (numbers := list(known.values_list("number", flat=True))):
        return [state.teams[number] for number in numbers]
    counts = [(row.tickets or 1) if state.sells_tickets else 1 for row in rows]
    tickets.check_sale(state, sum(counts))
    _check(state, rows)
    if not allow_namesakes:
        for row in rows:
            people.refuse_namesakes(state, row)
    free = _free_numbers({*state.teams, *(row.number for row in rows if row.number)})
    numbers = [row.number or next(free) for row in rows]
    statuses = [Team.Status.INVITED] * len(rows) if invited else _statuses(state, rows, single)
    ids = _insert(state, zip(rows, numbers, statuses, strict=True), token)
    players = (
        (ids[number], position, name, person)
        for number, row, known in zip(numbers, rows, people.identify(state, rows), strict=True)
        for position, (name, person) in enumerate(zip(row.players, known, strict=True), 1)
    )
    in_bulk.insert(Player, ("team_id", "position", "name", "person_id"), players)
    tickets.add_entrants(state, {ids[number]: count for number, count in zip(numbers, counts, strict=True)})
    change.log("teams-added", teams=numbers)
    cash.take_from_list(change, {number: row.payment for number, row in zip(numbers, rows, strict=True)})
    if state.rounds:
        for number in numbers:
            late_changes.seat(change, number, start)
    state = change.state
    return [state.teams[number] for number in numbers]


def _insert(state: State, teams: Iterable[tuple[TeamRow, int, Team.Status]], token: str) -> dict[int, int]:
    """Returns the id of each start number."""
    records = [
        {
            **_details(row),
            "tags": json.dumps(row.tags),
            "tournament_id": state.tournament.pk,
            "uid": new_token(),
            "number": number,
            "code": new_code(),
            "status": status.value,
            "present": row.stand_in or bool(state.rounds),
            "disqualified": "",
            "pinned_table": 0,
            "token": token,
        }
        for row, number, status in teams
    ]
    if records:
        in_bulk.insert(Team, [*records[0]], (tuple(record.values()) for record in records))
    return dict(Team.objects.filter(tournament=state.tournament).values_list("number", "pk"))


def edit_team(
    change: Change, number: int, row: TeamRow, *, pinned_table: int = 0, allow_namesakes: bool = True
) -> None:
    """Results stay with the team, whoever plays in it."""
    state = change.state
    team = state.team(number)
    _check(state, [row], own=number)
    if not allow_namesakes:
        people.refuse_namesakes(state, row, team)
    _edit(change, team, row, pinned_table, has_other_players=bool(_set_players(state, {team: row})))
    if state.sells_tickets and row.tickets:
        tickets.set_tickets(change, {row.number or number: row.tickets})


def edit_teams(change: Change, rows: Mapping[TeamInfo, TeamRow]) -> None:
    """Many at once, with their start numbers and pinned tables as they are."""
    rows = {team: replace(row, number=None) for team, row in rows.items()}
    _check(change.state, [*rows.values()])
    renamed = _set_players(change.state, rows)
    for team, row in rows.items():
        _edit(change, team, row, team.pinned_table, has_other_players=team in renamed)
    tickets.set_tickets(change, {team.number: row.tickets for team, row in rows.items() if row.tickets})


def _edit(
    change: Change, team: TeamInfo, row: TeamRow, pinned_table: int, *, has_other_players: bool
) -> None:
    number = team.number
    wanted = {
        "number": row.number or number,
        "pinned_table": pinned_table,
        **_details(row),
        "tags": [*row.tags],
    }
    altered = {column: value for column, value in wanted.items() if value != getattr(team, column)}
    fields = ["players", *altered] if has_other_players else [*altered]
    if altered:
        Team.objects.filter(pk=team.id).update(**altered)
    if fields:
        change.log("team-edited", teams=[wanted["number"]], team_fields=fields, text=f"{number}: {team}")


def remove_team(change: Change, number: int) -> None:
    state = change.state
    team = state.team(number)
    seated = [match for match in state.matches.values() if team in match.teams]
    if not can_remove(state, team):
        raise Refused(Problem("team-in-play"))
    change.milestone("deletion")
    if seated:
        Team.objects.filter(pk=team.id).update(status=Team.Status.WITHDRAWN)
        late_changes.unseat(change, number, forfeit=False)
    cash.keep_name(change, change.state.team(number))
    Team.objects.filter(pk=team.id).delete()
    change.log("team-removed", teams=[number], text=team.label)


def can_remove(state: State, team: TeamInfo) -> bool:
    return all(
        match.round.stage.format.can_remove_seated_team and not (match.has_result or state.is_in(match.round))
        for match in state.matches.values()
        if team in match.teams
    )


def for_another_evening(team: TeamInfo, *, with_contact: bool) -> TeamRow:
    contact = team.contact if with_contact else ""
    return TeamRow(team.players, None, team.name, team.club, contact, tuple(team.tags), people=team.people)


def namesakes(state: State, team: TeamInfo) -> list[TeamInfo]:
    """Other teams with a player of the same name: allowed, but worth a second look."""
    names = set(map(name_key, team.players))
    return [t for t in state.teams.values() if t.id != team.id and names & set(map(name_key, t.players))]


def _details(row: TeamRow) -> dict[str, Any]:
    return {field: getattr(row, field) for field in ("name", "club", "contact", "note", "tags", "stand_in")}


def _set_players(state: State, rows: Mapping[TeamInfo, TeamRow]) -> set[TeamInfo]:
    """Returns the teams in which any has changed."""
    rows = {
        team: _with_own_people(team, row)
        for team, row in rows.items()
        if row.players != team.players or any(row.people)
    }
    changed = set()
    for (team, row), ids in zip(rows.items(), people.identify(state, [*rows.values()], rows), strict=True):
        stored, wanted = zip(team.players, team.people, strict=True), zip(row.players, ids, strict=True)
        for position, (old, new) in enumerate(zip_longest(stored, wanted), 1):
            if new == old:
                continue
            changed.add(team)
            if new is None:
                Player.objects.filter(team_id=team.id, position=position).delete()
            else:
                values = {"name": new[0], "person_id": new[1]}
                Player.objects.update_or_create(team_id=team.id, position=position, defaults=values)
    return changed


def _with_own_people(team: TeamInfo, row: TeamRow) -> TeamRow:
    """Another spelling is the same person, and another name is not."""
    staying = defaultdict(list)
    for name, person in zip(team.players, team.people, strict=True):
        staying[name_key(name)].append(person)
    own = [(staying[name_key(name)] or [None]).pop(0) for name in row.players]
    return replace(row, people=tuple(row.chosen(at) or person for at, person in enumerate(own)))


def _free_numbers(taken: set[int]) -> Iterator[int]:
    return (number for number in count(1) if number not in taken)


def _statuses(state: State, rows: Sequence[TeamRow], single: bool) -> Iterator[Team.Status]:
    room = (state.tournament.cap or limits.TEAMS) - len(state.active_teams)
    for at, row in enumerate(rows):
        if single:
            yield Team.Status.SINGLE
        else:
            yield Team.Status.PLAYING if at < room or row.stand_in else Team.Status.WAITING


def _check(state: State, rows: Sequence[TeamRow], own: int | None = None) -> None:
    taken = {number: team.label for number, team in state.teams.items() if number != own}
    reasons = []
    for row in rows:
        if fault := _fault(row, taken):
            reasons.append(fault.at(line=row.line))
        elif row.number:
            taken[row.number] = " / ".join(row.players) or row.name
    refuse_if_any(reasons)


def _fault(row: TeamRow, taken: dict[int, str]) -> Problem | None:
    if not (row.players or row.name):
        return Problem("nameless-team")
    if max(map(len, (*row.players, row.name, row.club, *row.tags))) > limits.NAME_LENGTH:
        return Problem("name-too-long", most=limits.NAME_LENGTH)
    if row.number is not None and not 0 < row.number <= limits.HIGHEST_NUMBER:
        return Problem("number-out-of-range", field=("number",), most=limits.HIGHEST_NUMBER)
    if row.number in taken:
        return Problem("number-taken", field=("number",), number=row.number, team=taken[row.number])
    return None
