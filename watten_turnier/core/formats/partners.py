"""People enter singly, and each round draws tables of four with new partners."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from random import Random

from ..problems import Problem
from . import partner_plan, repair
from .base import Draw, Field, Pairing
from .chosen_rounds import ChosenRounds
from .lot import by_lot
from .matching import any_that_fits, cheapest
from .partner_plan import Duo
from .pool import Pool
from .tables import bye, lowest_free, seat_sides

Table = tuple[Duo, Duo]
PLAYERS_TRIED = 512  # a small field is drawn many times over, and keeps the best


class Partners(ChosenRounds):
    side_size = 2
    why_nothing_precedes = why_nothing_follows = "partners-stand-alone"
    can_draw_from_hat = True
    can_remove_seated_team = True

    def notices(self, field: Field) -> list[Problem]:
        players, rounds = len(field.active), field.stage.rounds
        if players < 4:
            return [Problem("too-few-players")]
        most = partner_plan.longest(players)
        return [Problem("more-rounds-than-partners", rounds=rounds, most=most)] if most < rounds else []

    def draw(self, field: Field, rng: Random) -> Draw:
        past, best = _Past(field.history), list[Table]()
        for duos in _choices(field, past, rng):
            tables = _against_new_opponents(duos, past, rng)
            best = min(best or tables, tables, key=past.cost)
            if not any(past.cost(best)):
                break
        rng.shuffle(best)
        return _seated(field, best)

    def from_hat(self, field: Field, order: Sequence[int]) -> Draw:
        """Four a table in the order drawn, of whom the first two are partners."""
        duos = list(zip(order[::2], order[1::2], strict=False))
        return _seated(field, list(zip(duos[::2], duos[1::2], strict=False)))

    def join(self, field: Field, round: int, entrant: int) -> list[Pairing]:
        """With three who have a bye it makes a table."""
        resting = repair.byes(field, field.round(round))[:3]
        if len(resting) < 3:
            if repair.rests_elsewhere(field, round, entrant):  # coming late must not win the evening on byes
                return field.round(round)
            return repair.with_bye(field, round, entrant)
        others = [pairing for pairing in field.round(round) if pairing not in resting]
        four = [*(pairing.first for pairing in resting), entrant]
        taken = {pairing.table for pairing in others}
        pins = (
            each.table for each in field.entrants if each.number in four and each.table not in {0, *taken}
        )
        sides = min(_ways_to_sit(four), key=lambda table: _past_besides(field, round).cost([table]))
        return [*others, Pairing.of(round, resting[0].slot, next(pins, lowest_free(taken)), sides)]

    def forfeits(self, *, under_way: bool) -> bool:
        """That would punish a partner whom the lot chose."""
        return False

    def leave(self, field: Field, round: int, entrant: int) -> list[Pairing]:
        """Somebody with a bye takes the seat. If there is nobody, the other three have byes."""
        pairings, past = field.round(round), _past_besides(field, round)
        own = next(pairing for pairing in pairings if entrant in pairing.seated)
        others = [pairing for pairing in pairings if pairing is not own]
        if own.is_bye:
            return others
        staying = [
            each.number for each in field.active if each.number in own.seated and each.number != entrant
        ]
        if len(staying) < 3 or not (resting := repair.byes(field, others)):
            slots = enumerate(staying, max(pairing.slot for pairing in pairings) + 1)
            return [*others, *(bye(round, slot, number) for slot, number in slots)]
        # The sides stay as they are, unless that repeats a partner.
        ways = (
            table for each in resting for table in _ways_to_sit(own.exchanged({entrant: each.first}).seated)
        )
        sides = min(ways, key=lambda table: past.cost([table])[0])
        match = Pairing.of(round, own.slot, own.table, sides)
        return [match, *(pairing for pairing in others if pairing.first not in match.seated)]

    def had_byes(self, round: int, tables: Sequence[int], left_out: int) -> bool:
        return left_out < 4 and all(tables)


class _Past:
    """How often any two were partners or opponents, and how often each had a bye."""

    def __init__(self, history: Iterable[Pairing]) -> None:
        self.partners: dict[int, Counter[int]] = defaultdict(Counter)
        self.opponents: dict[int, Counter[int]] = defaultdict(Counter)
        self.byes = Counter[int]()
        for pairing in history:
            if pairing.is_bye:
                self.byes.update(pairing.seated)
                continue
            first, second = pairing.sides
            _count(self.partners, [*combinations(first, 2), *combinations(second, 2)])
            _count(self.opponents, product(first, second))

    def meetings(self, these: Duo, those: Duo) -> int:
        return sum(self.opponents[one].get(other, 0) for one in these for other in those)

    def cost(self, tables: Sequence[Table]) -> tuple[int, int]:
        """Partners again, and then opponents again."""
        partners = sum(self.partners[one].get(other, 0) for table in tables for one, other in table)
        return partners, sum(self.meetings(*table) for table in tables)


def _count(times: dict[int, Counter[int]], duos: Iterable[Duo]) -> None:
    for one, other in duos:
        times[one][other] += 1
        times[other][one] += 1


def _past_besides(field: Field, round: int) -> _Past:
    return _Past(pairing for pairing in field.history if pairing.round != round)


def _choices(field: Field, past: _Past, rng: Random) -> Iterator[list[Duo]]:
    """Partners for the next round. The plan may be left only where any round can be followed by the rest."""
    players = len(field.active)
    if players < 4:
        return
    if planned := partner_plan.following(field):
        yield planned
        if 2 * (field.stage.rounds + players % 4) > players:
            return
    for _ in range(max(1, PLAYERS_TRIED // players // max(1, field.stage.rounds // 8))):
        yield _by_lot(field, past, rng)


def _by_lot(field: Field, past: _Past, rng: Random) -> list[Duo]:
    """Those with the fewest byes sit out, and the others are paired as the lot pairs opponents."""
    entrants = field.active
    rng.shuffle(entrants)
    entrants.sort(key=lambda entrant: past.byes[entrant.number])
    playing = entrants[len(entrants) % 4 :]
    duos = (side for pairing in field.history for side in pairing.sides if len(side) == 2)
    pool = Pool(playing, (Pairing(0, 0, 0, one, other) for one, other in duos))
    matching = by_lot(pool, field.stage.rounds - field.rounds_drawn, rng)
    return [(playing[one].number, playing[other].number) for one, other in matching]


def _against_new_opponents(duos: Sequence[Duo], past: _Past, rng: Random) -> list[Table]:
    def cost(one: int, other: int) -> int:
        return past.meetings(duos[one], duos[other])

    size = len(duos)
    matching = any_that_fits(size, lambda one, other: not cost(one, other), rng) or cheapest(
        range(size), lambda one, other: True, cost, rng, reach=size
    )
    return [(duos[one], duos[other]) for one, other in matching or ()]


def _ways_to_sit(four: Sequence[int]) -> list[Table]:
    a, b, c, d = four
    return [((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))]


def _seated(field: Field, tables: Sequence[Table]) -> Draw:
    """As the next round. Whoever is at none of the tables has a bye."""
    past, team_of = _Past(field.history), {entrant.number: entrant.team for entrant in field.active}
    duos = [duo for table in tables for duo in table]
    resting = sorted(team_of.keys() - {number for duo in duos for number in duo})
    concerned = {
        "partner-again": [number for duo in duos if past.partners[duo[0]][duo[1]] for number in duo],
        "second-bye": [number for number in resting if past.byes[number]],
    }
    notices = tuple(
        Problem(code, teams=tuple(sorted(team_of[number] for number in numbers)))
        for code, numbers in concerned.items()
        if numbers
    )
    seated = seat_sides(field, field.rounds_drawn + 1, [*tables, *([[number]] for number in resting)])
    return seated._replace(notices=notices + seated.notices)
