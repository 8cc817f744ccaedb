"""What only shows between the rows of a list: a pair or a number twice, and a missing partner."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from django.utils.translation import gettext as _

from watten_turnier.core.names import is_full
from watten_turnier.tournaments.queries.known_teams import who
from watten_turnier.tournaments.rows import TeamRow

from . import payments
from .cells import about, joined
from .doubts import Entry

_OUR_HEADINGS = ("Nr.;Spieler", "No.;Player")


def check(entries: Sequence[Entry], headings: Sequence[str]) -> None:
    _join_partners(entries)
    _ask_about_pairs(entries, is_like_our_export=";".join(headings).startswith(_OUR_HEADINGS))
    _ask_about_numbers(entries)
    teams = [(entry, entry.team) for entry in entries if entry.team]
    alone = [(entry, team) for entry, team in teams if len(team.players) == 1 and not team.stand_in]
    if len(alone) < len(teams):
        for entry, team in alone:
            entry.notes.append(about(_("“%(value)s” has no partner."), team.players[0]))


def ask_about_lone_names(whole: Entry, entries: Sequence[Entry]) -> None:
    """In a list with one full name on each line, and no numbers, every second may be a partner."""
    rows = [(entry, entry.team) for entry in entries if entry.team]
    are_lone = (len(team.players) == 1 and is_full(team.players[0]) and not team.number for _e, team in rows)
    if len(rows) < 2 or not all(are_lone):
        return
    # With the count in it, the question is put anew when a row is left out, which would shift all pairs.
    sentence = _("Each of %(count)s rows holds one name. Answer, or give each team one numbered row.")
    choices = {"two": _("Two rows make a team"), "one": _("Each row is a team")}
    if whole.ask(sentence % {"count": len(rows)}, choices) == "two":
        for (above, first), (entry, second) in zip(rows[::2], rows[1::2], strict=False):
            above.team, entry.team = _together(first, second), None
            above.notes.append(_("Together with row %(line)s.") % {"line": second.line})
            entry.notes.append(_("The partner for row %(line)s.") % {"line": first.line})


def _ask_about_pairs(entries: Sequence[Entry], is_like_our_export: bool) -> None:
    seen: dict[tuple[str, ...], TeamRow] = {}
    for entry in entries:
        team = entry.team
        if team and not team.stand_in and (first := seen.setdefault(who(team), team)) is not team:
            sentence = _("“%(value)s” is already in row %(other)s.")
            sentence = about(sentence, " / ".join(team.players), other=first.line)
            entry.confirm(sentence, default=_plain_case(first, team, is_like_our_export))


def _ask_about_numbers(entries: Sequence[Entry]) -> None:
    lines: dict[int, int] = {}
    for entry in entries:
        team = entry.team
        if team and team.number and (line := lines.setdefault(team.number, team.line)) != team.line:
            sentence = _("The start number %(value)s is already used in row %(other)s.")
            entry.ask(about(sentence, str(team.number), other=line), {"free": _("Give it a free number")})
            entry.team = replace(team, number=None)


def _plain_case(first: TeamRow, again: TeamRow, is_like_our_export: bool) -> str:
    """Both partners signed up, or a chat repeats its list; but our own export may hold namesakes."""
    if again.number not in (None, first.number):
        return "take" if is_like_our_export else ""
    is_pair = len(again.players) == 2 or again.number is not None
    return "leave" if is_pair and again.payment in (None, first.payment) else ""


def _belong_together(first: TeamRow, second: TeamRow) -> bool:
    by_number = first.number and second.number in (None, first.number)
    return bool(by_number or (first.name and second.name in ("", first.name)))


def _join_partners(entries: Sequence[Entry]) -> None:
    """Some lists give each player a row, and each team one number or name."""
    for above, entry in pairwise(entries):
        first, second = above.team, entry.team
        if not (first and second and _belong_together(first, second)):
            continue
        if len(first.players) == len(second.players) == 1 and first.players != second.players:
            sentence = about(_("Is “%(value)s” the partner from the row above?"), second.players[0])
            answer = entry.ask(sentence, {"yes": _("Yes, one team"), "no": _("No, a team of its own")})
            if answer == "yes":
                above.team = _together(first, second)
            if answer != "no":
                entry.team = None


def _together(first: TeamRow, second: TeamRow) -> TeamRow:
    club, contact = joined(first.club, second.club), joined(first.contact, second.contact)
    shares = [team.payment or payments.NOTHING for team in (first, second)]
    payment = payments.of_both(shares) if first.payment or second.payment else None
    return replace(first, players=first.players + second.players, club=club, contact=contact, payment=payment)
