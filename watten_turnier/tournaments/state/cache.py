"""Keeps each tournament's latest state, and brings it up to date with as little reading as it can."""

from threading import Lock

from django.db import connection

from watten_turnier.core.results import Event, Source, Verb

from .. import notation
from ..models import ResultEvent, Tournament
from . import layout
from .tournament import State

MOST_KEPT = 32
_states: dict[str, State] = {}
_loading = Lock()  # a hall full of phones asks at once: one loads, the others wait for it


def current(tournament: Tournament) -> State:
    return find(tournament.slug)


def find(slug: str) -> State:
    """Raises Tournament.DoesNotExist."""
    # Raw, because every poll of every phone runs it, and building a queryset costs ten times the query.
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT revision FROM {Tournament._meta.db_table} WHERE slug = %s", [slug])
        row = cursor.fetchone()
    if row is None:
        raise Tournament.DoesNotExist(slug)
    if (state := _states.get(slug)) and state.revision == row[0]:
        return state
    with _loading:
        state = _states.get(slug)
        if not state or state.revision != row[0]:
            state = _read(slug, state)
            _states.pop(slug, None)
            _states[slug] = state
            if len(_states) > MOST_KEPT:
                del _states[next(iter(_states))]
        return state


def _read(slug: str, known: State | None) -> State:
    """Reads take no lock, so they start again if the layout changed under them."""
    while True:
        tournament = Tournament.objects.get(slug=slug)
        unchanged = Tournament.objects.filter(pk=tournament.pk, layout=tournament.layout)
        try:
            if known and known.tournament.layout == tournament.layout:
                state = _with_new_events(tournament, known)
            else:
                state = _with_new_events(tournament, _with_new_layout(tournament, known))
        except LookupError:
            if unchanged.exists():
                raise
        else:
            if state and unchanged.exists():
                return state
        known = None


def _with_new_layout(tournament: Tournament, known: State | None) -> State:
    """Keeps the results that are known, so that a draw does not read every game of the evening again."""
    fresh = layout.load(tournament)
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
    events = ResultEvent.objects.filter(tournament=tournament, id__gte=last[0] if last else 0)
    rows = list(events.order_by("id").values_list("id", "token", "match_id", "verb", "source", "games"))
    if last and (not rows or rows.pop(0)[:2] != last):
        return None
    matches = dict(known.matches)
    for _, _, match, verb, source, games in rows:
        matches[match] = matches[match].after(Event(Verb(verb), Source(source), notation.read(games)))
    return State(tournament, known.layout, matches, rows[-1][:2] if rows else last)
