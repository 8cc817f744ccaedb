"""The first round by lot; then teams of equal standing meet."""

from collections.abc import Callable, Sequence
from random import Random

from ..ranking import Standing, by_entrant
from .base import Draw, Field
from .lookahead import safest
from .lot import Lot
from .matching import REACH, Cost, Matching, cheapest
from .pool import Pool
from .tables import seat

WINDOW = 48


class Swiss(Lot):
    can_draw_ahead = False

    def draw(self, field: Field, rng: Random) -> Draw:
        if not field.history:
            return super().draw(field, rng)
        entrants = field.active
        rng.shuffle(entrants)
        entrants.sort(key=lambda entrant: (-entrant.points, entrant.place))
        pool = Pool(entrants, field.history)
        drawn = field.rounds_drawn
        cost = _cost(pool)
        if wanted := _closest_with_bye(pool, cost, rng):
            matching = safest(
                wanted, pool.are_new, cost, pool.rounds_to_plan(field.stage.rounds - drawn), rng
            )
        else:
            matching = pool.fewest_rematches(rng)
        seated = seat(field, drawn + 1, pool.pairs(sorted(matching, key=min)))
        return seated._replace(notices=pool.notices(matching) + seated.notices)

    def as_drawn_from(self, field: Field, standings: Callable[[], Sequence[Standing]]) -> Field:
        """Whoever takes no place, such as a stand-in, counts as last."""
        ranked = by_entrant(standings())
        entrants = (
            entrant._replace(place=standing.place, points=standing.tally.points)
            if (standing := ranked.get(entrant.number))
            else entrant._replace(place=len(field.entrants))
            for entrant in field.entrants
        )
        return field._replace(entrants=tuple(entrants))


def _cost(pool: Pool) -> Cost:
    """What weighs most comes first: a bye too high up, the same club, points apart, places apart."""
    points = [entrant.points for entrant in pool.entrants]
    per_point = pool.size**2
    per_club = 2 * per_point * (max(points, default=0) - min(points, default=0) + 1) ** 2

    def cost(one: int, other: int) -> int:
        if max(one, other) == len(points):
            return abs(one - other) * per_club * pool.size
        apart = (points[one] - points[other]) ** 2 * per_point + (one - other) ** 2
        return apart + per_club * pool.share_club(one, other)

    return cost


def _closest_with_bye(pool: Pool, cost: Cost, rng: Random) -> Matching | None:
    teams = list(range(len(pool.entrants)))
    if len(teams) == pool.size:
        return _closest(pool, teams, cost, rng)
    bye = len(teams)
    for resting in reversed(teams):
        if pool.are_new(resting, bye):
            others = _closest(pool, teams[:resting] + teams[resting + 1 :], cost, rng)
            if others is not None:
                return [*others, (resting, bye)]
    return None


def _closest(pool: Pool, teams: list[int], cost: Cost, rng: Random) -> Matching | None:
    """A large field is matched from the top in overlapping windows, which keeps the time linear."""
    # In a window of more than twice anyone's past opponents, everyone finds a new one.
    window = WINDOW + 2 * pool.most_met
    matching: Matching = []
    while len(teams) > 2 * window:
        found = cheapest(teams[:window], pool.are_new, cost, rng, REACH + pool.most_met) or []
        kept = found[: window * 3 // 8]
        matching += kept
        paired = {team for pair in kept for team in pair}
        teams = [team for team in teams[:window] if team not in paired] + teams[window:]
    rest = cheapest(teams, pool.are_new, cost, rng, WINDOW if not matching else REACH + pool.most_met)
    return None if rest is None else matching + rest
