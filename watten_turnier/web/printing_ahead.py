"""What the desk is about to print is made before it asks."""

from contextlib import suppress
from threading import Event, Timer

from watten_turnier.core.problems import Refused
from watten_turnier.documents import DOCUMENTS
from watten_turnier.documents.selection import Selection
from watten_turnier.tournaments.queries.consequences import Consequences

from .downloads import desk_jobs

SECONDS_AFTER_THE_START = 2  # the first pages come first
OF_A_NEW_ROUND = ("pairings", "sheets")

_is_serving = Event()


def begin() -> None:
    """Call it once in each server process."""
    _is_serving.set()
    later = Timer(SECONDS_AFTER_THE_START, desk_jobs.warm_up)
    later.daemon = True
    later.start()


def follow(change: Consequences) -> None:
    """Several rounds at once are the emergency pack, which is printed as a whole."""
    state = change.after
    published = state.published_rounds[len(change.before.published_rounds) :]
    if _is_serving.is_set() and state.plays_in_step and len(published) == 1:
        with suppress(Refused):  # the click will say why
            for name in OF_A_NEW_ROUND:
                desk_jobs.order(state, DOCUMENTS[name], Selection("pdf", published[0].number))
