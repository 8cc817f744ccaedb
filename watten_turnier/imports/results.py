"""Results and pairings files: a row for each game, gathered into matches."""

import re
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.games import Game, Kind, turned
from watten_turnier.core.problems import Refused, refuse_if_any
from watten_turnier.tournaments.rows import MatchRow
from watten_turnier.tournaments.state import State
from watten_turnier.wording.columns import read_group

from . import cells, grid, layout, result_columns
from .cells import Faults
from .grid import Row
from .result_columns import Columns, Heading
from .result_games import KIND_OF, GameReader
from .roster import Roster

_TEAMS = (Heading.FIRST, Heading.SECOND)
_PARTNERS = re.compile(r"([1-9][0-9]{0,4}) ?\+ ?([1-9][0-9]{0,4})")


@dataclass(slots=True)
class _Match:
    head: MatchRow
    games: dict[int, tuple[Game, Row]] = field(default_factory=dict)
    lines: dict[int, int] = field(default_factory=dict)  # by game, played or not; 0 is the bare pairing


def from_file(data: bytes, state: State | None = None) -> list[MatchRow]:
    """With a `state`, the file may call its teams and its own penalty by their names."""
    columns = result_columns.find(grid.read(data))
    if state and columns.body and not state.teams:
        raise Refused(_("This tournament has no teams yet. Enter or import them first."))
    faults = Faults()
    reader = _MatchReader(columns, faults, state)
    for row in columns.body:
        reader.take(row)
        if len(faults) > limits.SHOWN_FAULTS:
            break
    # A row that could not be read would show as a gap too.
    matches = [] if faults else [_finished(match, faults) for match in reader.matches.values()]
    if columns.body and not matches and not faults:
        faults.add(_("There is no match in the list."))
    refuse_if_any(faults.sentences)
    return matches


def summary(rows: list[MatchRow]) -> str:
    counts = {"matches": len(rows), "games": sum(len(row.games) for row in rows)}
    return _("Matches read: %(matches)s. Games read: %(games)s.") % counts


