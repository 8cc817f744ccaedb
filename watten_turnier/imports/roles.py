"""What each column of a team list holds, told from its heading or else from its cells."""

from collections.abc import Callable, Sequence

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from . import cells, names


class Role(TextChoices):
    IGNORE = "ignore", _("Leave out")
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


_WHOLE = (Role.PLAYER_1, Role.PLAYER_2)
_FIRST = (Role.FIRST_NAME_1, Role.FIRST_NAME_2)
_LAST = (Role.LAST_NAME_1, Role.LAST_NAME_2)
SIDES = tuple(frozenset(side) for side in zip(_WHOLE, _FIRST, _LAST, strict=True))
PLAYERS = SIDES[0] | SIDES[1]
NAMES = PLAYERS | {Role.PAIR, Role.TEAM_NAME}

# Where a heading has words of several roles, the earliest role wins: "Telefon Spieler 1" is a contact.
_WORDS = {
    Role.IGNORE: "platz rang place rank punkte points siege wins plus minus bemerkung bemerkungen notiz "
    "kommentar comment notes datum date zeitstempel timestamp tisch table runde round unterschrift anwesend "
    "art kind strafen penalties",
    Role.CONTACT: "kontakt contact telefon telefonnummer tel telnr phone handy handynummer mobil mobile "
    "mobilnummer mail email mailadresse emailadresse",
    Role.PAID: "bezahlt bez gezahlt paid startgeld startgebuehr fee",
    Role.CLUB: "verein heimatverein ort wohnort heimatort ortschaft dorf gemeinde herkunft stammtisch "
    "club klub village town city",
    Role.TAGS: "merkmal merkmale tag tags kategorie category",
    Role.TICKETS: "lose tickets",
    Role.STAND_IN: "springer standin",
    Role.NUMBER: "nr no num nummer number id startnr startnummer startno teamnr teamnummer losnr losnummer "
    "lfd lfdnr pos",
    Role.FIRST_NAME_1: "vorname rufname firstname givenname forename first given",
    Role.LAST_NAME_1: "nachname familienname zuname lastname surname familyname last family",
    Role.PLAYER_2: "partner partnerin mitspieler mitspielerin spielpartner teampartner teammate",
    Role.TEAM_NAME: "teamname mannschaftsname",
    Role.PLAYER_1: "spieler spielerin spielername player players teilnehmer teilnehmerin person watter "
    "participant mitglied member",
    Role.PAIR: "team teams mannschaft mannschaften paar paare paarung pair spielerpaar partie moarschaft",
}
_ROLE_OF = {word: role for role, words in _WORDS.items() for word in words.split()}
_NAME = {"name", "namen", "names"}
_FILLERS = _NAME | {"des", "der", "vom", "von", "und", "vor", "of", "and", "start", "full", "anzahl"}
_ANYWHERE = (Role.CONTACT, Role.PAID)


def meaning(heading: str) -> tuple[Role, int | None] | None:
    """The role of a heading and the player that it is about, before its neighbours are considered."""
    words, side = cells.heading_words(heading)
    found = {_ROLE_OF[word] for word in words if word in _ROLE_OF}
    if joined := _ROLE_OF.get("".join(words)):
        found = {joined}
    elif any(word not in _ROLE_OF and word not in _FILLERS for word in words):
        return next(((role, side) for role in _ANYWHERE if role in found), None)
    if Role.PLAYER_2 in found:
        side = 1
    has_name = bool(_NAME.intersection(words))
    if (
        found >= {_FIRST[0], _LAST[0]}
        or "vor" in words
        or (has_name and (not found or words[-1] == "vorname"))
    ):
        return Role.PLAYER_1, side
    if has_name and found == {Role.PAIR}:
        return Role.TEAM_NAME, side
    role = next((role for role in _WORDS if role in found), None)
    return (Role.PLAYER_1 if role is Role.PLAYER_2 else role, side) if role else None


def guess(headings: Sequence[str], columns: Sequence[Sequence[str]]) -> tuple[list[Role], bool]:
    """A role for each column, given its filled cells, and whether the guess can be relied on."""
    roles = _by_heading(headings, columns)
    unnamed = [index for index, heading in enumerate(headings) if not meaning(heading)]
    if Role.NUMBER not in roles:
        first = next((index for index, column in enumerate(columns) if column), 0)
        typed = any(names.unmarked(text)[0] and names.is_pair(_bare(text)) for text in columns[first])
        if first in unnamed and not typed and _mostly(columns[first], _is_number):
            roles[first] = Role.NUMBER
    texts = [index for index in unnamed if roles[index] is Role.IGNORE and _holds_text(columns[index])]
    sure = True
    if not NAMES.intersection(roles):
        sure = _by_content(roles, texts, columns)
    elif not SIDES[1].intersection(roles):
        sure = _find_partner(roles, texts, headings, columns)
    elif not SIDES[0].intersection(roles) and texts:  # "Kapitän" beside "Mitspieler"
        roles[texts[0]], sure = Role.PLAYER_1, len(texts) == 1
    both = [columns[roles.index(role)] for role in _WHOLE if role in roles]
    if len(both) == len(_WHOLE) and all(_mostly(column, names.is_pair) for column in both):
        sure = False  # pairings, most likely
    if not any(headings):
        for index in unnamed:
            if roles[index] is Role.IGNORE and _mostly(columns[index], _is_contact):
                roles[index] = Role.CONTACT
    return roles, sure


