"""How a desk view changes its tournament."""

from collections.abc import Iterator
from contextlib import contextmanager

from watten_turnier.tournaments.actions.change import Change
from watten_turnier.tournaments.actions.changing import changing

from .access import DeskRequest


@contextmanager
def desk_change(request: DeskRequest, *, even_if_locked: bool = False) -> Iterator[Change]:
    with changing(request.state.tournament, request.by, even_if_locked=even_if_locked) as change:
        yield change
