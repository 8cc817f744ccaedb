"""Takes back one change, and keeps all later work.

While nobody has been seated since, the tables go back to exactly how they were, codes included. After that
the tables stay, and a team that returns or a result that changes is dealt with like any late change.
"""

from typing import Any

from django.db import IntegrityError, transaction

from watten_turnier.core import notation
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.results import Event, Result, Source, Verb

from ..models import (
    CashEntry,
    Entrant,
    LogEntry,
    Match,
    Person,
    Player,
    ResultEvent,
    Round,
    Seat,
    Stage,
    Team,
)
from ..state import MatchInfo, State
from . import late_changes, people
from .change import Change
from .journal import JOURNALED, Difference, Values, Way, as_stored, seating_of

SEATING = (Stage, Round, Match, Seat)
NUMBERED_WITHIN = {Team: "tournament_id", Entrant: "stage_id"}


def take_back(change: Change, entry_id: int) -> None:
    entry = LogEntry.objects.filter(tournament=change.tournament, pk=entry_id).first()
    if not (entry and entry.way_back and entry.way_back["tournament"] == change.tournament.pk):
        raise Refused(Problem("cannot-undo"))
    way: Way = entry.way_back
    before, is_exact = change.state, _can_go_back_exactly(change.state, way)
    LogEntry.objects.filter(pk=entry_id).update(way_back=None)
    params = {key: value for key, value in entry.params.items() if key != "text"}
    change.log("undone", undone=entry.what, of=params)

    for match_id, number_before, number_after in way["results"]:
        _restore_result(change, before.matches.get(match_id), number_before, number_after)
    rows = {model: way["rows"].get(model.__name__, []) for model in JOURNALED}
    if not is_exact:
        rows |= {model: [] for model in SEATING}
        rows[Entrant] = [(old, new) for old, new in rows[Entrant] if not (old and new)]  # groups stay too
    _unlink_the_forgotten([old for old, _new in rows[Player] if old and old.get("person_id")])
    try:
        _restore_rows(rows)
    except _InTheWay as obstacle:
        ids = {new["id"] for _old, new in rows[Team] if new}
        teams = [*{*params.get("teams", ()), *(t.number for t in before.teams.values() if t.id in ids)}]
        raise Refused(
            Problem(obstacle.code, teams=teams) if len(teams) == 1 else Problem("undo-too-late")
        ) from None
    people.enrol(change)

    was_active = {team.id: team.is_active for team in before.teams.values()}
    if returned := [team.number for team in change.state.teams.values() if team.id not in was_active]:
        change.log("team-restored", teams=returned)
    if is_exact and Match.__name__ in way["rows"]:
        change.settled = change.state
    elif not is_exact:
        for team in change.state.teams.values():
            if team.is_active and not was_active.get(team.id):
                late_changes.seat(change, team.number)
            elif was_active.get(team.id) and not team.is_active:
                late_changes.unseat(change, team.number)


def is_only_money(entry_id: int) -> bool:
    """The cash book stays open when a tournament is locked."""
    way = LogEntry.objects.filter(pk=entry_id).values_list("way_back", flat=True).first()
    return bool(way and way["rows"].keys() == {CashEntry.__name__} and not way["results"])


def _can_go_back_exactly(state: State, way: Way) -> bool:
    """The seats are as the change left them, and nothing has been played where it moved any."""
    if seating_of(state) != way["seating"]:
        return False
    seats, matches = (
        [old or new or {} for old, new in way["rows"].get(name, [])] for name in ("Seat", "Match")
    )
    moved = {seat.get("entrant_id") for seat in seats}
    teams = {e.team for stage in state.stages for e in stage.entrants.values() if e.id in moved}
    tables = {match.get("table") for match in matches}
    since = ResultEvent.objects.filter(tournament=state.tournament, id__gt=way["last_event"])
    played = [state.matches[pk] for pk in since.values_list("match_id", flat=True)] if seats else []
    return all(teams.isdisjoint(match.teams) and match.table not in tables for match in played)


def _restore_result(change: Change, match: MatchInfo | None, number_before: int, number_after: int) -> None:
    """Events are only ever appended, so those that led to the earlier result are said once more."""
    if match is None:
        raise Refused(Problem("match-is-gone"))
    events = list(ResultEvent.objects.filter(match_id=match.id).order_by("number"))
    if _folded(events[:number_after])._replace(number=0) != match.result._replace(number=0):
        raise Refused(Problem("undo-other-result", round=match.round.number, table=match.table))
    earlier = events[:number_before]
    match.rules.checked(_folded(earlier).games)
    afresh = [at for at, event in enumerate(earlier) if event.verb in (Verb.DECIDE, Verb.VOID)]
    void = ResultEvent(verb=Verb.VOID, source=Source.DESK)
    ResultEvent.objects.bulk_create(
        ResultEvent(
            tournament=change.tournament,
            match_id=match.id,
            number=number,
            verb=event.verb,
            source=event.source,
            games=event.games,
            by=change.by if event.source == Source.DESK else event.by,
        )
        for number, event in enumerate(earlier[afresh[-1] :] if afresh else [void, *earlier], len(events) + 1)
    )


def _folded(events: list[ResultEvent]) -> Result:
    result = Result()
    for event in events:
        result = result.after(Event(Verb(event.verb), Source(event.source), notation.read(event.games)))
    return result


class _InTheWay(Exception):
    def __init__(self, code: str) -> None:
        self.code = code


def _unlink_the_forgotten(players: list[Values]) -> None:
    """Their person has been merged or erased since, so they are found by their name once more."""
    known = Person.objects.in_bulk([player["person_id"] for player in players])
    for player in players:
        if player["person_id"] not in known:
            player["person_id"] = None


def _restore_rows(rows: dict[Any, list[Difference]]) -> None:
    for model, differences in reversed(rows.items()):
        _remove(model, [new for old, new in differences if new and not old])
    for model, differences in rows.items():
        for old, new in differences:
            if old and new:
                _alter(model, old, new)
        for old, new in differences:
            if old and not new:
                _put_back(model, old)


def _remove(model: Any, added: list[Values]) -> None:
    if not added:
        return
    ids = [row["id"] for row in added]
    if model.objects.filter(pk__in=ids).count() < len(ids):
        raise _InTheWay("undo-changed-since")
    for other in JOURNALED:
        for field in other._meta.fields:
            if field.related_model is model and other.objects.filter(**{f"{field.name}__in": ids}).exists():
                raise _InTheWay("undo-built-upon")
    model.objects.filter(pk__in=ids).delete()


def _alter(model: Any, old: Values, new: Values) -> None:
    row = model.objects.filter(pk=old["id"])
    if as_stored(row.values(*new).first()) != new:
        raise _InTheWay("undo-changed-since")
    try:
        with transaction.atomic():
            row.update(**old)
    except IntegrityError:
        raise _InTheWay("undo-number-taken") from None


def _put_back(model: Any, row: Values) -> None:
    for field in model._meta.fields:
        parent = row[field.attname] if field.related_model else None
        if parent and not field.related_model.objects.filter(pk=parent).exists():
            raise _InTheWay("undo-changed-since")
    if within := NUMBERED_WITHIN.get(model):
        taken = set(model.objects.filter(**{within: row[within]}).values_list("number", flat=True))
        if row["number"] in taken:
            row = row | {"number": max(taken) + 1}
    try:
        with transaction.atomic():
            model.objects.create(**row)
    except IntegrityError:
        raise _InTheWay("undo-changed-since") from None