class _MatchReader(GameReader):
    def __init__(self, columns: Columns, faults: Faults, state: State | None) -> None:
        super().__init__(columns, faults, state.rules.penalties.own_name if state else "")
        self.roster = Roster(state.teams.values() if state else ())
        self.matches: dict[object, _Match] = {}
        self.above: tuple[MatchRow, str] | None = None
        rounds = [text for row in columns.body if (text := columns.text(row, Heading.ROUND))]
        self.rounds_written_once = len(rounds) == len(set(rounds))

    def take(self, row: Row) -> None:
        if self._is_aside(row):
            return
        before = len(self.faults)
        kind = self.kind(row)
        games = self.games(row, kind)
        if any(self.columns.text(row, team) for team in _TEAMS):
            head = self._head(row, kind, scored=bool(games))
            self.above = (head, self.columns.text(row, Heading.MATCH)) if head else None
        elif not games:
            return  # a spare row
        elif not self._continues(row):
            self.faults.in_row(row, _("The teams are missing."))
        if row.is_hidden:  # it may be struck out, or only filtered
            self.faults.in_row(row, _("This row is hidden. Show it again if it counts, or else delete it."))
        if self.above and len(self.faults) == before:
            self._add(row, *self.above, games)

    def _is_aside(self, row: Row) -> bool:
        texts = [self.columns.text(row, team) for team in _TEAMS]
        if any(self.roster.numbers(text) or _PARTNERS.fullmatch(text) for text in texts):
            return False
        return len(row.filled) == 1 or layout.is_closing(row) or row.filled[0].endswith(":")

    def _side(self, row: Row, side: Heading) -> tuple[int | None, int | None]:
        """A team, or with changing partners two players."""
        if found := _PARTNERS.fullmatch(self.columns.text(row, side)):
            return int(found[1]), int(found[2])
        return self._team(row, side), None

    def _team(self, row: Row, side: Heading) -> int | None:
        text = self.columns.text(row, side)
        if cells.number(text) is not None or not cells.has_letters(text):
            return self.number(row, side, 1, limits.HIGHEST_NUMBER)
        if len(numbers := self.roster.numbers(text)) == 1:
            return numbers[0]
        several = _("“%(value)s” under “%(column)s” fits the teams %(numbers)s. Write the start number.")
        none = _("“%(value)s” under “%(column)s” is neither a start number nor the names of a team.")
        column, listed = self.columns.heading(side), ", ".join(map(str, numbers))
        self.faults.in_row(row, several if numbers else none, text, column=column, numbers=listed)
        return None

    def _continues(self, row: Row) -> bool:
        """Under merged cells, only the first game of a match names its teams."""
        placed = any(self.columns.text(row, key) for key in (Heading.ROUND, Heading.TABLE))
        return bool(self.above and self.columns.text(row, Heading.GAME)) and not placed

    def _head(self, row: Row, kind: Kind, scored: bool) -> MatchRow | None:
        before, text = len(self.faults), self.columns.text
        round_number = self.number(row, Heading.ROUND, 1, limits.ROUNDS)
        if not text(row, Heading.ROUND):
            if self.rounds_written_once and self.above:
                round_number = self.above[0].round
            else:
                self.faults.in_row(row, _("The round is missing."))
        table = self.number(row, Heading.TABLE, 1, limits.HIGHEST_NUMBER)
        first, first_partner = self._side(row, Heading.FIRST)
        called_bye = KIND_OF.get(text(row, Heading.SECOND).casefold()) is Kind.BYE
        second, second_partner = (None, None) if called_bye else self._side(row, Heading.SECOND)
        may_be_bye = kind is Kind.BYE or not (text(row, Heading.KIND) or (scored and table))
        if not text(row, Heading.FIRST) or not (text(row, Heading.SECOND) or may_be_bye):
            self.faults.in_row(row, _("One of the two teams is missing."))
        elif second and kind is Kind.BYE:
            self.faults.in_row(row, _("A bye has no opponent, but team %(value)s is named."), str(second))
        elif second and first == second:
            self.faults.in_row(row, _("Team %(value)s cannot play against itself."), str(first))
        group = self._group(row)
        if round_number is None or first is None or len(self.faults) > before:
            return None
        names_byes = Heading.KIND in self.columns.index
        table = table if second else None
        head = MatchRow(round_number, table, first, second, (), group, row.line, names_byes=names_byes)
        return replace(head, first_partner=first_partner, second_partner=second_partner)

    def _group(self, row: Row) -> int:
        text = self.columns.text(row, Heading.GROUP)
        group = cells.number(text) or read_group(text.removeprefix("Gruppe ").removeprefix("Group "))
        if group is None or group > limits.TEAMS:
            self.faults.in_row(row, _("“%(value)s” is not a group such as A or B."), text)
        return group or 0

    def _add(self, row: Row, head: MatchRow, meeting: str, games: dict[int | None, Game]) -> None:
        key = (head.round, head.meeting, meeting)
        match = self.matches.setdefault(key, _Match(head))
        known = match.head
        has_other_table = known.table and head.table and known.table != head.table
        if has_other_table or head.group not in (0, known.group):
            sentence = _("The same match has another table or group in row %(other)s.")
            self.faults.in_row(row, sentence, other=known.line)
            return
        if head.table and not known.table:
            match.head = replace(known, table=head.table)
        for given in games or [cells.number(self.columns.text(row, Heading.GAME))]:
            counted = given in games and Heading.GAME not in self.columns.index
            number = given or (len(match.games) + 1 if counted else int(given in games))
            if (line := match.lines.setdefault(number, row.line)) != row.line:
                repeated = _("Game %(value)s of this match is already in row %(other)s.")
                sentence = repeated if number else _("This match is already in row %(other)s.")
                self.faults.in_row(row, sentence, str(number), other=line)
            elif number > limits.GAMES:
                self.faults.in_row(row, _("A match has at most %(value)s games."), str(limits.GAMES))
            elif given in games:
                game = games[given]
                match.games[number] = (game if head.first in known.sides[0] else turned(game), row)


def _finished(match: _Match, faults: Faults) -> MatchRow:
    if match.head.second is None:
        return match.head
    numbers = sorted(match.games)
    for expected, number in enumerate(numbers, 1):
        if number != expected:
            sentence = _("This is game %(value)s, but game %(missing)s of the match is missing.")
            faults.in_row(match.games[number][1], sentence, str(number), missing=expected)
            break
    played = [match.games[number] for number in numbers]
    games, lines = tuple(game for game, _row in played), tuple(row.line for _game, row in played)
    return replace(match.head, games=games, game_lines=lines)
