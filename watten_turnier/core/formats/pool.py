"""Entrants to be paired freely, and who of them has met whom."""

from collections.abc import Iterable, Sequence
from random import Random

from ..problems import Problem
from .base import Entrant, Pair, Pairing
from .lookahead import rounds_to_plan
from .matching import Matching, cheapest


class Pool:
    """Entrants go by their index. In an odd field one more index stands for the bye."""

    def __init__(self, entrants: Sequence[Entrant], history: Iterable[Pairing]) -> None:
        self.entrants = entrants
        self.size = len(entrants) + len(entrants) % 2
        self.clubs = [entrant.club for entrant in entrants] + [""] * (len(entrants) % 2)
        self.met: list[dict[int, int]] = [{} for _ in range(self.size)]
        index: dict[int | None, int] = {entrant.number: at for at, entrant in enumerate(entrants)}
        if self.size > len(entrants):
            index[None] = len(entrants)
        for pairing in history:
            one, other = index.get(pairing.first), index.get(pairing.second)
            if one is not None and other is not None:
                self.met[one][other] = self.met[other][one] = self.met[one].get(other, 0) + 1
        self.before = self.met
        # Once all have met all, they start afresh, so that nobody meets a third time before a second.
        while self.size and all(len(met) == self.size - 1 for met in self.met):
            self.met = [{other: times - 1 for other, times in met.items() if times > 1} for met in self.met]

    @property
    def most_met(self) -> int:
        return max(map(len, self.met))

    def rounds_to_plan(self, rounds_left: int) -> int:
        return rounds_to_plan(self.size, self.size - 1 - self.most_met, rounds_left)

    def are_new(self, one: int, other: int) -> bool:
        return other not in self.met[one]

    def share_club(self, one: int, other: int) -> bool:
        return self.clubs[one] == self.clubs[other] != ""

    def fewest_rematches(self, rng: Random) -> Matching:
        def cost(one: int, other: int) -> int:
            return self.met[one].get(other, 0) ** 2 * self.size + self.share_club(one, other)

        return cheapest(range(self.size), lambda one, other: True, cost, rng, reach=self.size) or []

    def pairs(self, matching: Matching) -> list[Pair]:
        """In the matching's order, with the bye last."""
        numbers = [entrant.number for entrant in self.entrants]
        pairs: list[Pair] = [
            (numbers[one], numbers[other] if other < len(numbers) else None)
            for one, other in map(sorted, matching)
        ]
        return sorted(pairs, key=lambda pair: pair[1] is None)

    def notices(self, matching: Matching) -> tuple[Problem, ...]:
        """One notice for each kind of wish that had to give way."""
        concerned: dict[str, list[int]] = {}
        for pair in matching:
            is_bye = max(pair) == len(self.entrants)
            if pair[1] in self.before[pair[0]]:
                code = "second-bye" if is_bye else "rematch"
            elif self.share_club(*pair):
                code = "clubs-not-apart"
            else:
                continue
            teams = [self.entrants[at].team for at in pair if at < len(self.entrants)]
            concerned.setdefault(code, []).extend(teams)
        return tuple(Problem(code, teams=tuple(sorted(teams))) for code, teams in concerned.items())
