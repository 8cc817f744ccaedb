"""Team lists as people keep them: what is certain is read, the rest is asked, and nothing goes unseen."""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.amounts import read_amount
from watten_turnier.core.problems import Refused, refuse_if_any
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.tournaments.state import State
from watten_turnier.wording import in_row

from . import again, asides, layout, payments, people, repeats
from . import grid as grids
from .cells import about, column_name
from .doubts import Entry
from .grid import Grid, Row, Sheet
from .headings import NAMES, PLAYERS, Role, meaning, weight
from .roles import guess
from .team_rows import RowReader

GUESSING_ROWS = 200
SEARCHED_SHEETS = 30
MOST_ROWS = 3 * limits.TEAMS  # a row for each player, and as many that are spare
_PLACE = ("Platz", "Place")
_ONCE = (Role.NUMBER, Role.PAIR, Role.TEAM_NAME, Role.TICKETS, Role.STAND_IN, *sorted(PLAYERS))


@dataclass(slots=True)
class Decisions:
    """What the person has said in the grid."""

    sheet: int | None = None
    roles: list[Role] = field(default_factory=list)
    left_out: dict[int, bool] = field(default_factory=dict)  # by row
    answers: dict[str, str] = field(default_factory=dict)


class Column(NamedTuple):
    name: str
    role: Role
    is_filled: bool

    @property
    def is_unused(self) -> bool:
        return self.is_filled and self.role is Role.IGNORE


@dataclass(frozen=True, slots=True)
class TeamList:
    sheet: int
    columns: list[Column]
    whole: Entry  # for the doubts about no row in particular
    entries: list[Entry]  # one for each filled row
    heading_lines: set[int]

    @property
    def teams(self) -> list[TeamRow]:
        return [entry.team for entry in self.entries if entry.team]

    @property
    def problems(self) -> list[str]:
        """With any of these, nothing may be stored."""
        entries = (self.whole, *self.entries)
        return [in_row(entry.row.line, doubt.sentence) for entry in entries for doubt in entry.open_doubts]


class _Candidate(NamedTuple):
    at: int
    sheet: Sheet
    found: layout.Arrangement
    columns: list[list[str]]
    roles: list[Role]
    is_sure: bool

    @property
    def rank(self) -> tuple[bool, bool, bool, int]:
        """A list of players comes before standings, and those before a sheet of notes."""
        has_names = bool(NAMES.intersection(self.roles)) and bool(self.found.body)
        headed = any(self.found.headings)
        kinds = len({*self.roles} - {Role.IGNORE})
        has_players = bool(PLAYERS.intersection(self.roles)) and self.found.headings[0] not in _PLACE
        return has_names, headed, has_players, 0 if headed else kinds


def from_file(data: bytes, state: State | None = None) -> TeamList:
    """For the command, which has nobody to ask."""
    found = read(grids.read(data), Decisions(), state)
    refuse_if_any(found.problems)
    return found


def read(
    grid: Grid, decided: Decisions, state: State | None = None, *, may_overwrite: bool = True
) -> TeamList:
    whole = Entry(Row(0, ()), decided.answers)
    best = _choose_sheet(grid, decided, whole)
    headings, body = best.found.headings, best.found.body
    if len(best.sheet.rows) > MOST_ROWS:
        raise Refused(_too_many())
    roles = [*(decided.roles or best.roles), *[Role.IGNORE] * len(headings)][: len(headings)]
    columns = [
        Column(column_name(heading, at), role, any(row.at(at) for row in body))
        for at, (heading, role) in enumerate(zip(headings, roles, strict=True))
    ]
    if roles == best.roles:
        _ask_about_guess(whole, best, columns)
    entries = _entries(best, decided)
    listed = [entry for entry in entries if not entry.left_out]
    if listed and _are_usable(whole, roles):
        reader = RowReader(roles, any(headings), body, is_single=bool(state and state.team_size == 1))
        asides.read_teams(listed, reader)
        if state and state.team_size > 1 and Role.TEAM_NAME not in roles:
            repeats.ask_about_lone_names(whole, listed)
        repeats.check(listed, headings)
        if state:
            again.compare(listed, state, may_overwrite=may_overwrite)
            people.ask(listed, state)
    found = TeamList(best.at, columns, whole, entries, {row.line for row in best.found.heading_rows})
    if len(found.teams) > limits.TEAMS:
        whole.ask(_too_many())
    # Headings and nothing else are our own export of an empty field.
    elif len(entries) > len(found.heading_lines) and not found.teams and not found.problems:
        whole.ask(_("There is no team in the list."))
    return found


