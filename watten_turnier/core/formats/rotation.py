"""1 plays 2, 3 plays 4. Odd numbers stay; even ones move up a table, and from the last to the first."""

from random import Random

from ..problems import Problem
from . import seats
from .base import Draw, Field, Pair
from .chosen_rounds import ChosenRounds
from .tables import seat


class Rotation(ChosenRounds):
    def draw(self, field: Field, rng: Random) -> Draw:
        round = field.rounds_drawn + 1
        opening = _opening(field)
        taken = seats.with_late_teams(opening, field.entrants, field.history, _plan)
        met = {frozenset(pairing.seated) for pairing in field.history if pairing.second is not None}

        def rematches(pairs: list[Pair]) -> list[Pair]:
            return [pair for pair in pairs if frozenset(pair) in met]

        # A table added for late teams changes who follows whom, so the movers may have to skip some.
        skips = range(len(taken) // 2 if len(taken) > len(opening) else 1)
        choices = (seats.pairs(taken, _plan, round + skip) for skip in skips)
        pairs = min(choices, key=lambda pairs: len(rematches(pairs)))
        seated = seat(field, round, pairs, byes_hold_tables=True)
        again = {number for pair in rematches(pairs) for number in pair}
        teams = tuple(entrant.team for entrant in field.entrants if entrant.number in again)
        return (
            seated._replace(notices=(Problem("rematch", teams=teams), *seated.notices)) if teams else seated
        )

    def notices(self, field: Field) -> list[Problem]:
        rounds, tables = field.stage.rounds, (len(field.active) + 1) // 2
        return [Problem("rotation-repeats", rounds=rounds, most=tables)] if 0 < tables < rounds else []

    def can_join(self, field: Field, round: int) -> bool:
        """A further table can only be added by the next draw."""
        return any(pairing.is_bye for pairing in field.round(round))


def _plan(tables: int, round: int) -> list[tuple[int, int]]:
    return [(2 * table, 2 * ((table - round + 1) % tables) + 1) for table in range(tables)]


def _opening(field: Field) -> seats.Seats:
    """The one who stays, then the one who moves, for each table."""
    if not field.history:
        return seats.filled([entrant.number for entrant in field.active])
    odd = {entrant.number for entrant in field.entrants if entrant.team % 2}
    first_round = field.round(1)
    opening: seats.Seats = []
    for pairing in first_round:
        if pairing.second is None:
            stays = pairing.first in odd or pairing is first_round[-1]
        else:
            stays = pairing.first in odd or pairing.second not in odd
        opening += [pairing.first, pairing.second] if stays else [pairing.second, pairing.first]
    return opening
