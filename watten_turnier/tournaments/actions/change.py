"""What every action shares: the lock, the transaction, the new revision and the log."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import connection
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused
from watten_turnier.transactions import writing

from ..codes import new_token
from ..models import LogEntry, Tournament
from ..state import State, current


@contextmanager
def editing(tournament: Tournament, *, even_if_locked: bool = False) -> Iterator[State]:
    """The tournament's present state, which nobody else can change until the block ends."""
    with writing():
        if connection.features.has_select_for_update:
            list(Tournament.objects.select_for_update().filter(pk=tournament.pk).values_list("pk"))
        state = _still_there(tournament)
        if state.tournament.locked and not even_if_locked:
            raise Refused(_("The tournament is finished and locked. Reopen it to change anything."))
        yield state


def _still_there(tournament: Tournament) -> State:
    """A restore puts another row in its place, which writes to the old one would miss."""
    with suppress(Tournament.DoesNotExist):
        if (state := current(tournament)).tournament.pk == tournament.pk:
            return state
    raise Refused(_("The tournament has just been restored or deleted. Nothing was changed."))


def changed(state: State, by: str, what: str, *, results_only: bool = False, **params: Any) -> None:
    """Follows every write, before anything is read again: only a new revision makes readers look."""
    LogEntry.objects.create(tournament=state.tournament, by=by, what=what, params=params)
    renew(state.tournament, results_only=results_only)


def renew(tournament: Tournament, *, results_only: bool = False, **fields: Any) -> None:
    tokens = {"revision": new_token()} | ({} if results_only else {"layout": new_token()})
    Tournament.objects.filter(pk=tournament.pk).update(**tokens, **fields)
