"""The start numbers behind the names in a results file."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from watten_turnier.core.names import name_key
from watten_turnier.tournaments.state import TeamInfo

from . import cells, names, typed


class Roster:
    def __init__(self, teams: Iterable[TeamInfo]) -> None:
        self._teams = teams

    def numbers(self, text: str) -> list[int]:
        """Of every team that is written exactly so: by both players, by one, or by its own name."""
        if (number := cells.number(text)) is not None:
            return [number]
        if found := self._by_names.get(_key([text])) or self._by_names.get(_key(names.split(text))):
            return found
        number, _sign, rest = typed.unmarked(text)  # "7 Ada / Bert", where both must agree
        return [number] if number and number in self._by_names.get(_key(names.split(rest)), ()) else []

    @cached_property
    def _by_names(self) -> dict[tuple[str, ...], list[int]]:
        index = defaultdict(list)
        for team in self._teams:
            alone = [_key([name]) for name in (team.label, team.name, *team.players) if name]
            for key in {_key(team.players), *alone} - {()}:
                index[key].append(team.number)
        return index


def _key(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(map(name_key, texts)))
