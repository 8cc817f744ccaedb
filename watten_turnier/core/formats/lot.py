"""Opponents by lot, anew for each round."""

from collections import Counter
from random import Random

from ..problems import Problem
from . import repair
from .base import Draw, Field, Pairing
from .chosen_rounds import ChosenRounds
from .lookahead import rounds_to_plan, safest
from .matching import Matching, at_random, cheapest
from .pool import Pool
from .tables import seat


class Lot(ChosenRounds):
    """Any two may meet, so a late change can pair teams anew."""

    can_draw_from_hat = True
    can_pair_anew = True
    can_remove_seated_team = True

    def draw(self, field: Field, rng: Random) -> Draw:
        pool = Pool(field.active, field.history)
        drawn = field.rounds_drawn
        matching = self.matching(pool, field.stage.rounds - drawn, rng)
        rng.shuffle(matching)
        seated = seat(field, drawn + 1, pool.pairs(matching))
        return seated._replace(notices=pool.notices(matching) + seated.notices)

    def matching(self, pool: Pool, rounds_left: int, rng: Random) -> Matching:
        return by_lot(pool, rounds_left, rng)

    def notices(self, field: Field) -> list[Problem]:
        teams, rounds = len(field.active), field.stage.rounds
        most = teams - 1 + teams % 2
        return [Problem("more-rounds-than-opponents", rounds=rounds, most=most)] if 0 < most < rounds else []

    def join(self, field: Field, round: int, entrant: int) -> list[Pairing]:
        if resting := repair.empty_seat(field, round, entrant):
            return repair.seated_at(field, resting, entrant)
        if round not in field.published:
            return repair.with_fair_bye(field, round, entrant)
        if repair.rests_elsewhere(field, round, entrant):  # coming late must not win the evening on byes
            return field.round(round)
        return repair.with_bye(field, round, entrant)

    def leave(self, field: Field, round: int, entrant: int) -> list[Pairing]:
        if round in field.published:
            return super().leave(field, round, entrant)
        return repair.paired_anew_without(field, round, entrant)


def by_lot(pool: Pool, rounds_left: int, rng: Random) -> Matching:
    if not pool.size:
        return []
    wanted = (
        _clubs_apart(pool, rounds_left, rng) if any(pool.clubs) else at_random(pool.size, pool.are_new, rng)
    )
    if wanted is None:
        return pool.fewest_rematches(rng)
    return safest(wanted, pool.are_new, pool.share_club, pool.rounds_to_plan(rounds_left), rng)


def _clubs_apart(pool: Pool, rounds_left: int, rng: Random) -> Matching | None:
    """A round without a rematch in which as few teams as possible meet their own club."""
    clubs = pool.clubs[:]
    largest, members = Counter(filter(None, clubs)).most_common(1)[0]
    # A club of more than half the field must meet itself: the lot says which of its teams do.
    excess = max(0, members - pool.size // 2)
    for at in rng.sample([at for at, club in enumerate(clubs) if club == largest], excess):
        clubs[at] = ""

    def fits(one: int, other: int) -> bool:
        return pool.are_new(one, other) and not clubs[one] == clubs[other] != ""

    wanted = at_random(pool.size, fits, rng)
    if wanted is None:
        return cheapest(range(pool.size), pool.are_new, pool.share_club, rng, reach=pool.size)
    if excess:
        return wanted
    rounds = rounds_to_plan(pool.size, pool.size - members - pool.most_met, rounds_left)
    return safest(wanted, fits, pool.share_club, rounds, rng)
