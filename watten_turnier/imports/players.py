"""Leaves only names in a team's players, and finds a place for what stood round them."""

import re
from dataclasses import replace

from django.utils.translation import gettext as _

from watten_turnier.tournaments.rows import IN_FULL, Payment, TeamRow

from . import cells, names, payments, typed
from .cells import about
from .doubts import Entry
from .headings import SIDES, Role
from .typed import Remark, Typed

_POINTS = re.compile(r"\d+(?::\d+)?(?: ?(?:punkte?|pkte?|p|points|pts)\.?)?", re.IGNORECASE)
_IN_BRACKETS = re.compile(r" ?\(([^()]+)\)$")


def from_columns(entry: Entry, team: TeamRow) -> TeamRow:
    """Only a word about the fee comes off a name: "Josef Huber (Au)" tells two men apart."""
    if len(team.players) == 1 and (line := typed.parse(team.players[0])).is_full_pair:
        sentence = about(_("Is “%(value)s” one player or two?"), line.text)
        if entry.ask(sentence, {"two": _("Two players"), "one": _("One name")}, cell=line.text) == "two":
            return from_line(entry, replace(team, players=line.players), line, is_confirmed=True)
    players, fees = [], []
    for name in team.players:
        found = _IN_BRACKETS.search(name)
        if found and payments.is_mentioned(found[1]):
            fees.append(found[1])
            players.append(name[: found.start()])
        else:
            players.append(name)
        if names.is_sentence(players[-1]):
            entry.confirm(about(_("“%(value)s” holds more than names."), name), cell=name)
    payment = team.payment or _payment(entry, fees, is_about_all=len(players) == 1)
    return replace(team, players=tuple(players), payment=payment)


def from_line(entry: Entry, team: TeamRow, line: Typed, *, is_confirmed: bool) -> TeamRow:
    if len(line.players) > len(SIDES):
        entry.ask(about(_("“%(value)s” looks like more than two players."), line.text), cell=line.text)
        return team
    if not (line.holds_names or is_confirmed or _confirm_names(entry, line)):
        return team
    fees = [remark for remark in line.remarks if payments.is_mentioned(remark.text) or "€" in remark.text]
    for remark in line.remarks:
        if remark not in fees and not names.is_nobody(remark.text):
            team = _with_remark(entry, team, remark)
    payment = _payment(entry, [fee.text for fee in fees], is_about_all=all(fee.ends_line for fee in fees))
    return replace(team, players=_offer_surname(entry, team.players), payment=team.payment or payment)


def alone(entry: Entry, team: TeamRow) -> TeamRow:
    """Where everybody enters alone, two names are a couple, or the two halves of one name."""
    if len(team.players) != len(SIDES):
        return team
    first, second = team.players
    names_meant = {"one": f"{first} {second}", "first": first}
    choices = {
        "one": about(_("One name: “%(value)s”"), names_meant["one"]),
        "first": about(_("Only “%(value)s”; I will enter “%(other)s” myself"), first, other=second),
    }
    sentence = _("“%(value)s” are two names, but here each player needs a row of their own.")
    answer = entry.ask(about(sentence, f"{first} / {second}"), choices)
    return replace(team, players=(names_meant.get(answer, first),))


def _confirm_names(entry: Entry, line: Typed) -> bool:
    if not line.remarks and names.are_names([name.rstrip("0123456789") for name in line.players]):
        return True  # Eichel 7 / Gras 7
    sentence = _("“%(value)s” holds more than names.")
    if len(line.players) == 1 and not names.is_sentence(line.text) and line.text.count(" ") > 2:
        sentence = _("Is “%(value)s” one player or two? Put a slash between two players.")
    return entry.confirm(about(sentence, line.text), cell=line.text)


def _payment(entry: Entry, fees: list[str], is_about_all: bool) -> Payment | None:
    """Beside one name of two, "bezahlt" may mean that player or the team."""
    if len(fees) == 1 and not is_about_all and payments.read(fees[0]) == IN_FULL:
        return payments.known(payments.ask(entry, fees[0]))
    return payments.of_team(entry, fees)


def _with_remark(entry: Entry, team: TeamRow, remark: Remark) -> TeamRow:
    text = remark.text
    choices = {"club": str(Role.CLUB.label), "off": _("Leave it off")}
    if remark.after:
        choices["name"] = _("Part of the name")
    match _plain_use(remark) or entry.ask(about(_("What is “%(value)s”?"), text), choices, cell=text):
        case "club":
            return replace(team, club=cells.joined(team.club, text))
        case "contact":
            return replace(team, contact=cells.joined(team.contact, text))
        case "name":
            players = (name + remark.written if name == remark.after else name for name in team.players)
            return replace(team, players=tuple(players))
        case "off":
            entry.notes.append(about(_("“%(value)s” is left off."), text))
    return team


def _plain_use(remark: Remark) -> str:
    if cells.is_contact(remark.text):
        return "contact"
    if _POINTS.fullmatch(remark.text):
        return "off"
    if remark.text.islower() or not names.are_names(re.split("[/,]", remark.text)):
        return ""
    if typed.parse(remark.text).is_full_pair:  # the players, after a team's name that reads like a pair
        return ""
    # After a comma, one word may be a first name, and two a third player, unless one is short for a club.
    words = remark.text.split()
    is_place = " " in remark.after and (len(words) == 1 or any(w.isupper() and w.isalpha() for w in words))
    return "club" if is_place or not remark.after else ""


def _offer_surname(entry: Entry, players: tuple[str, ...]) -> tuple[str, ...]:
    readings = {" / ".join(reading): reading for reading in (players, *names.with_shared_surname(players))}
    if len(readings) == 1:
        return players
    choices = {text: text for text in readings}
    return readings[entry.ask(_("Do they share a surname?"), choices, default=" / ".join(players))]
