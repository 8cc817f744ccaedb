"""Makes a team of a row, once the roles of the columns are settled."""

import re
from collections.abc import Sequence
from functools import cache

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.tournaments.rows import Payment, TeamRow

from . import cells, names, payments, players, typed
from .cells import DASHES, about
from .doubts import Entry
from .grid import Row
from .headings import SIDES, WHOLE, Role
from .typed import Typed

_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NV|NAME\?|(?:REF|BEZUG|VALUE|WERT|DIV/0|NUM|ZAHL|NULL)!)")
_ANONYMOUS = re.compile(r"^anonym(?:ous)?\.?(?:, |$)", re.IGNORECASE)  # a form's word for no address


class RowReader:
    def __init__(
        self, roles: Sequence[Role], is_headed: bool, body: Sequence[Row], *, is_single: bool
    ) -> None:
        self.columns = {role: [i for i, given in enumerate(roles) if given is role] for role in Role}
        self._indexes = cache(lambda *wanted: [i for i, given in enumerate(roles) if given in wanted])
        self.is_headed = is_headed
        self.is_single = is_single  # everybody enters alone
        # Under headings of their own, players are taken exactly as written.
        self.is_typed = Role.PAIR in roles or (not is_headed and set(WHOLE) <= set(roles))
        self.counts_heads = any(self.texts(row, Role.PAID) == ["2"] for row in body)

    def texts(self, row: Row, *roles: Role) -> list[str]:
        return [text for index in self._indexes(*roles) if (text := row.at(index)) and text not in DASHES]

    def written(self, row: Row) -> Typed:
        if self.is_typed:
            line = typed.parse(" / ".join(self.texts(row, Role.PAIR, *WHOLE)))
        else:
            line = Typed(tuple(name for side in SIDES if (name := self._joined(row, " ", *side))))
            if line.players and not self.is_headed and not self.columns[Role.NUMBER]:
                number, sign, first = typed.unmarked(line.players[0])
                line = Typed((first, *line.players[1:]), number, bool(sign))
        name = self._joined(row, " ", Role.TEAM_NAME)
        is_numbered = any(cells.number(text) is not None for text in self.texts(row, Role.NUMBER))
        return line._replace(team_name=name or line.team_name, is_marked=line.is_marked or is_numbered)

    def read(self, entry: Entry, line: Typed, *, is_confirmed: bool = False) -> None:
        """`line` is what is `written` in its row."""
        row = entry.row
        named = [name for name in line.players if not names.is_nobody(name)]
        if not named and names.is_nobody(line.team_name):
            if rest := self.texts(row, Role.CLUB, Role.CONTACT):
                entry.ask(about(_("The names are missing beside “%(value)s”."), rest[0]))
            elif any(cells.has_letters(text) and cells.tick(text) is None for text in row.filled):
                entry.leave_out(_("Not read as a team."))
            return  # a spare line
        tags = re.split("[,;]", self._joined(row, ",", Role.TAGS))
        contact = self._joined(row, ", ", Role.CONTACT)
        team = TeamRow(
            players=tuple(named or [line.team_name]),
            number=self._number(entry, Role.NUMBER, range(1, limits.HIGHEST_NUMBER + 1), line.number),
            name=line.team_name if named and names.split(line.team_name) != named else "",
            club=cells.joined(*self.texts(row, Role.CLUB)).replace("\n", " "),
            contact=_ANONYMOUS.sub("", contact),
            tags=tuple(dict.fromkeys(filter(None, map(str.strip, tags)))),
            payment=self._payment(entry),
            tickets=self._number(entry, Role.TICKETS, range(limits.TEAMS + 1)),
            stand_in=self._is_stand_in(entry),
            line=row.line,
        )
        if named and self.is_typed:
            team = players.from_line(entry, team, line, is_confirmed=is_confirmed)
        elif named:
            team = players.from_columns(entry, team)
        if not entry.left_out:
            entry.team = team = players.alone(entry, team) if self.is_single else team
            _check_texts(entry, team)

    def _joined(self, row: Row, joint: str, *roles: Role) -> str:
        return joint.join(self.texts(row, *roles)).replace("\n", joint)

    def _payment(self, entry: Entry) -> Payment | None:
        texts = [entry.row.at(index) for index in self.columns[Role.PAID]]
        if self.counts_heads and texts in (["1"], ["2"]):
            return Payment(players=int(texts[0]))
        return payments.of_team(entry, texts)

    def _number(
        self, entry: Entry, role: Role, allowed: range, typed_number: int | None = None
    ) -> int | None:
        text = self._joined(entry.row, " ", role) or ("" if typed_number is None else str(typed_number))
        if (found := cells.number(text)) is not None and found in allowed:
            return found
        if text:
            entry.ask(cells.no_number(text, str(role.label), allowed[0], allowed[-1]), cell=text)
        return None

    def _is_stand_in(self, entry: Entry) -> bool:
        text = self._joined(entry.row, " ", Role.STAND_IN)
        if (ticked := payments.read(text)) is None:
            entry.ask(cells.no_tick(text, str(Role.STAND_IN.label)), cell=text)
        return ticked not in (None, payments.NOTHING)


def _check_texts(entry: Entry, team: TeamRow) -> None:
    for text in (*team.players, team.name, team.club, team.contact, *team.tags):
        if len(text) > limits.NAME_LENGTH:
            sentence = _("“%(value)s” is longer than %(most)s characters.")
            entry.ask(about(sentence, text, most=limits.NAME_LENGTH), cell=text)
        elif _SPREADSHEET_ERROR.search(text):
            entry.ask(about(_("“%(value)s” is an error of the spreadsheet."), text), cell=text)
