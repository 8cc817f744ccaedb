"""Makes a team of each row, once the roles of the columns are settled."""

import re
from collections.abc import Collection, Sequence

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.tournaments.rows import IN_FULL, TeamRow

from . import cells, layout, names
from .cells import DASHES, Faults
from .grid import Row
from .roles import NAMES, SIDES, Role

_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NV|NAME\?|(?:REF|BEZUG|VALUE|WERT|DIV/0|NUM|ZAHL|NULL)!)")
VACANT = ("frei", "offen")  # in lower case, for Frei is a name too


class TeamReader:
    def __init__(self, roles: Sequence[Role], faults: Faults, headed: bool) -> None:
        self.columns = [(index, role) for index, role in enumerate(roles) if role is not Role.IGNORE]
        self.roles = set(roles)
        self.faults = faults
        self.headed = headed
        self.skipped: list[Row] = []
        # People who type a list put its numbers and bullets into the first cell.
        self.typed = Role.NUMBER not in roles and (not headed or Role.PAIR in roles)
        self.first_name = next((index for index, role in self.columns if role in NAMES), 0)

    def teams(self, body: Sequence[Row]) -> list[TeamRow]:
        teams: list[TeamRow] = []
        lines: dict[int, int] = {}
        # Among marked lines or whole pairs, a lone name is the odd one out.
        listed = sum(self._is_marked(row) or self._is_pair(row) for row in body) * 2 >= len(body)
        for row in body:
            if self.faults.overflow:
                break
            if not self._is_marked(row) and self._is_left_out(row, listed, begun=bool(teams)):
                self.skipped.append(row)
            elif team := self._team(row):
                if len(teams) == limits.TEAMS:
                    self.faults.add(_("The list has more than %(most)s teams.") % {"most": limits.TEAMS})
                    break
                if teams and teams[-1].number and not team.number and _are_alone(teams[-1], team):
                    sentence = _("Is “%(value)s” the partner from the row above? Put each team in one row.")
                    self.faults.in_row(row, sentence, team.players[0])
                teams.append(team)
                if team.number and (line := lines.setdefault(team.number, row.line)) != row.line:
                    sentence = _("The start number %(value)s is already used in row %(other)s.")
                    self.faults.in_row(row, sentence, str(team.number), other=line)
        return teams

    def _texts(self, row: Row, roles: Collection[Role]) -> list[str]:
        texts = (row.at(index) for index, role in self.columns if role in roles)
        return [text for text in texts if text and text not in DASHES and text not in VACANT]

    def _text(self, row: Row, *roles: Role, joint: str = " ") -> str:
        return joint.join(self._texts(row, roles)).replace("\n", joint)

    def _is_marked(self, row: Row) -> bool:
        """Whether the row has a number or a bullet, and so is no title or remark."""
        if self.typed:
            text = row.at(self.first_name)
            return names.unmarked(text)[1] != text and not names.is_total(text) and text[-1] != "*"
        return cells.number(self._text(row, Role.NUMBER)) is not None

    def _is_pair(self, row: Row) -> bool:
        return Role.PAIR in self.roles and names.is_pair(self._text(row, Role.PAIR))

    def _is_left_out(self, row: Row, listed: bool, begun: bool) -> bool:
        texts = layout.filled(row)
        if begun and len(texts) == 1 and names.heads_others(texts[0]):
            sentence = _("Do the teams under “%(value)s” play? Delete them, or else this row.")
            self.faults.in_row(row, sentence, texts[0])
            return True
        if layout.is_aside(texts):
            return True
        if len(texts) > 1 or names.is_pair(texts[0]) or names.begins_with_pair(texts[0]):
            return False
        if not self._texts(row, NAMES):
            return True
        if not listed or self.headed:
            return False
        if begun:
            sentence = _("Is “%(value)s” a team? Mark it like the others, or delete the row.")
            self.faults.in_row(row, sentence, texts[0])
        return True

    def _team(self, row: Row) -> TeamRow | None:
        number = self._text(row, Role.NUMBER)
        if self.typed and (text := row.at(self.first_name)):
            typed_number, rest = names.unmarked(text)
            number = "" if typed_number is None else str(typed_number)
            row = Row(row.line, (*row.cells[: self.first_name], rest, *row.cells[self.first_name + 1 :]))
        players, name = self._players(row), self._text(row, Role.TEAM_NAME)
        if not players and not name:
            if rest := self._text(row, Role.CLUB, Role.CONTACT):
                self.faults.in_row(row, _("The names are missing beside “%(value)s”."), rest)
            return None
        tags = re.split("[,;]", self._text(row, Role.TAGS, joint=","))
        team = TeamRow(
            players=tuple(players or [name]),
            number=self.faults.number(row, number, str(Role.NUMBER.label), 1, limits.HIGHEST_NUMBER),
            name=name if players and names.split(name) != players else "",
            club=", ".join(dict.fromkeys(self._texts(row, [Role.CLUB]))).replace("\n", " "),
            contact=self._text(row, Role.CONTACT, joint=", "),
            tags=tuple(dict.fromkeys(filter(None, map(str.strip, tags)))),
            payment=IN_FULL if self._tick(row, Role.PAID) else None,
            tickets=self.faults.number(
                row, self._text(row, Role.TICKETS), str(Role.TICKETS.label), 0, limits.TEAMS
            ),
            stand_in=self._tick(row, Role.STAND_IN),
            line=row.line,
        )
        self._check_texts(row, team)
        return team

    def _tick(self, row: Row, role: Role) -> bool:
        return role in self.roles and self.faults.tick(row, self._text(row, role), str(role.label))

    def _players(self, row: Row) -> list[str]:
        if Role.PAIR in self.roles:
            return self._pair(row, "".join(self._texts(row, [Role.PAIR])))
        players = [name for side in SIDES if (name := self._text(row, *side))]
        # A typed list may part some pairs by commas and others by slashes.
        if len(players) == 1 and not self.headed and Role.PLAYER_2 in self.roles:
            return self._pair(row, players[0])
        return players

    def _pair(self, row: Row, text: str) -> list[str]:
        players = [text] if _SPREADSHEET_ERROR.fullmatch(text) else names.split(text)
        if len(players) > len(SIDES):
            self.faults.in_row(row, _("“%(value)s” looks like more than two players."), text)
        elif len(players) == 1 and names.is_long(text):
            sentence = _("Is “%(value)s” one player or two? Put a slash between two players.")
            self.faults.in_row(row, sentence, text)
        elif any(map(names.has_remark, players)):
            self.faults.in_row(row, _("“%(value)s” holds more than names. Delete the rest."), text)
        return players

    def _check_texts(self, row: Row, team: TeamRow) -> None:
        for text in (*team.players, team.name, team.club, team.contact, *team.tags):
            if len(text) > limits.NAME_LENGTH:
                sentence = _("“%(value)s” is longer than %(most)s characters.")
                self.faults.in_row(row, sentence, text, most=limits.NAME_LENGTH)
            elif _SPREADSHEET_ERROR.search(text):
                self.faults.in_row(row, _("“%(value)s” is an error of the spreadsheet."), text)


def _are_alone(*teams: TeamRow) -> bool:
    return all(len(team.players) == 1 for team in teams)