def _by_heading(headings: Sequence[str], columns: Sequence[Sequence[str]]) -> list[Role]:
    meanings = [meaning(heading) or (Role.IGNORE, None) for heading in headings]
    kinds = {role for role, _side in meanings}
    roles: list[Role] = []
    for (role, side), column in zip(meanings, columns, strict=True):
        if role is Role.PAIR and _mostly(column, _is_number):
            role = Role.IGNORE if Role.NUMBER in kinds or side is not None else Role.NUMBER
        elif role is Role.PAIR and PLAYERS & kinds:
            role = Role.TEAM_NAME
        elif role is Role.TEAM_NAME and not PLAYERS & kinds and _mostly(column, names.is_pair):
            role = Role.IGNORE if Role.PAIR in kinds else Role.PAIR
        elif role is Role.PLAYER_1 and _FIRST[0] in kinds and _LAST[0] not in kinds:
            role = _LAST[0]  # "Name" beside "Vorname"
        for both in (_WHOLE, _FIRST, _LAST):
            if role is both[0]:
                role = both[role in roles if side is None else side]
        roles.append(role)
    numbers = [index for index, role in enumerate(roles) if role is Role.NUMBER]
    starts = [index for index in numbers if "start" in headings[index].casefold()]
    if len(numbers) > 1 and len(starts) == 1:
        for index in set(numbers) - set(starts):
            roles[index] = Role.IGNORE
    return roles


def _find_partner(
    roles: list[Role], texts: list[int], headings: Sequence[str], columns: Sequence[Sequence[str]]
) -> bool:
    """One column of names holds pairs, unless the partners stand next to it."""
    own = [index for index, role in enumerate(roles) if role in (Role.PLAYER_1, Role.PAIR)]
    if len(own) != 1 or (PLAYERS - {Role.PLAYER_1}).intersection(roles):
        return True
    [index], beside = own, own[0] + 1
    if beside in texts and not _mostly(columns[index], names.is_pair):
        roles[index], roles[beside] = _WHOLE
        return not headings[beside]
    roles[index] = Role.PAIR
    return True


def _by_content(roles: list[Role], texts: list[int], columns: Sequence[Sequence[str]]) -> bool:
    pairs = [index for index in texts if _mostly(columns[index], lambda text: names.is_pair(_bare(text)))]
    short = [not _mostly(columns[index], lambda text: " " in _bare(text)) for index in texts]
    layout: list[Role]
    if pairs:
        texts = texts[texts.index(pairs[0]) :]
        layout, sure = [Role.PAIR, Role.CLUB], len(pairs) == 1
    elif len(texts) < 2:  # "Sepp, Anna" may be one player or two
        layout, sure = [Role.PAIR], not any(_mostly(columns[index], names.is_inverted) for index in texts)
    elif short[:4] == [True] * 4:
        layout, sure = [_FIRST[0], _LAST[0], _FIRST[1], _LAST[1], Role.CLUB], True
    elif len(texts) == 2:
        layout, sure = [*_WHOLE], short[0] == short[1]
    else:
        third = columns[texts[2]]
        layout, sure = [*_WHOLE, Role.CLUB], not any(short[:2]) and (short[2] or len(set(third)) < len(third))
    for index, role in zip(texts, layout, strict=False):
        roles[index] = role
    return sure


def _mostly(column: Sequence[str], test: Callable[[str], bool]) -> bool:
    return sum(map(test, column)) * 2 > len(column)


def _bare(text: str) -> str:
    return names.unmarked(text)[1]


def _is_number(text: str) -> bool:
    return cells.number(text) is not None


def _is_contact(text: str) -> bool:
    return "@" in text or (text.startswith(("0", "+")) and sum(map(str.isdigit, text)) > 8)


def _holds_text(column: Sequence[str]) -> bool:
    return _mostly(
        [text for text in column if _bare(text)],  # a number alone is a spare line
        lambda text: cells.has_letters(text) and cells.tick(text) is None and not _is_contact(text),
    )
