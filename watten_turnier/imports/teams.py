"""Team lists as people keep them."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from watten_turnier.core.problems import refuse_if_any
from watten_turnier.tournaments.rows import TeamRow

from . import grid as grids
from . import layout
from .cells import Faults
from .grid import Grid, Row, Sheet
from .roles import NAMES, PLAYERS, Role, guess, meaning
from .team_rows import TeamReader

__all__ = ["Role", "TeamList", "from_file", "read"]

SAMPLE_ROWS = 5
GUESSING_ROWS = 200
SEARCHED_SHEETS = 30
_ONCE = (Role.NUMBER, Role.PAIR, Role.TEAM_NAME, Role.PAID, Role.TICKETS, Role.STAND_IN, *sorted(PLAYERS))


@dataclass(frozen=True, slots=True)
class TeamList:
    roles: list[Role]
    headings: list[str]  # one for each column, empty where the list has none
    sample: list[tuple[str, ...]]  # the first rows, as wide as the headings
    teams: list[TeamRow]
    problems: list[str]  # with any of these, nothing may be stored
    skipped: list[Row]  # taken for titles, totals and remarks

    @property
    def alone(self) -> list[TeamRow]:
        """Teams of one in a list of pairs: allowed, but worth a second look."""
        alone = [team for team in self.teams if len(team.players) == 1 and not team.stand_in]
        return alone if 2 * len(alone) <= len(self.teams) else []


@dataclass(frozen=True, slots=True)
class _Candidate:
    name: str
    found: layout.Arrangement
    roles: list[Role]
    sure: bool

    @property
    def rank(self) -> tuple[bool, bool, bool, int]:
        """A list of players comes before standings, and those before a sheet of notes."""
        has_names = bool(NAMES.intersection(self.roles)) and bool(self.found.body)
        headed = any(self.found.headings)
        kinds = len({*self.roles} - {Role.IGNORE})
        return has_names, headed, bool(PLAYERS.intersection(self.roles)), 0 if headed else kinds


def from_file(data: bytes) -> TeamList:
    found = read(grids.read(data))
    refuse_if_any(found.problems)
    return found


def read(grid: Grid, roles: Sequence[Role] | None = None) -> TeamList:
    """Roles that are given settle every doubt about the sheet and its columns."""
    candidates = [_candidate(sheet) for sheet in grid.sheets[:SEARCHED_SHEETS]]
    best, *others = sorted(candidates, key=lambda candidate: candidate.rank, reverse=True)
    headings, body = best.found.headings, best.found.body
    faults = Faults()
    if roles is None:
        roles = best.roles
        _note_doubts(best, others, faults)
    roles = [*map(Role, roles), *[Role.IGNORE] * len(headings)][: len(headings)]
    reader = TeamReader(roles, faults, headed=any(headings))
    teams = reader.teams(body) if _usable(roles, faults) else []
    # Headings and nothing else are our own export of an empty field.
    if (body or best.found.skipped) and not teams and not faults.count:
        faults.add(_("There is no team in the list."))
    lines = {row.line for row in reader.skipped}
    shown = [row for row in body if row.line not in lines][:SAMPLE_ROWS]
    sample = [tuple(map(row.at, range(len(headings)))) for row in shown]
    return TeamList(roles, headings, sample, teams, faults.sentences(), best.found.skipped + reader.skipped)


def _candidate(sheet: Sheet) -> _Candidate:
    found = layout.find(sheet, meaning)
    if len(known := list(filter(None, found.headings))) == 1 and not _heads_teams(known[0]):
        found = layout.find(sheet, _heads_teams)  # "Startgeld 20 Euro" is a remark
    rows = [row for row in found.body[:GUESSING_ROWS] if not layout.is_aside(layout.filled(row))]
    columns = [[text for row in rows if (text := row.at(index))] for index in range(len(found.headings))]
    return _Candidate(sheet.name, found, *guess(found.headings, columns))


def _heads_teams(text: str) -> bool:
    role, _side = meaning(text) or (None, None)
    return role in NAMES or role is Role.NUMBER


def _note_doubts(best: _Candidate, others: list[_Candidate], faults: Faults) -> None:
    for other in others:
        if other.rank == best.rank and best.rank[0] and other.found.body != best.found.body:
            sentence = _(
                "The sheets “%(first)s” and “%(second)s” both hold a list. If “%(first)s” is the right one, "
                "confirm its columns in the preview; otherwise delete it."
            )
            faults.add(sentence % {"first": best.name, "second": other.name})
    if not best.sure:
        faults.add(
            _(
                "It is not clear which columns hold the players. Confirm the columns in the preview, or "
                "head them “Spieler 1” and “Spieler 2”."
            )
        )


def _usable(roles: list[Role], faults: Faults) -> bool:
    before = faults.count
    if not NAMES.intersection(roles):
        faults.add(_("No column holds names. Choose one in the preview, or head it “Spieler 1”."))
    if Role.PAIR in roles and PLAYERS.intersection(roles):
        faults.add(_("Choose either one column for both players or columns for each player."))
    for role in _ONCE:
        if len(columns := [str(index) for index, given in enumerate(roles, 1) if given is role]) > 1:
            sentence = _("The columns %(columns)s all stand for “%(role)s”. Only one may.")
            faults.add(sentence % {"columns": ", ".join(columns), "role": role.label})
    return faults.count == before
