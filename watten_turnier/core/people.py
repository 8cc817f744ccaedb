"""Which of the people that an organiser knows is meant by a name."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field

from .names import name_key


@dataclass(slots=True, eq=False)
class Known:
    """A person. `id` is 0 until they are stored."""

    id: int
    name: str
    club: str
    partners: list[str] = field(default_factory=list)


class Register:
    def __init__(self) -> None:
        self.by_name: defaultdict[str, list[Known]] = defaultdict(list)

    def note(self, person: Known, written: str, partners: Iterable[str] = ()) -> None:
        """They have played under that name, and are found by it from now on."""
        person.partners += partners
        for name in {person.name, written}:
            if person not in (namesakes := self.by_name[name_key(name)]):
                namesakes.append(person)

    def among(self, ids: Container[int | None]) -> set[Known]:
        return {person for namesakes in self.by_name.values() for person in namesakes if person.id in ids}

    def matching(
        self, name: str, *, club: str = "", partners: Sequence[str] = (), taken: Container[Known] = ()
    ) -> list[Known]:
        """One, if it is certain who is meant. A former partner or the club tells namesakes apart."""
        found = [person for person in self.by_name.get(name_key(name), ()) if person not in taken]
        clues: list[Callable[[Known], bool]] = [
            lambda person: not set(map(name_key, partners)).isdisjoint(map(name_key, person.partners)),
            lambda person: bool(club) and name_key(person.club) == name_key(club),
        ]
        for fits in clues:
            if len(found) > 1:
                found = list(filter(fits, found)) or found
        # Father and son at one table: both are meant, so it does not matter who is named first.
        is_pair_of_namesakes = len(found) == 2 and name_key(name) in map(name_key, partners)
        return found[:1] if is_pair_of_namesakes else found

    def enter(self, name: str, club: str, partners: Sequence[str], taken: set[Known]) -> Known:
        """Who is meant, or in doubt somebody new: merging two is easy, and nobody gets another's places."""
        found = self.matching(name, club=club, partners=partners, taken=taken)
        person = found[0] if len(found) == 1 else Known(0, name, club)
        self.note(person, name, partners)
        taken.add(person)
        return person


def partners_in(names: Sequence[str], at: int) -> list[str]:
    return [*names[:at], *names[at + 1 :]]
