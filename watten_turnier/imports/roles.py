"""What each column of a team list holds, told from its heading or else from its cells."""

from collections.abc import Callable, Sequence

from . import cells, names, payments, typed
from .headings import FIRST, LAST, PLAYERS, SIDES, WHOLE, Meaning, Role, meaning

Column = Sequence[str]  # its filled cells


def guess(headings: Sequence[str], columns: Sequence[Column]) -> tuple[list[Role], bool]:
    """A role for each column, and whether that is certain."""
    meanings = _fitting([meaning(heading) for heading in headings], columns)
    roles = _by_heading(meanings, headings, columns)
    unknown = [index for index, found in enumerate(meanings) if not found and columns[index]]
    first = next((index for index, column in enumerate(columns) if column), 0)
    if Role.NUMBER not in roles and first in unknown and _holds_start_numbers(columns[first]):
        roles[first] = Role.NUMBER
    for index in unknown:
        if not headings[index] and _mostly(columns[index], _is_contact):
            roles[index] = Role.CONTACT
        elif not headings[index] and _mostly(columns[index], _is_payment):
            roles[index] = Role.PAID
    texts = [index for index in unknown if roles[index] is Role.IGNORE and _holds_text(columns[index])]
    is_sure = _find_players(roles, texts, headings, columns)
    players = [index for index, role in enumerate(roles) if role in WHOLE]
    are_pairings = len(players) == 2 and all(_mostly(columns[index], _is_pair) for index in players)
    may_be_other = any(
        found and not found.is_plain and not _mostly(columns[index], _is_full_name)
        for index in players
        if (found := meanings[index])
    )
    return roles, is_sure and not (are_pairings or may_be_other)


def _fitting(meanings: list[Meaning | None], columns: Sequence[Column]) -> list[Meaning | None]:
    """A heading with strange words counts only where no plain one says the same, and its cells agree."""
    plain = {(found.role, found.side) for found in meanings if found and found.is_plain}

    def fits(found: Meaning, column: Column) -> bool:
        if found.is_plain or found.role in (Role.CONTACT, Role.PAID):
            return True
        is_wordy = found.role in PLAYERS or found.role in (Role.CLUB, Role.TEAM_NAME)
        return is_wordy and (found.role, found.side) not in plain and _holds_text(column)

    return [m if m and fits(m, column) else None for m, column in zip(meanings, columns, strict=True)]


def _by_heading(
    meanings: list[Meaning | None], headings: Sequence[str], columns: Sequence[Column]
) -> list[Role]:
    kinds = {found.role for found in meanings if found}
    named = [(m, c) for m, c in zip(meanings, columns, strict=True) if m and m.role in PLAYERS]
    others = [column for found, column in named if not found.is_bare_name]
    are_complete = {0, 1} <= {found.side for found, _column in named} or any(
        _mostly(c, _is_pair) for c in others
    )
    roles: list[Role] = []
    for found, column in zip(meanings, columns, strict=True):
        role, side, _is_plain, is_bare_name = found or Meaning(Role.IGNORE)
        if role is Role.PAIR and _mostly(column, _is_number):
            role = Role.IGNORE if Role.NUMBER in kinds or side is not None else Role.NUMBER
        elif role is Role.PAIR and PLAYERS & kinds:
            role = Role.TEAM_NAME
        elif role is Role.PLAYER_1 and FIRST[0] in kinds and LAST[0] not in kinds and column:
            role = LAST[0]  # "Name" beside "Vorname"
        elif is_bare_name and (are_complete or not column):
            # A form puts there who filled it in.
            is_sender = "Startzeit" in headings or any(set(column) & set(other) for other in others)
            role = Role.TEAM_NAME if column and not is_sender else Role.IGNORE
        for both in (WHOLE, FIRST, LAST):
            if role is both[0]:
                role = both[role in roles if side is None else side]
        roles.append(role)
    _prefer(roles, headings, Role.NUMBER, ("start",))
    _prefer(roles, headings, Role.PAID, ("bez", "zahlt", "paid"))
    return roles


def _prefer(roles: list[Role], headings: Sequence[str], role: Role, words: tuple[str, ...]) -> None:
    """Of "Lfd. Nr." and "Startnr.", or of "Startgeld" and "Bezahlt", the second is meant."""
    rivals = {index for index, given in enumerate(roles) if given is role}
    if meant := {index for index in rivals if any(word in headings[index].casefold() for word in words)}:
        for index in rivals - meant:
            roles[index] = Role.IGNORE


