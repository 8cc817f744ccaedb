"""Settling ties, and revealing the places."""

from collections.abc import Sequence
from secrets import SystemRandom

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused

from ..models import Tournament
from ..queries import ceremony
from ..queries.ties import open_ties
from . import rulings, tournaments
from .change import editing, renew


def settle(tournament: Tournament, by: str, key: str, kind: str, order: Sequence[int] | None = None) -> None:
    """Without an order the program draws one. A second click finds no tie, and so cannot draw again."""
    with editing(tournament) as state:
        tie = next((tie for tie in open_ties(state) if tie.key == key), None)
        if tie is None:
            raise Refused(_("This tie no longer exists."))
        numbers = [entrant.number for entrant in tie.entrants]
        order = order or SystemRandom().sample(numbers, len(numbers))
        rulings.settle_tie(tournament, by, tie.stage.position, order, kind)


def unsettle(tournament: Tournament, by: str, decider_id: int) -> None:
    with editing(tournament) as state:
        for stage, following in zip(state.stages, state.stages[1:], strict=False):
            for decider in stage.deciders:
                if decider.pk == decider_id and following.entrants.keys() & decider.order:
                    raise Refused(_("This decider sent a team on. Take back the next stage's draw first."))
        rulings.reopen_tie(tournament, by, decider_id)


def start(tournament: Tournament, by: str) -> None:
    """Holds the standings back, if they were not already."""
    with editing(tournament, even_if_locked=True) as state:
        if not state.is_final:
            raise Refused(_("The ceremony can begin once all results are final."))
        if not ceremony.is_ready(state):
            raise Refused(_("A tie at a prize place must be settled first."))
        tournaments.show(tournament, by, revealed=state.tournament.revealed or 0, standings_held=True)


def move(tournament: Tournament, direction: str, seen: int) -> None:
    """`seen` is the step that the sender showed, so that a double click cannot give the winner away."""
    with editing(tournament, even_if_locked=True) as state:
        if ceremony.is_running(state) and seen == len(ceremony.revealed(state)):
            targets = {"next": seen + 1, "back": seen - 1, "skip": ceremony.before_next_prize(state)}
            step = max(0, min(targets[direction], len(ceremony.steps(state))))
            renew(tournament, results_only=True, revealed=step)


def end(tournament: Tournament, by: str, *, release: bool) -> None:
    tournaments.show(tournament, by, revealed=None, standings_held=not release)
