"""Keeps each tournament's latest state, and brings it up to date with as little reading as it can."""

from threading import Lock
from typing import Any

from django.db import connection

from watten_turnier.core import notation
from watten_turnier.core.results import Event, Source, Verb

from ..models import ResultEvent, Tournament
from . import layout
from .tournament import State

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
    if known and known.last_event and (known.tournament.pk, known.rules) == (tournament.pk, fresh.rules):
        matches = {
            pk: match.with_result_of(known.matches[pk]) if pk in known.matches else match
            for pk, match in fresh.matches.items()
        }
        # A rollback can bring back a match whose events are not known.
        read = ResultEvent.objects.filter(tournament=tournament, id__lte=known.last_event[0])
        if read.count() == sum(match.result.number for match in matches.values()):
            return State(tournament, fresh, matches, known.last_event)
    return State(tournament, fresh)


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
    matches = dict(known.matches)
    for _, _, match, verb, source, games, phone in rows:
        event = Event(Verb(verb), Source(source), notation.read(games), phone)
        matches[match] = matches[match].after(event)
    return State(tournament, known.layout, matches, rows[-1][:2] if rows else last)
