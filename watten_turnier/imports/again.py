"""What a list would change in a tournament that has teams already."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from watten_turnier.tournaments.models import Team
from watten_turnier.tournaments.queries import fees, known_teams
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.tournaments.state import State, TeamInfo
from watten_turnier.wording.prizes import money

from .cells import about
from .doubts import Entry
from .headings import Role

OTHER_PEOPLE = "new"
_DETAILS = {"name": Role.TEAM_NAME, "club": Role.CLUB, "contact": Role.CONTACT, "tags": Role.TAGS}


def compare(entries: Sequence[Entry], state: State, *, may_overwrite: bool) -> None:
    listed = [(entry, entry.team) for entry in entries if entry.team]
    known = known_teams.recognise(state, [row for _entry, row in listed])
    unlisted = known_teams.Lookalikes(state, without=known)
    for (entry, row), team in zip(listed, known, strict=True):
        entry.team, entry.known = (row, team) if team else _ask_if_known(entry, row, state, unlisted)
        if entry.known:
            entry.team = _with_changes(entry, entry.team, entry.known, state, may_overwrite)


def _ask_if_known(
    entry: Entry, row: TeamRow, state: State, unlisted: known_teams.Lookalikes
) -> tuple[TeamRow, TeamInfo | None]:
    """A spelling may have been corrected, in the list or at the desk, or a partner replaced."""
    written = " / ".join(row.players)
    if team := unlisted.like(row):
        choices = {
            "keep": _("The same team: keep the names as entered"),
            "rename": _("The same team: take the names from the list"),
            OTHER_PEOPLE: _("Another team, of other people"),
        }
        sentence = _("Is “%(value)s” the team no. %(number)s, “%(team)s”?")
        answer = entry.ask(about(sentence, written, number=team.number, team=team), choices)
        if answer in ("keep", "rename"):
            unlisted.claim(team)
            stored = team.players or (team.name,)
            players = row.players if answer == "rename" else stored
            return replace(row, players=players, number=team.number, known_as=stored), team
        if not answer or row.number == team.number:
            return replace(row, number=None), None
    if row.number in state.teams:
        sentence = _("The start number %(value)s already belongs to “%(team)s”.")
        sentence = about(sentence, str(row.number), team=state.teams[row.number])
        entry.ask(sentence, {"free": _("Give it a free number")})
        row = replace(row, number=None)
    return row, None


def _with_changes(entry: Entry, row: TeamRow, team: TeamInfo, state: State, may_overwrite: bool) -> TeamRow:
    """The list fills gaps. What was entered otherwise at the desk stays, unless the person says so."""
    if row.known_as not in ((), row.players):
        entry.changes.append(f"{' / '.join(row.known_as)} → {' / '.join(row.players)}")
    values = {
        key: (role, _text(getattr(team, key)), _text(getattr(row, key))) for key, role in _DETAILS.items()
    }
    if state.sells_tickets:
        values["tickets"] = (Role.TICKETS, str(state.tickets[team]), str(row.tickets or ""))
    for key, (role, stored, listed) in values.items():
        if listed in ("", stored):
            continue
        if not stored or (may_overwrite and _overwrites(entry, role, stored, listed)):
            entry.changes.append(f"{role.label}: {listed}")
        else:
            row = replace(row, **{key: getattr(TeamRow(()), key)})
    if booking := fees.news(state, team, row.payment, row.tickets):
        entry.changes.append(_("Has paid since") + (f": {money(booking.amount)}" if booking.amount else ""))
    if team.status == Team.Status.INVITED:
        entry.changes.append(_("Has accepted"))
    return row


def _overwrites(entry: Entry, role: Role, stored: str, listed: str) -> bool:
    sentence = about(_("%(role)s was entered otherwise. The list says “%(value)s”."), listed, role=role.label)
    return entry.ask(sentence, {"keep": stored, "list": listed}, default="keep") == "list"


def _text(value: str | Sequence[str]) -> str:
    return value if isinstance(value, str) else ", ".join(value)
