"""An organiser's register: who is in it, who goes by a name, and who is entered where."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from watten_turnier.core.names import name_key
from watten_turnier.core.people import Known, Register
from watten_turnier.core.problems import Problem

from ..models import Club, Person, Player, Team
from ..state import State, TeamInfo
from .search import alphabetical, finder


class Listed(NamedTuple):
    id: int
    name: str
    club: str


def people_of(owner: int) -> QuerySet[Person]:
    return Person.objects.filter(Exists(Player.objects.filter(person=OuterRef("pk"))), owner=owner)


def clubs_of(owner: int) -> QuerySet[Club]:
    return Club.objects.filter(Exists(Player.objects.filter(person__club=OuterRef("pk"))), owner=owner)


def people_found(owner: int, query: str = "", *, with_clubs: bool = True) -> list[Listed]:
    """By parts of the name and the club, in alphabetical order. Without a query, all."""
    fits = finder(query)
    rows = people_of(owner).values_list("id", "name", "club__name")
    listed = (Listed(pk, name, club or "") for pk, name, club in rows)
    found = (one for one in listed if fits(f"{one.name} {one.club}" if with_clubs else one.name))
    return sorted(found, key=lambda person: (alphabetical(person.name), person.id))


def last_partners(people: Collection[int]) -> dict[int, str]:
    """With whom each played last, which tells namesakes apart."""
    own = Player.objects.filter(person__in=people).order_by("team__tournament__date", "id")
    rows = own.values_list("person", "team__player__person", "team__player__name")
    return {person: name for person, partner, name in rows if partner != person}


def with_a_namesake(people: Collection[Listed]) -> list[Listed]:
    counts = Counter(name_key(person.name) for person in people)
    return [person for person in people if counts[name_key(person.name)] > 1]


def register_of(owner: int, names: Iterable[str]) -> Register:
    """As much of it as these names need."""
    keys, register = set(map(name_key, names)), Register()
    if not keys:
        return register
    players = Player.objects.filter(person__owner=owner).order_by("id")
    rows = list(players.values_list("team", "name", "person", "person__name", "person__club__name"))
    known = {
        pk: Known(pk, name, club or "")
        for _team, written, pk, name, club in rows
        if name_key(written) in keys or name_key(name) in keys
    }
    own = [(team, written, pk) for team, written, pk, _name, _club in rows if pk in known]
    teams: dict[int, list[tuple[str, int]]] = {team: [] for team, _written, _pk in own}
    for team, written, pk, _name, _club in rows:
        if team in teams:
            teams[team].append((written, pk))
    for team, written, pk in own:
        register.note(known[pk], written, [name for name, other in teams[team] if other != pk])
    return register


def entered(state: State, apart_from: Collection[TeamInfo] = ()) -> dict[int, TeamInfo]:
    """Each person who is not free for another team, with the team that they are in."""
    free = (Team.Status.WITHDRAWN, Team.Status.INVITED)
    return {
        person: team
        for team in state.teams.values()
        if team.status not in free and team not in apart_from and not _is_spent(state, team)
        for person in team.people
        if person
    }


def doubled(state: State) -> dict[int, Problem]:
    """Each person who could be seated twice at once."""
    places = defaultdict(list)
    for team in state.active_teams:
        for person, name in zip(team.people, team.players, strict=True):
            if person:
                places[person].append((team, name))
    found = {}
    for person, own in places.items():
        if len(own) > 1 and len(own := [(t, name) for t, name in own if not _is_spent(state, t)]) > 1:
            teams = sorted({team.number for team, _name in own})
            found[person] = Problem("plays-twice", name=own[0][1], teams=teams)
    return found


def _is_spent(state: State, team: TeamInfo) -> bool:
    """Whoever has lost with every ticket may buy another, with another partner."""
    if not state.sells_tickets:
        return False
    matches = state.matches_of(team)
    return bool(matches) and all(match.is_final for match in matches) and not state.still_in(team)
