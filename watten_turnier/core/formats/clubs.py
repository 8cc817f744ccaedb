"""Club against club: by lot, but a rematch is the lesser evil, and nobody meets their own club."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from ..problems import Problem
from . import repair
from .base import Field, Pairing
from .lot import Lot
from .matching import Matching, cheapest
from .pool import Pool


class ClubAgainstClub(Lot):
    pits_clubs = True

    def matching(self, pool: Pool, rounds_left: int, rng: Random) -> Matching:
        drawn = super().matching(pool, rounds_left, rng)
        if sum(pool.share_club(*pair) for pair in drawn) <= _tables_within_a_club(pool):
            return drawn
        rematches = [{other: times**2 for other, times in met.items()} for met in pool.met]
        above_all_rematches = 1 + sum(max(own.values(), default=0) for own in rematches)

        def cost(one: int, other: int) -> int:
            return rematches[one].get(other, 0) + (above_all_rematches if pool.share_club(one, other) else 0)

        return cheapest(range(pool.size), lambda one, other: True, cost, rng, reach=pool.size) or drawn

    def notices(self, field: Field) -> list[Problem]:
        tables = _tables_within_a_club(Pool(field.active, ()))
        return super().notices(field) + ([Problem("one-club-too-large", tables=tables)] if tables else [])

    def join(self, field: Field, round: int, entrant: int) -> list[Pairing]:
        joined = super().join(field, round, entrant)
        return repair.with_bye(field, round, entrant) if _is_worse(field, round, joined) else joined

    def leave(self, field: Field, round: int, entrant: int) -> list[Pairing]:
        left = super().leave(field, round, entrant)
        return repair.without(field, round, entrant) if _is_worse(field, round, left) else left


def _tables_within_a_club(pool: Pool) -> int:
    """That no draw can avoid, as one club has more than half of the seats."""
    largest = max(Counter(filter(None, pool.clubs)).values(), default=0)
    return max(0, largest - pool.size // 2)


def _is_worse(field: Field, round: int, repaired: list[Pairing]) -> bool:
    clubs: dict[int | None, str] = {entrant.number: entrant.club for entrant in field.entrants}

    def within_a_club(pairings: Iterable[Pairing]) -> int:
        return sum(clubs.get(each.first, "") == clubs.get(each.second) != "" for each in pairings)

    return within_a_club(repaired) > within_a_club(field.round(round))
