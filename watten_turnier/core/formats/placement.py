"""First plays second, third plays fourth, and so on, once. The winner takes the better place."""

from collections.abc import Sequence
from random import Random

from ..ranking import Criterion, Tally
from .base import Draw, Field, Pairing, Title
from .elimination import Elimination, by_reach
from .tables import as_pairs, seat


class Placement(Elimination):
    why_nothing_follows = "only-as-last-stage"
    needs_stage_before = True

    def matches_by_round(self, field: Field) -> list[int]:
        return [len(field.entrants) // 2]

    def draw(self, field: Field, rng: Random) -> Draw:
        entrants = field.active
        rng.shuffle(entrants)  # among those who share a seed
        order = [entrant.number for entrant in sorted(entrants, key=lambda entrant: entrant.seed)]
        return seat(field, 1, as_pairs(order[at : at + 2] for at in range(0, len(order), 2)))

    def rounds(self, field: Field) -> int:
        return 1

    def round_title(self, round: int, opening_matches: int) -> Title:
        return Title("placement")

    def match_title(self, round: int, slot: int, opening_matches: int) -> Title:
        return Title("for-place", 2 * slot + 1)

    def criteria(
        self, field: Field, tallies: Sequence[Tally], given: Sequence[Criterion]
    ) -> Sequence[Criterion]:
        """The seeds tell which match is for which place, in whatever order a file has listed them."""
        seed_of = {entrant.number: entrant.seed for entrant in field.entrants}

        def height(pairing: Pairing) -> tuple[bool, list[int], int]:
            return pairing.is_bye, sorted(seed_of[number] for number in pairing.seated), pairing.slot

        steps = {
            number: 2 * step + int(number == pairing.winner)
            for step, pairing in enumerate(sorted(field.history, key=height, reverse=True), 1)
            for number in pairing.seated
        }
        reached, *others = by_reach(field, steps, given)
        return [reached._replace(code="placement"), *others]