def _find_players(
    roles: list[Role], texts: list[int], headings: Sequence[str], columns: Sequence[Column]
) -> bool:
    """Looks among the unknown columns of text for the players that the headings do not name."""
    sides = [bool(side.intersection(roles)) for side in SIDES]
    if set(WHOLE) <= set(roles) and not columns[roles.index(WHOLE[1])]:
        first, second = map(roles.index, WHOLE)
        if _mostly(columns[first], _is_full_pair):  # our blank list, filled in otherwise
            roles[first], roles[second] = Role.PAIR, Role.IGNORE
    if all(sides):
        return True
    if sides[1] or FIRST[0] in roles or LAST[0] in roles:  # "Kapitän" beside "Mitspieler"
        if texts:
            roles[texts[0]] = WHOLE[sides[0]]
        return not texts or (sides[1] and len(texts) == 1 and _mostly(columns[texts[0]], _is_full_name))
    own = next((roles.index(r) for r in (Role.PLAYER_1, Role.PAIR, Role.TEAM_NAME) if r in roles), None)
    if own is None:
        return _by_content(roles, texts, headings, columns)
    if _mostly(columns[own], _is_pair):
        roles[own] = Role.PAIR
        return True
    if roles[own] is not Role.PLAYER_1 and (
        len(texts) > 1 or any(_mostly(columns[i], _is_pair) for i in texts)
    ):
        roles[own] = Role.TEAM_NAME
        _by_content(roles, texts, headings, columns)
    elif roles[own] is Role.TEAM_NAME:
        return not any(_mostly(columns[index], _is_full_name) for index in texts)
    elif texts:
        partner = max(texts, key=lambda index: _mostly(columns[index], _is_full_name))
        roles[own], roles[partner] = WHOLE
        return texts == [own + 1] and not headings[partner]
    else:
        has_pairs = any(_is_pair(text) and (roles[own] in WHOLE or "/" in text) for text in columns[own])
        roles[own] = Role.PAIR if has_pairs else Role.PLAYER_1 if roles[own] in WHOLE else Role.TEAM_NAME
    return not texts


def _by_content(
    roles: list[Role], texts: list[int], headings: Sequence[str], columns: Sequence[Column]
) -> bool:
    pairs = [index for index in texts if _mostly(columns[index], _is_pair)]
    short = [not _mostly(columns[index], lambda text: " " in _bare(text)) for index in texts]
    if pairs:
        before = [Role.TEAM_NAME, *[Role.IGNORE] * len(texts)][: texts.index(pairs[0])]
        layout, is_sure = [*before, Role.PAIR], len(pairs) == 1 and not before
    elif len(texts) < 2:  # "Sepp, Anna" may be one player or two
        layout, is_sure = [Role.PAIR], not any(_mostly(columns[index], names.is_inverted) for index in texts)
    elif short[:4] == [True] * 4:
        layout, is_sure = [FIRST[0], LAST[0], FIRST[1], LAST[1]], len(texts) < 6 and not any(headings)
    elif len(texts) == 2:
        layout, is_sure = [*WHOLE], short[0] == short[1]
    else:
        third = columns[texts[2]]
        layout, is_sure = [*WHOLE], not any(short[:2]) and (short[2] or len(set(third)) < len(third))
    for index, role in zip(texts, [*layout, Role.CLUB], strict=False):
        roles[index] = Role.IGNORE if role is Role.CLUB and headings[index] else role
    return is_sure


def _mostly(column: Column, test: Callable[[str], bool]) -> bool:
    return sum(map(test, column)) * 2 > len(column)


def _bare(text: str) -> str:
    return typed.unmarked(text)[2]


def _is_pair(text: str) -> bool:
    return typed.parse(text).is_pair


def _is_full_pair(text: str) -> bool:
    return typed.parse(text).is_full_pair


def _is_full_name(text: str) -> bool:
    return " " in text and names.are_names([text])


def _is_number(text: str) -> bool:
    return cells.number(text) is not None


def _is_payment(text: str) -> bool:
    return payments.is_mentioned(text) and payments.read(text) is not None


def _is_contact(text: str) -> bool:
    return "@" in text or (
        text.startswith(("0", "+")) and sum(map(str.isdigit, text)) > 8 and "." not in text
    )


def _holds_start_numbers(column: Column) -> bool:
    """A typed list may end in many bare numbers."""
    return _mostly(column, _is_number) and not any(typed.parse(t).number and _is_pair(t) for t in column)


def _holds_text(column: Column) -> bool:
    return _mostly(
        [text for text in column if _bare(text) and not names.is_nobody(text)],
        lambda text: cells.has_letters(text) and cells.tick(text) is None and not _is_contact(text),
    )
