"""Who is in which group, where that is not stored: for a late team, and for pairings from a file."""

from collections import Counter, defaultdict
from math import ceil

from .base import Field


def sizes(teams: int, largest: int) -> list[int]:
    """As few groups as that size allows, none of them a team alone."""
    count = max(1, min(ceil(teams / largest), teams // 2))
    return [len(range(group, teams, count)) for group in range(count)]


def membership(field: Field) -> dict[int, int]:
    """Entrant to group. One without a stored group is with its opponents, or else where there is room."""
    stored = {entrant.number: entrant.group for entrant in field.entrants if entrant.group}
    if len(stored) == len(field.entrants):
        return stored
    return _Grouping(field, stored).completed()


class _Grouping:
    def __init__(self, field: Field, stored: dict[int, int]) -> None:
        self.group_of = stored
        self.active = [entrant.number for entrant in field.active]
        self.members = Counter(stored[number] for number in self.active if number in stored)
        # Everybody with whom an entrant has shared a table, itself included.
        self.company: dict[int, set[int]] = defaultdict(set)
        for pairing in sorted(field.history):
            for number in pairing.seated:
                self.company[number].update(pairing.seated)
        # With no group stored, they are to have the sizes that a draw would have given them.
        teams = len(self.company) or len(self.active)
        self.planned = {} if stored else dict(enumerate(sizes(teams, field.stage.group_size), 1))

    def completed(self) -> dict[int, int]:
        for number in [*self.company, *self.active]:
            if number not in self.group_of:
                linked = self._linked_with(number)
                group = self._group_for(linked)
                for newcomer in sorted(linked.difference(self.group_of)):
                    self.group_of[newcomer] = group
                    self.members[group] += 1
        return self.group_of

    def _linked_with(self, number: int) -> set[int]:
        """Its opponents, their opponents, and so on: all of these must be in one group."""
        linked, newest = {number}, {number}
        while newest:
            newest = {other for member in newest for other in self.company.get(member, ())} - linked
            linked |= newest
        return linked

    def _group_for(self, linked: set[int]) -> int:
        if known := [self.group_of[number] for number in linked if number in self.group_of]:
            return min(known)
        if self.planned and self._are_a_whole_group(linked):
            return max(self.members, default=0) + 1
        for group, size in self.planned.items():
            if self.members[group] + len(linked) <= size:
                return group
        return min(self.planned or self.members or [1], key=self._odd_and_small_first)

    def _are_a_whole_group(self, linked: set[int]) -> bool:
        return len(linked) > 2 and all(self.company[number] == linked for number in linked)

    def _odd_and_small_first(self, group: int) -> tuple[bool, int, int]:
        """An odd group has a bye, whose empty seat a newcomer can take."""
        is_even = self.members[group] % 2 == 0
        return is_even, self.members[group], group
