"""Makes a team of a row, once the roles of the columns are settled."""

import re
from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.tournaments.rows import IN_FULL, Payment, TeamRow

from . import cells, names, payments, typed
from .cells import DASHES, about
from .doubts import Entry
from .grid import Row
from .headings import NAMES, SIDES, WHOLE, Role
from .typed import Typed

_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NV|NAME\?|(?:REF|BEZUG|VALUE|WERT|DIV/0|NUM|ZAHL|NULL)!)")
_POINTS = re.compile(r"\d+(?::\d+)?(?: ?(?:punkte?|pkte?|p|points|pts)\.?)?", re.IGNORECASE)
_FEE_NOTE = re.compile(r" ?\(([^()]+)\)$")


class RowReader:
    def __init__(self, roles: Sequence[Role], is_headed: bool, body: Sequence[Row]) -> None:
        self.columns = {role: [i for i, given in enumerate(roles) if given is role] for role in Role}
        self.is_headed = is_headed
        self.names_at = next((index for index, role in enumerate(roles) if role in NAMES), 0)
        # Under headings of their own, players are taken exactly as written.
        self.is_typed = Role.PAIR in roles or (not is_headed and set(WHOLE) <= set(roles))
        self.counts_heads = any(self.texts(row, Role.PAID) == ["2"] for row in body)

    def texts(self, row: Row, *roles: Role) -> list[str]:
        indexes = sorted(index for role in roles for index in self.columns[role])
        return [text for index in indexes if (text := row.at(index)) and text not in DASHES]

    def written(self, row: Row) -> Typed:
        if self.is_typed:
            line = typed.parse(" / ".join(self.texts(row, Role.PAIR, *WHOLE)))
        else:
            players = (" ".join(self.texts(row, *side)).replace("\n", " ") for side in SIDES)
            line = Typed(tuple(filter(None, players)))
            if line.players and not self.is_headed and not self.columns[Role.NUMBER]:
                number, sign, first = typed.unmarked(line.players[0])
                line = Typed((first, *line.players[1:]), number, bool(sign))
        name = " ".join(self.texts(row, Role.TEAM_NAME)).replace("\n", " ")
        is_numbered = any(cells.number(text) is not None for text in self.texts(row, Role.NUMBER))
        return line._replace(team_name=name or line.team_name, is_marked=line.is_marked or is_numbered)

    def read(self, entry: Entry, *, is_confirmed: bool = False) -> None:
        row, line = entry.row, self.written(entry.row)
        players = tuple(name for name in line.players if not names.is_nobody(name))
        if not players and names.is_nobody(line.team_name):
            if rest := self.texts(row, Role.CLUB, Role.CONTACT):
                entry.ask(
                    about(_("The names are missing beside “%(value)s”."), rest[0]), column=self.names_at
                )
            return  # a spare line
        tags = re.split("[,;\n]", ",".join(self.texts(row, Role.TAGS)))
        team = TeamRow(
            players=players or (line.team_name,),
            number=self._number(entry, Role.NUMBER, 1, limits.HIGHEST_NUMBER, line.number),
            name=line.team_name if players and names.split(line.team_name) != [*players] else "",
            club=", ".join(dict.fromkeys(self.texts(row, Role.CLUB))).replace("\n", " "),
            contact=", ".join(
                t for t in self.texts(row, Role.CONTACT) if "anonym" not in t.casefold() or "@" in t
            ).replace("\n", ", "),
            tags=tuple(dict.fromkeys(filter(None, map(str.strip, tags)))),
            payment=self._payment(entry),
            tickets=self._number(entry, Role.TICKETS, 0, limits.TEAMS),
            stand_in=self._is_stand_in(entry),
            line=row.line,
        )
        if players:
            team = self._typed(entry, team, line, is_confirmed) if self.is_typed else self._plain(entry, team)
        if not entry.left_out:
            entry.team = team
            _check_texts(entry, team)

    def _plain(self, entry: Entry, team: TeamRow) -> TeamRow:
        """Only a word about the fee comes off a name: "Josef Huber (Au)" tells two men apart."""
        if len(team.players) == 1 and (line := typed.parse(team.players[0])).is_full_pair:
            choices = {"two": _("Two players"), "one": _("One name")}
            sentence = about(_("Is “%(value)s” one player or two?"), team.players[0])
            if entry.ask(sentence, choices, column=self.names_at) == "two":
                return self._typed(entry, replace(team, players=line.players), line, is_confirmed=True)
        players, shares = [], []
        for name in team.players:
            note = _FEE_NOTE.search(name)
            if note and payments.is_mentioned(note[1]):
                shares.append(self._paid(entry, note[1]))
                players.append(name[: note.start()])
            else:
                players.append(name)
            if names.is_sentence(players[-1]):
                entry.confirm(
                    about(_("“%(value)s” holds more than names."), name), column=self._at(entry, name)
                )
        if len(shares) == 1 < len(players) and shares[0] == IN_FULL:
            shares = [self._ask_payment(entry, " / ".join(team.players))]
        payment = _known(min(shares, key=lambda share: share == IN_FULL)) if shares else None
        return replace(team, players=tuple(players), payment=team.payment or payment)

    def _typed(self, entry: Entry, team: TeamRow, line: Typed, is_confirmed: bool) -> TeamRow:
        text, at = " / ".join(self.texts(entry.row, Role.PAIR, *WHOLE)), self.names_at
        if len(line.players) > len(SIDES):
            entry.ask(about(_("“%(value)s” looks like more than two players."), text), column=at)
            return team
        if not (line.holds_names or is_confirmed or _is_counted(line)):
            is_long = len(line.players) == 1 and not names.is_sentence(text) and text.count(" ") > 2
            one_or_two = _("Is “%(value)s” one player or two? Put a slash between two players.")
            sentence = one_or_two if is_long else _("“%(value)s” holds more than names.")
            if not entry.confirm(about(sentence, text), column=at):
                return team
        for extra in line.brackets:
            team = self._with_extra(entry, team, extra)
        for name, tail in zip(line.players, line.tails, strict=False):
            if tail:
                team = self._with_extra(entry, team, tail, name)
        if shared := names.with_shared_surname(team.players):
            readings = {" / ".join(players): players for players in (team.players, *shared)}
            choices, as_written = {text: text for text in readings}, " / ".join(team.players)
            answer = entry.ask(_("Do they share a surname?"), choices, default=as_written)
            team = replace(team, players=readings[answer])
        return team

    def _with_extra(self, entry: Entry, team: TeamRow, extra: str, after: str = "") -> TeamRow:
        """Words in brackets, or `after` a name."""
        text = extra.strip(" ,:-–")
        if names.is_nobody(text):
            return team
        if payments.is_mentioned(text) or "€" in text:
            is_about_both = after != team.players[0] or len(team.players) == 1
            payment = (self._paid if is_about_both else self._ask_payment)(entry, text)
            return replace(team, payment=team.payment or _known(payment))
        is_place = not text.islower() and names.are_names(re.split("[/,]", text))
        answer = "off" if _POINTS.fullmatch(text) else ""
        if is_place and (not after or (" " in after and not _may_be_a_person(text))):
            answer = "club"
        choices = {"club": str(Role.CLUB.label), "off": _("Leave it off")}
        choices |= {"name": _("Part of the name")} if after else {}
        match answer or entry.ask(about(_("What is “%(value)s”?"), text), choices, column=self.names_at):
            case "club":
                return replace(team, club=", ".join(dict.fromkeys(filter(None, (team.club, text)))))
            case "name":
                return replace(team, players=tuple(n + extra if n == after else n for n in team.players))
            case "off":
                entry.notes.append(about(_("“%(value)s” is left off."), text))
        return team

    def _payment(self, entry: Entry) -> Payment | None:
        shares = [self._paid(entry, entry.row.at(index)) for index in self.columns[Role.PAID]]
        if len(shares) < 2:
            return _known(shares[0]) if shares else None
        both = " / ".join(self.texts(entry.row, Role.PAID))
        return _known(payments.of_both(shares) or self._ask_payment(entry, both))

    def _paid(self, entry: Entry, text: str) -> Payment:
        if self.counts_heads and text in ("1", "2"):
            return Payment(players=int(text))
        return payments.read(text) or self._ask_payment(entry, text)

    def _ask_payment(self, entry: Entry, text: str) -> Payment:
        choices = {"all": _("In full"), "half": _("One of the two"), "none": _("Nothing yet")}
        sentence = about(_("How much has been paid? The list says “%(value)s”."), text)
        answer = entry.ask(sentence, choices, column=self._at(entry, text))
        return {"all": IN_FULL, "half": payments.HALF}.get(answer, payments.NOTHING)

    def _number(
        self, entry: Entry, role: Role, least: int, most: int, otherwise: int | None = None
    ) -> int | None:
        text = "".join(self.texts(entry.row, role)) or ("" if otherwise is None else str(otherwise))
        if (found := cells.number(text)) is not None and least <= found <= most:
            return found
        if text:
            entry.ask(cells.no_number(text, str(role.label), least, most), column=self._at(entry, text))
        return None

    def _is_stand_in(self, entry: Entry) -> bool:
        text = "".join(self.texts(entry.row, Role.STAND_IN))
        if (ticked := cells.tick(text)) is None:
            entry.ask(cells.no_tick(text, str(Role.STAND_IN.label)), column=self._at(entry, text))
        return bool(ticked)

    def _at(self, entry: Entry, text: str) -> int:
        return entry.row.cells.index(text) if text in entry.row.cells else self.names_at


def _known(payment: Payment) -> Payment | None:
    return None if payment == payments.NOTHING else payment


def _is_counted(line: Typed) -> bool:
    """As in "Eichel 7 / Gras 7"."""
    return not line.tails and names.are_names([name.rstrip("0123456789") for name in line.players])


def _may_be_a_person(text: str) -> bool:
    """Two words may be a third player, unless one is short for a club."""
    return " " in text and not any(word.isupper() and word.isalpha() for word in text.split())


def _check_texts(entry: Entry, team: TeamRow) -> None:
    for text in (*team.players, team.name, team.club, team.contact, *team.tags):
        if len(text) > limits.NAME_LENGTH:
            entry.ask(
                about(_("“%(value)s” is longer than %(most)s characters."), text, most=limits.NAME_LENGTH)
            )
        elif _SPREADSHEET_ERROR.search(text):
            entry.ask(about(_("“%(value)s” is an error of the spreadsheet."), text))
