"""Which of a tournament's teams the rows of a list stand for."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from watten_turnier.core.names import name_key

from ..rows import TeamRow
from ..state import State, TeamInfo


def who(team: TeamRow | TeamInfo) -> tuple[str, ...]:
    """Its names, whatever their order, case and umlauts."""
    known_as = team.known_as if isinstance(team, TeamRow) else ()
    return tuple(sorted(map(name_key, known_as or team.players or (team.name,))))


def recognise(state: State, rows: Sequence[TeamRow]) -> list[TeamInfo | None]:
    """A team is known by its names. Where names repeat, a matching start number goes first."""
    same_number = {
        row.number: at
        for at, row in enumerate(rows)
        if row.number in state.teams and who(row) == who(state.teams[row.number])
    }
    unclaimed = defaultdict(list)
    for team in reversed(state.teams.values()):
        if team.number not in same_number:
            unclaimed[who(team)].append(team)
    found = {at: state.teams[number] for number, at in same_number.items()}
    for at, row in enumerate(rows):
        if at not in found and (namesakes := unclaimed.get(who(row))):
            found[at] = namesakes.pop()
    return [found.get(at) for at in range(len(rows))]


class Lookalikes:
    """The teams that a list does not name, in case it names them otherwise."""

    def __init__(self, state: State, without: Iterable[TeamInfo | None]) -> None:
        claimed = {team.number for team in without if team}
        self._teams = {number: team for number, team in state.teams.items() if number not in claimed}

    def like(self, row: TeamRow) -> TeamInfo | None:
        """With every name a letter off at most, or else with one player of the same number or full name."""
        if not self._teams:
            return None
        names = who(row)
        near = [{n for slip in _slips(name) for n in self._by_slip.get(slip, ())} for name in names]
        shared = {n for name in names if " " in name for n in self._by_slip.get(name, ())}
        same_number = {n for numbers in near for n in numbers & {row.number}}
        for numbers in (set.intersection(*near), same_number, shared):
            if unclaimed := numbers & self._teams.keys():
                return self._teams[row.number if row.number in unclaimed else min(unclaimed)]
        return None

    def claim(self, team: TeamInfo) -> None:
        del self._teams[team.number]

    @cached_property
    def _by_slip(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for number, team in self._teams.items():
            for name in who(team):
                for slip in _slips(name):
                    index[slip].append(number)
        return index


def _slips(name: str) -> set[str]:
    """Two names are a letter apart if they are equal with at most one letter taken out of each."""
    shorter = (name[:at] + name[at + 1 :] for at, letter in enumerate(name) if letter.isalpha())
    return {name, *shorter} if len(name) > 4 else {name}
