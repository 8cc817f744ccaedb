"""Keeps each tournament's latest state, and brings it up to date with as little reading as it can."""

from threading import Lock
from typing import Any

from django.db import connection

from watten_turnier.core import notation
from watten_turnier.core.results import Event, Source, Verb

from ..models import ResultEvent, Tournament
from . import layout
from .plays import Play
from .tournament import State
from .values import MatchInfo

MOST_KEPT = 32
# By slug, then by whether a transaction saw it. A writer is ahead of all others until its commit is on the
# disk. If they shared one state, each poll in that time would have to read the whole tournament anew.
_states: dict[str, dict[bool, State]] = {}
_loading = Lock()  # a hall full of phones asks at once: one loads, the others wait for it


def current(tournament: Tournament, writes: layout.Writes | None = None) -> State:
    return find(tournament.slug, writes)


def find(slug: str, writes: layout.Writes | None = None) -> State:
    """Raises Tournament.DoesNotExist."""
    revision, layout_token = _tokens(slug)
    is_writer = connection.in_atomic_block
    if (state := _states.get(slug, {}).get(is_writer)) and state.revision == revision:
        return state
    with _loading:
        kept = _states.get(slug, {})
        own_first = (kept[key] for key in (is_writer, not is_writer) if key in kept)
        state = max(
            own_first,
            key=lambda s: (s.revision == revision, s.tournament.layout == layout_token),
            default=None,
        )
        if not state or state.revision != revision:
            state = _read(slug, state, writes)
        _states.pop(slug, None)
        _states[slug] = kept | {is_writer: state}
        if len(_states) > MOST_KEPT:
            del _states[next(iter(_states))]
        return state


def _fetch(sql: str, *values: str | int) -> list[tuple[Any, ...]]:
    """For what every poll or every result asks: building a queryset costs ten times such a query."""
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def _tokens(slug: str) -> tuple[str, ...]:
    for row in _fetch(f"SELECT revision, layout FROM {Tournament._meta.db_table} WHERE slug = %s", slug):
        return row
    raise Tournament.DoesNotExist(slug)


def _read(slug: str, known: State | None, writes: layout.Writes | None = None) -> State:
    """Reads take no lock, so they start again if the layout changed under them."""
    while True:
        tournament = Tournament.objects.get(slug=slug)
        try:
            if known and (known.tournament.layout, known.tournament.rules) == (
                tournament.layout,
                tournament.rules,
            ):
                state = _with_new_events(tournament, known)
            else:
                state = _with_new_events(tournament, _with_new_layout(tournament, known, writes))
        except LookupError:
            if _has_same_layout(tournament):
                raise
        else:
            if state and _has_same_layout(tournament):
                return state
        known = None


def _has_same_layout(tournament: Tournament) -> bool:
    return _tokens(tournament.slug)[1] == tournament.layout


def _with_new_layout(tournament: Tournament, known: State | None, writes: layout.Writes | None) -> State:
    """Keeps the results that are known, so that a draw does not read every game of the evening again."""
    fresh = layout.load(tournament, writes)
    if not known or (known.tournament.pk, known.rules) != (tournament.pk, fresh.rules):
        return State(tournament, fresh)
    shared = {play.round: play for play in known.plays}
    renewed = {play.round: _with_results(play, known) for play in fresh.drawn if play.round not in shared}
    if known.last_event:
        # A rollback can bring back a match whose events are not known.
        rounds = [round_.id for round_ in renewed]
        read = ResultEvent.objects.filter(match__round__in=rounds, id__lte=known.last_event[0])
        if read.count() != sum(m.result.number for play in renewed.values() for m in play.matches.values()):
            return State(tournament, fresh)
    plays = [renewed.get(play.round) or shared[play.round] for play in fresh.drawn]
    return State(tournament, fresh, plays, known.last_event)


def _with_results(drawn: Play, known: State) -> Play:
    old = known.matches
    return drawn.with_matches({pk: m.with_result_of(old[pk]) for pk, m in drawn.matches.items() if pk in old})


def _with_new_events(tournament: Tournament, known: State) -> State | None:
    """None if the last known event was rolled back."""
    last = known.last_event
    rows = _fetch(
        f"SELECT id, token, match_id, verb, source, games, phone FROM {ResultEvent._meta.db_table} "
        "WHERE tournament_id = %s AND id >= %s ORDER BY id",
        tournament.pk,
        last[0] if last else 0,
    )
    if last and (not rows or rows.pop(0)[:2] != last):
        return None
    if not rows:
        return State(tournament, known.layout, known.plays, last)
    changed: dict[int, MatchInfo] = {}
    for _, _, match, verb, source, games, phone in rows:
        event = Event(Verb(verb), Source(source), notation.read(games), phone)
        changed[match] = (changed.get(match) or known.matches[match]).after(event)
    rounds = {match.round for match in changed.values()}
    plays = [play.with_matches(changed) if play.round in rounds else play for play in known.plays]
    return State(tournament, known.layout, plays, rows[-1][:2])
