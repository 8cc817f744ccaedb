"""Who is meant by the names of a list's new teams. A name that fits exactly one person needs no question."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from watten_turnier.core.names import is_full, name_key
from watten_turnier.core.people import Known, partners_in
from watten_turnier.tournaments.queries.known_teams import who
from watten_turnier.tournaments.queries.people import entered, register_of
from watten_turnier.tournaments.rows import SOMEBODY_NEW, TeamRow
from watten_turnier.tournaments.state import State, TeamInfo
from watten_turnier.wording.people import described

from .again import OTHER_PEOPLE
from .cells import about
from .doubts import Entry


def ask(entries: Sequence[Entry], state: State) -> None:
    new = [(e, e.team) for e in entries if e.team and not (e.known or e.open_doubts)]  # one thing at a time
    register = register_of(state.tournament.owner_id, (name for _entry, row in new for name in row.players))
    playing = entered(state)
    taken = register.among(playing)
    teams: dict[str, TeamInfo | TeamRow] = {
        name_key(name): team for team in playing.values() for name in team.players
    }
    for entry, row in new:
        if not all(_may_play(entry, row, name, teams.get(name_key(name))) for name in row.players):
            entry.leave_out(_("Left out."))
            continue
        teams |= dict.fromkeys(map(name_key, row.players), row)
        people = []
        for at, name in enumerate(row.players):
            found = register.matching(name, club=row.club, partners=partners_in(row.players, at), taken=taken)
            people.append(chosen := _chosen(entry, name, found))
            taken.update(person for person in found if person.id == chosen)
        entry.team = replace(row, people=tuple(people))


def _may_play(entry: Entry, row: TeamRow, name: str, other: TeamInfo | TeamRow | None) -> bool:
    """Another village or a start number of its own speaks for a namesake."""
    if not other or not is_full(name) or who(other) == who(row):  # a whole pair has its own question
        return True
    if isinstance(other, TeamInfo) and any(doubt.answer == OTHER_PEOPLE for doubt in entry.doubts):
        return True
    if isinstance(other, TeamRow):
        sentence = about(_("“%(value)s” is also in row %(other)s."), name, other=other.line)
    else:
        sentence = about(_("“%(value)s” already plays in no. %(other)s."), name, other=other.number)
    advice = _("Nobody can play at two tables. Namesakes need different clubs, or start numbers.")
    is_plain = bool(row.number) or name_key(row.club) != name_key(other.club)
    choices = {"namesake": _("Somebody else of the same name"), "leave": _("Leave the row out")}
    question = sentence if is_plain else f"{sentence} {advice}"
    return entry.ask(question, choices, default="namesake" if is_plain else "") != "leave"


def _chosen(entry: Entry, name: str, found: list[Known]) -> int | None:
    if len(found) < 2 or not is_full(name):
        return found[0].id if len(found) == 1 else None
    choices = {str(person.id): described(person) for person in found}
    choices[str(SOMEBODY_NEW)] = _("Somebody new")
    sentence = _("Several people are called “%(value)s”. Choose one in the preview, or give the club.")
    return int(answer) if (answer := entry.ask(about(sentence, name), choices)) else None
