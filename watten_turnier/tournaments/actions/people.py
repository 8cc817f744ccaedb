"""Entering teams fills the register."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from uuid import uuid4

from django.db.models import Max

from watten_turnier.core.names import is_erased, is_full, name_key
from watten_turnier.core.people import Known, partners_in
from watten_turnier.core.problems import Problem, Refused, refuse_if_any

from ..models import Club, Person, Player
from ..queries.people import doubled, entered, register_of
from ..rows import SOMEBODY_NEW, TeamRow
from ..state import State, TeamInfo
from . import in_bulk
from .change import Change


def identify(
    state: State, rows: Sequence[TeamRow], replacing: Collection[TeamInfo] = ()
) -> list[list[int | None]]:
    """The id of each player's person, who is added to the register if need be."""
    owner = state.tournament.owner_id
    register = register_of(owner, (name for row in rows for name in row.players))
    elsewhere = entered(state, replacing).keys() - {pk for team in replacing for pk in team.people}
    taken = register.among({*elsewhere, *(pk for row in rows for pk in row.people)})

    def person(row: TeamRow, at: int) -> Known | None:
        name, chosen = row.players[at], row.chosen(at)
        if is_erased(name):
            return None
        if chosen == SOMEBODY_NEW:
            return Known(0, name, row.club)
        for known in register.matching(name):
            if known.id == chosen and chosen not in elsewhere:
                return known
        return register.enter(name, row.club, partners_in(row.players, at), taken)

    teams = [[person(row, at) for at in range(len(row.players))] for row in rows]
    _store(owner, [*dict.fromkeys(known for team in teams for known in team if known and not known.id)])
    return [[known.id if known else None for known in team] for team in teams]


def refuse_pairs(teams: Iterable[TeamInfo]) -> None:
    """For a tournament that everybody enters alone."""
    if pair := next((team for team in teams if len(team.players) > 1), None):
        raise Refused(Problem("pair-among-singles", name=" / ".join(pair.players)))


def refuse_namesakes(state: State, row: TeamRow, own: TeamInfo | None = None) -> None:
    """For a form, which can ask whether somebody who seems to be entered already is somebody else."""
    playing = entered(state, [own] if own else [])
    teams = {name_key(name): team for team in playing.values() for name in team.players}
    kept = Counter(map(name_key, own.players if own else ()))
    added = Counter(map(name_key, row.players)) - kept
    for at, name in enumerate(row.players):
        key, chosen = name_key(name), row.chosen(at)
        is_open = chosen is None and key in added and is_full(name)
        if team := playing.get(chosen or 0) or (is_open and teams.get(key)):
            raise Refused(Problem("entered-already", field=("namesake",), name=name, team=team.number))
        if is_open and added[key] + kept[key] > 1:
            raise Refused(Problem("own-partner", field=("namesake",), name=name))


def enrol(change: Change) -> None:
    """For players who come back without their person: from an earlier release's backup, or by an undo."""
    state = change.state
    teams = [
        team
        for team in state.teams.values()
        if any(not pk and not is_erased(name) for pk, name in zip(team.people, team.players, strict=True))
    ]
    if not teams:
        return
    rows = [TeamRow(team.players, club=team.club, people=team.people) for team in teams]
    people = {team.id: iter(ids) for team, ids in zip(teams, identify(state, rows, teams), strict=True)}
    players = list(Player.objects.filter(team__in=people).order_by("position"))
    for player in players:
        player.person_id = next(people[player.team_id])
    Player.objects.bulk_update(players, ["person"], batch_size=200)


def refuse_doubles(before: State, after: State) -> None:
    """Whatever the change was, it may not leave anybody in two teams that are both to be seated."""
    if after.teams is not before.teams and (found := doubled(after)):
        known = doubled(before)
        refuse_if_any([problem for person, problem in found.items() if person not in known])


def clubs_named(owner: int, names: Iterable[str]) -> dict[str, Club]:
    """Those that the register lacks are added."""
    names = dict.fromkeys(filter(None, names))
    known = {name_key(club.name): club for club in Club.objects.filter(owner=owner)} if names else {}
    clubs = {name: known.setdefault(name_key(name), Club(owner_id=owner, name=name)) for name in names}
    Club.objects.bulk_create(club for club in known.values() if not club.pk)
    return clubs


def forget_unnamed(owner: int) -> None:
    """People whom no team names any more, and clubs without people."""
    Person.objects.filter(owner=owner, player=None).delete()
    Club.objects.filter(owner=owner, person=None).delete()


def _store(owner: int, new: list[Known]) -> None:
    if not new:
        return
    clubs = {name: club.pk for name, club in clubs_named(owner, (known.club for known in new)).items()}
    last = Person.objects.aggregate(last=Max("pk", default=0))["last"]
    rows = ((owner, uuid4().hex, known.name, clubs.get(known.club), "") for known in new)
    in_bulk.insert(Person, ("owner_id", "uid", "name", "club_id", "contact"), rows)
    # Whoever another tournament has added meanwhile is in a team already.
    added = Person.objects.filter(owner=owner, pk__gt=last, player=None).order_by("pk")
    for known, pk in zip(new, added.values_list("pk", flat=True), strict=True):
        known.id = pk
