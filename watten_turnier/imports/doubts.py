"""What a list leaves open. The grid shows these as questions; the command refuses while one is unanswered."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import blake2b

from django.utils.translation import gettext as _

from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.tournaments.state import TeamInfo

from .grid import Row

_PARTICULARS = re.compile(r"[“„].*[”“]|\d+")


@dataclass(frozen=True, slots=True)
class Doubt:
    key: str  # of its row and wording, so that editing the cell asks anew
    kind: str  # shared by all with the same words and choices, which can be answered at once
    sentence: str
    choices: Mapping[str, str]  # without any, the cell has to be mended or the row left out
    cell: str  # what the cell in doubt says, or a part of that
    answer: str


@dataclass(slots=True)
class Entry:
    """A row of the list, and what becomes of it. The list as a whole is asked about as row 0."""

    row: Row
    answers: Mapping[str, str]
    is_wanted: bool = False  # the person took off the tick that left it out
    team: TeamRow | None = None
    left_out: str = ""  # why
    notes: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    known: TeamInfo | None = None  # the team that it is already
    changes: list[str] = field(default_factory=list)  # to that team

    @property
    def open_doubts(self) -> list[Doubt]:
        return [doubt for doubt in self.doubts if not doubt.answer]

    def ask(
        self,
        sentence: str,
        choices: Mapping[str, str] | None = None,
        *,
        cell: str = "",
        default: str = "",
    ) -> str:
        """The key of the choice that was made, or "". With a default it is an offer, and holds up nothing."""
        choices = choices or {}
        key, kind = digest(self.row.line, sentence), digest(_PARTICULARS.sub("", sentence), choices)
        given = self.answers.get(key) or default or self.answers.get(kind, "")
        self.doubts.append(Doubt(key, kind, sentence, choices, cell, given if given in choices else default))
        return self.doubts[-1].answer

    def confirm(self, sentence: str, *, cell: str = "", default: str = "") -> bool:
        """Asks whether the row is a team at all."""
        choices = {"take": _("Take it as a team"), "leave": _("Leave the row out")}
        if self.is_wanted:
            return True
        if (answer := self.ask(sentence, choices, cell=cell, default=default)) == "leave":
            self.leave_out(_("Left out."))
        return answer == "take"

    def leave_out(self, reason: str) -> None:
        self.team, self.left_out = None, reason
        self.doubts = [doubt for doubt in self.doubts if doubt.answer]


def digest(*values: object) -> str:
    return blake2b(repr(values).encode(), digest_size=8).hexdigest()
