"""The roles that a column of a team list can have, and the headings that name them."""

from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from . import cells, payments
from .names import vocabulary


class Role(TextChoices):
    IGNORE = "ignore", _("Not used")
    NUMBER = "number", _("Start number")
    PAIR = "pair", _("Both players")
    TEAM_NAME = "team_name", _("Team name")
    PLAYER_1 = "player_1", _("Player 1")
    PLAYER_2 = "player_2", _("Player 2")
    FIRST_NAME_1 = "first_name_1", _("First name 1")
    LAST_NAME_1 = "last_name_1", _("Last name 1")
    FIRST_NAME_2 = "first_name_2", _("First name 2")
    LAST_NAME_2 = "last_name_2", _("Last name 2")
    CLUB = "club", _("Club/village")
    CONTACT = "contact", _("Contact")
    TAGS = "tags", _("Tags")
    PAID = "paid", _("Paid")
    TICKETS = "tickets", _("Tickets")
    STAND_IN = "stand_in", _("Stand-in")


WHOLE = (Role.PLAYER_1, Role.PLAYER_2)
FIRST = (Role.FIRST_NAME_1, Role.FIRST_NAME_2)
LAST = (Role.LAST_NAME_1, Role.LAST_NAME_2)
SIDES = tuple(frozenset(side) for side in zip(WHOLE, FIRST, LAST, strict=True))
PLAYERS = SIDES[0] | SIDES[1]
NAMES = PLAYERS | {Role.PAIR, Role.TEAM_NAME}

# Where a heading has words of several roles, the earliest role wins: "Telefon Spieler 1" is a contact.
_WORDS = {
    Role.IGNORE: "platz rang place rank punkte points siege wins plus minus bemerkung notiz kommentar "
    "comment note datum date zeitstempel timestamp startzeit tisch table runde round unterschrift anwesend "
    "art kind strafen penalties status",
    Role.CONTACT: "kontakt contact telefon telefonnummer tel telnr phone handy handynummer mobil mobile "
    "mobilnummer mail email mailadresse emailadresse",
    Role.PAID: "bezahlt bez gezahlt paid startgeld startgebuehr fee",
    Role.CLUB: "verein vereinsname heimatverein ort wohnort heimatort ortschaft dorf gemeinde herkunft "
    "stammtisch club klub village town city",
    Role.TAGS: "merkmal merkmale sonderwertung tag kategorie category",
    Role.TICKETS: "lose tickets",
    Role.STAND_IN: "springer standin",
    Role.NUMBER: "nr no num nummer number id startnr startnummer startno teamnr teamnummer losnr losnummer "
    "lfd lfdnr",
    Role.FIRST_NAME_1: "vorname rufname firstname givenname forename first given",
    Role.LAST_NAME_1: "nachname familienname zuname lastname surname familyname last family",
    Role.PLAYER_2: "partner partnerin mitspieler mitspielerin spielpartner teampartner teammate",
    Role.TEAM_NAME: "teamname mannschaftsname",
    Role.PLAYER_1: "spieler spielerin spielername player teilnehmer teilnehmerin person watter participant "
    "mitglied member",
    Role.PAIR: "team mannschaft paar paare paarung pair spielerpaar partie moarschaft",
}
_ROLE_OF = {
    word + ending: role
    for role, words in _WORDS.items()
    for word in words.split()
    for ending in ("", "s", "en")
}
_NAME = {"name", "namen", "names"}
_FILLERS = _NAME | vocabulary(
    "des der vom von und vor of and start full anzahl dein deines ihr euer your eur euro"
)


class Meaning(NamedTuple):
    role: Role
    side: int | None = None
    is_plain: bool = True  # it has no word that we do not know, as "Alter Spieler 1" has
    is_bare_name: bool = False  # "Name" depends on its neighbours


def meaning(heading: str) -> Meaning | None:
    words, side = cells.heading_words(heading)
    joined = _ROLE_OF.get("".join(words))
    found = {joined} if joined else {_ROLE_OF[word] for word in words if word in _ROLE_OF}
    is_plain = bool(joined) or all(word in _ROLE_OF or word in _FILLERS or word.isdecimal() for word in words)
    has_name = bool(_NAME.intersection(words))
    if Role.PLAYER_2 in found:
        side = 1
    if Role.PAID in found and payments.OWED.intersection(words):
        return Meaning(Role.IGNORE)  # who is missing from the debtors need not have paid
    if (
        found >= {FIRST[0], LAST[0]}
        or (has_name and words[-1] == "vorname")
        or {"vor", "nachname"} <= {*words}
    ):
        return Meaning(Role.PLAYER_1, side, is_plain)
    if has_name and found <= {Role.PAIR}:
        role = Role.TEAM_NAME if found else Role.PLAYER_1
        return Meaning(role, side, is_plain, is_bare_name=not found and side is None)
    role = next((role for role in _WORDS if role in found), Role.IGNORE)
    return Meaning(Role.PLAYER_1 if role is Role.PLAYER_2 else role, side, is_plain) if found else None


def weight(heading: str) -> int:
    """2 if it makes a row of headings by itself, 1 if it needs another beside it."""
    if not (found := meaning(heading)):
        return 0
    if found.is_plain:
        return 2 if found.role in NAMES or found.role is Role.NUMBER else 1
    return 1 if found.role in PLAYERS or found.role in (Role.CONTACT, Role.PAID) else 0
