"""The ranking of the clubs: the sums of each one's best teams, by the ruleset's criteria."""

from collections import Counter, defaultdict
from typing import NamedTuple

from watten_turnier.core import ranking
from watten_turnier.core.ranking import Tally

from ..state import State, TeamInfo
from .standings import Placing, standings


class ClubPlacing(NamedTuple):
    place: int
    name: str
    rows: list[Placing]  # of the teams that count
    tally: Tally


def club_standings(state: State) -> list[ClubPlacing]:
    """Of the teams that name a club and take a place."""
    return state.remember("clubs", lambda: _ranked(state))


def teams_counted(state: State) -> int:
    """Of each club."""
    return state.rules.clubs.best_teams or min(map(len, _members(state)), default=0)


def are_several(state: State) -> bool:
    return len({team.club.casefold() for team in state.active_teams} - {""}) > 1


def _members(state: State) -> list[list[Placing]]:
    """Each club's, best first. A team with several tickets counts with its best."""
    best = {row.team: row for row in reversed(standings(state)) if row.place and row.team.club}
    by_club = defaultdict(list)
    for row in standings(state):
        if best.get(row.team) is row:
            by_club[row.team.club.casefold()].append(row)
    return [by_club[club] for club in sorted(by_club)]


def _ranked(state: State) -> list[ClubPlacing]:
    members, most = _members(state), teams_counted(state)
    tallies = [Tally(at) for at in range(len(members))]
    club_of = {row.team: at for at, rows in enumerate(members) for row in rows}
    for tally, rows in zip(tallies, members, strict=True):
        for row in rows[:most]:
            own = row.tally
            tally.add(own.points, own.wins, own.scored, own.conceded, own.games)
            tally.meetings += _meetings(state, row.team, club_of)
    ranking.add_up_opponents(tallies)
    placings = []
    for place, tally, _gap in ranking.rank(tallies, [ranking.CRITERIA[code] for code in state.rules.ranking]):
        rows = members[tally.entrant]
        placings.append(ClubPlacing(place, _usual_spelling(rows), rows[:most], tally))
    return placings


def _meetings(state: State, team: TeamInfo, club_of: dict[TeamInfo, int]) -> list[tuple[int, int]]:
    """Each other club that it has played, with the points that it took."""
    return [
        (club_of[opponent], match.worth[match.side_of(team)].points)
        for match in state.matches_of(team)
        if match.games and (facing := match.side_against(team))
        for opponent in facing.teams
        if opponent in club_of and club_of[opponent] != club_of[team]
    ]


def _usual_spelling(rows: list[Placing]) -> str:
    """The same whichever of them leads."""
    return Counter(sorted(row.team.club for row in rows)).most_common(1)[0][0]
