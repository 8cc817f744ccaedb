"""How the program says no."""

from collections.abc import Sequence
from typing import Any


class Problem:
    """An objection or a notice as a code with parameters. Its sentence is made outside the core."""

    def __init__(self, code: str, **params: Any) -> None:
        self.code = code
        self.params = params

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Problem) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Problem({self.code!r}, **{self.params!r})"


class Refused(Exception):
    """Carries every reason at once: problems from the core, finished sentences from elsewhere."""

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
