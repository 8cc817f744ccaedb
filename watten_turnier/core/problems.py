"""How the program says no."""

from collections.abc import Sequence
from typing import Any


class Problem:
    """An objection or a notice as a code with parameters. Its sentence is made outside the core."""

    def __init__(self, code: str, **params: Any) -> None:
        self.code = code
        self.field: tuple[str | int, ...] = params.pop("field", ())  # the path to the value at fault
        self.params = params

    def at(self, **where: Any) -> "Problem":
        """The same, in some `game` of a match or `line` of a file."""
        return Problem(self.code, field=self.field, **self.params, **where)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Problem) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Problem({self.code!r}, **{self.params!r})"


class Refused(Exception):
    """Carries every reason at once. Only the floors above the wording may give a finished sentence."""

    def __init__(self, *reasons: Problem | str) -> None:
        super().__init__(*reasons)
        self.reasons = reasons

    @property
    def problems(self) -> list[Problem]:
        return [reason for reason in self.reasons if isinstance(reason, Problem)]

    @property
    def codes(self) -> list[str]:
        return [problem.code for problem in self.problems]


def refuse_if_any(reasons: Sequence[Problem | str]) -> None:
    if reasons:
        raise Refused(*reasons)
