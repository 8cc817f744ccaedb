"""A round with its results. States share it until it changes, so a change costs the same in any round."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from watten_turnier.core.formats.base import Pairing

from .values import MatchInfo, RoundInfo


class Play:
    def __init__(self, round_: RoundInfo, matches: Iterable[MatchInfo]) -> None:
        self.round = round_
        self.matches = {match.id: match for match in matches}  # by table, byes last

    def with_matches(self, changed: Mapping[int, MatchInfo]) -> "Play":
        return Play(self.round, (changed.get(pk, match) for pk, match in self.matches.items()))

    @cached_property
    def unsettled(self) -> list[MatchInfo]:
        return [match for match in self.matches.values() if not match.is_final]

    @cached_property
    def is_in(self) -> bool:
        return self.round.published and not any(match.is_out for match in self.unsettled)

    @cached_property
    def begun(self) -> frozenset[tuple[int, int]]:
        """The keys of the pairings with any result at all."""
        return frozenset(match.seating.key for match in self.matches.values() if match.has_result)

    @cached_property
    def pairings(self) -> list[Pairing]:
        """A format that draws ahead is shown no results, so that its draws cannot depend on them."""
        with_result = not self.round.stage.format.can_draw_ahead
        return sorted(match.as_pairing(with_result=with_result) for match in self.matches.values())

    @cached_property
    def at_table(self) -> dict[int, MatchInfo]:
        """The first, where matches follow each other at a table."""
        return {match.table: match for match in reversed(self.matches.values())}
