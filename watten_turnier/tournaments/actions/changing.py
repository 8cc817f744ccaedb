"""The one way to change a tournament: lock, act, let the format follow up, renew, compare."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import connection, transaction

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.transactions import writing

from .. import signals
from ..models import LogEntry, Tournament
from ..state import State, current
from .change import Change
from .follow_up import follow_up


@contextmanager
def changing(tournament: Tournament, by: str, *, even_if_locked: bool = False) -> Iterator[Change]:
    """All actions in the block happen, or none. Afterwards the change has its `consequences`."""
    with writing():
        change = Change(_held(tournament), by)
        if change.tournament.locked and not even_if_locked:
            raise Refused(Problem("locked"))
        with connection.execute_wrapper(change.watch):
            yield change
            if change.is_deletion or not (change.is_written or change.entries):
                return
            LogEntry.objects.bulk_create(change.entries)
            follow_up(change, since=change.before)
            after = change.state
        if change.consequences.results:
            is_over = change.consequences.ends_round
            signals.results_stored.send(Change, tournament=after.tournament, round_is_over=is_over)


@contextmanager
def previewing(tournament: Tournament, by: str) -> Iterator[Change]:
    """The same, rolled back."""
    with writing():
        with changing(tournament, by) as change:
            yield change
        transaction.set_rollback(True)


def _held(tournament: Tournament) -> State:
    """The present state, which nobody else can change until the transaction ends."""
    if connection.features.has_select_for_update:
        list(Tournament.objects.select_for_update().filter(pk=tournament.pk).values_list("pk"))
    with suppress(Tournament.DoesNotExist):
        # A restore puts another row in its place, which writes to the old one would miss.
        if (state := current(tournament)).tournament.pk == tournament.pk:
            return state
    raise Refused(Problem("tournament-is-gone"))
