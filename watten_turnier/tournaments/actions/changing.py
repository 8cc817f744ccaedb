"""The one way to change a tournament: lock, act, let the format follow up, renew, compare."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import connection

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.transactions import writing

from .. import signals
from ..models import LogEntry, Tournament
from ..queries.titles import title_for, titled
from ..state import State, current
from .change import Change
from .follow_up import follow_up
from .journal import Journal
from .people import refuse_doubles


@contextmanager
def changing(
    tournament: Tournament, by: str, *, even_if_locked: bool = False, undoable: bool = False, once: str = ""
) -> Iterator[Change]:
    """All actions in the block happen, or none. Afterwards the change has its `consequences`.

    A preview is the same inside a transaction that is rolled back.
    `once` is the token of a form that must not count twice if it is sent twice.
    """
    with writing():
        change = Change(_held(tournament), by, Journal(tournament.pk) if undoable else None)
        if change.tournament.locked and not even_if_locked:
            raise Refused(Problem("locked"))
        if once and LogEntry.objects.filter(tournament=tournament, once=once).exists():
            raise Refused(Problem("sent-twice"))
        with connection.execute_wrapper(change.watch), _naming_rounds(change.before):
            yield change
            if change.is_deletion:
                return
            if change.is_written:
                follow_up(change, since=change.settled)
            after = change.state
            refuse_doubles(change.before, after)
        for entry in change.entries:
            entry.params |= title_for(after, entry.params) or title_for(change.before, entry.params)
        for first in change.entries[:1]:
            first.once = once
            first.way_back = change.journal and change.journal.way_back(change.consequences)
        LogEntry.objects.bulk_create(change.entries)
        if change.consequences.results:
            is_over = change.consequences.ends_round
            signals.results_stored.send(Change, tournament=after.tournament, round_is_over=is_over)


@contextmanager
def _naming_rounds(state: State) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        refused.reasons = tuple(
            titled(state, one) if isinstance(one, Problem) else one for one in refused.reasons
        )
        raise


def _held(tournament: Tournament) -> State:
    """The present state, which nobody else can change until the transaction ends."""
    if connection.features.has_select_for_update:
        list(Tournament.objects.select_for_update().filter(pk=tournament.pk).values_list("pk"))
    with suppress(Tournament.DoesNotExist):
        # A restore puts another row in its place, which writes to the old one would miss.
        if (state := current(tournament)).tournament.pk == tournament.pk:
            return state
    raise Refused(Problem("tournament-is-gone"))