def _too_many() -> str:
    return _("The list has more than %(most)s teams.") % {"most": limits.TEAMS}


def _choose_sheet(grid: Grid, decided: Decisions, whole: Entry) -> _Candidate:
    candidates = [_candidate(at, sheet) for at, sheet in enumerate(grid.sheets[:SEARCHED_SHEETS])]
    if decided.sheet in range(len(candidates)):
        return candidates[decided.sheet or 0]
    best, *others = sorted(candidates, key=lambda candidate: candidate.rank, reverse=True)
    alike = [one for one in others if one.rank == best.rank and one.found.body != best.found.body]
    if not (alike and best.rank[0]):
        return best
    sentence = _("The sheets “%(value)s” and “%(other)s” both hold a list. Which one is meant?")
    choices = {str(one.at): one.sheet.name for one in (best, *alike)}
    answer = whole.ask(about(sentence, best.sheet.name, other=alike[0].sheet.name), choices)
    return candidates[int(answer)] if answer else best


def _candidate(at: int, sheet: Sheet) -> _Candidate:
    found = layout.find(sheet, weight)
    rows = [row for row in found.body[:GUESSING_ROWS] if not layout.is_closing(row)]
    # A cell alone in its row is no sample of a column, if there are real ones.
    wide = [row for row in rows if len(row.filled) > 1]
    rows = wide if len(wide) * 2 >= len(rows) and not any(found.headings) else rows
    columns = [[text for row in rows if (text := row.at(index))] for index in range(len(found.headings))]
    return _Candidate(at, sheet, found, columns, *guess(found.headings, columns))


def _ask_about_guess(whole: Entry, best: _Candidate, columns: list[Column]) -> None:
    right = {"right": _("The columns are set correctly")}
    if not best.is_sure:
        sentence = _(
            "It is not clear which columns hold the players: “%(columns)s”? Set the columns in the preview, "
            "or head them “Spieler 1” and “Spieler 2”."
        )
        whole.ask(sentence % {"columns": ", ".join(c.name for c in columns if c.role in NAMES)}, right)
    for column, texts in zip(columns, best.columns, strict=True):
        if column.role is Role.PAID and texts and _may_be_the_price(column.name, texts, best.columns):
            sentence = _(
                "Does “%(value)s” hold what has been paid? If so, head it “Bezahlt”. If not, do not use it."
            )
            whole.ask(about(sentence, column.name), right)


def _may_be_the_price(heading: str, texts: list[str], columns: list[list[str]]) -> bool:
    """Under "Startgeld" may stand what is due, or in a form that people know of the fee."""
    found = meaning(heading)
    if not found or payments.is_mentioned(heading):
        return False
    return not found.is_plain or (len(texts) == max(map(len, columns)) and all(map(read_amount, texts)))


def _entries(best: _Candidate, decided: Decisions) -> list[Entry]:
    body = {row.line for row in best.found.body}
    entries = []
    for row in best.sheet.rows:
        ticked = decided.left_out.get(row.line)
        entries.append(entry := Entry(row, decided.answers, is_wanted=ticked is False))
        if ticked:
            entry.leave_out(_("Left out."))
        elif entry.is_wanted:
            continue
        elif row in best.found.heading_rows:
            entry.leave_out(_("Headings"))
        elif row.is_hidden:
            entry.leave_out(_("Hidden in the spreadsheet."))
        elif row.line not in body:
            entry.leave_out(_("Not read as a team."))
    return entries


def _are_usable(whole: Entry, roles: list[Role]) -> bool:
    faults = []
    if not NAMES.intersection(roles):
        faults.append(_("No column holds names. Choose one in the preview, or head it “Spieler 1”."))
    if Role.PAIR in roles and PLAYERS.intersection(roles):
        faults.append(_("Choose either one column for both players or columns for each player."))
    for role in _ONCE:
        if len(columns := [str(index) for index, given in enumerate(roles, 1) if given is role]) > 1:
            sentence = _("The columns %(columns)s all stand for “%(role)s”. Only one may.")
            faults.append(sentence % {"columns": ", ".join(columns), "role": role.label})
    for fault in faults:
        whole.ask(fault)
    return not faults
