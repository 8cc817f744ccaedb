"""What each column of a team list holds, told from its heading or else from its cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import cells, names, payments, typed
from .headings import FIRST, LAST, PLAYERS, SIDES, WHOLE, Meaning, Role, meaning


@dataclass(slots=True, eq=False)
class _Column:
    heading: str
    texts: Sequence[str]  # its filled cells
    meaning: Meaning | None
    role: Role = Role.IGNORE

    def mostly(self, test: Callable[[str], object]) -> bool:
        return sum(bool(test(text)) for text in self.texts) * 2 > len(self.texts)

    @property
    def holds_words(self) -> bool:
        said = [text for text in self.texts if _bare(text) and not names.is_nobody(text)]
        return sum(map(_is_word, said)) * 2 > len(said)


def guess(headings: Sequence[str], texts: Sequence[Sequence[str]]) -> tuple[list[Role], bool]:
    """A role for each column, and whether that is certain."""
    columns = [_Column(heading, own, meaning(heading)) for heading, own in zip(headings, texts, strict=True)]
    _drop_loose_meanings(columns)
    for column in columns:
        column.role = _by_heading(column, columns) if column.meaning else _by_cells(column, columns)
    _prefer(columns, Role.NUMBER, ("start",))
    _prefer(columns, Role.PAID, ("bez", "zahlt", "paid"))
    is_sure = _find_players(columns)
    players = [column for column in columns if column.role in WHOLE]
    are_pairings = len(players) == 2 and all(column.mostly(_is_pair) for column in players)
    may_be_other = any(c.meaning and not c.meaning.is_plain and not c.mostly(_is_full_name) for c in players)
    return [column.role for column in columns], is_sure and not (are_pairings or may_be_other)


def _drop_loose_meanings(columns: list[_Column]) -> None:
    """A heading with strange words counts only where no plain one says the same, and its cells agree."""
    plain = {column.meaning[:2] for column in columns if column.meaning and column.meaning.is_plain}
    for column in columns:
        if (found := column.meaning) and not found.is_plain and found.role not in (Role.CONTACT, Role.PAID):
            is_wordy = found.role in PLAYERS or found.role in (Role.CLUB, Role.TEAM_NAME)
            if not (is_wordy and column.holds_words) or found[:2] in plain:
                column.meaning = None


def _by_heading(column: _Column, columns: list[_Column]) -> Role:
    meanings = [other.meaning for other in columns if other.meaning]
    kinds = {found.role for found in meanings}
    role, side, _is_plain, is_bare_name = column.meaning or Meaning(Role.IGNORE)
    if role is Role.PAIR and column.mostly(_is_number):
        return Role.IGNORE if Role.NUMBER in kinds or side is not None else Role.NUMBER
    if role is Role.PAIR and PLAYERS & kinds:
        return Role.TEAM_NAME
    if role is Role.PLAYER_1 and FIRST[0] in kinds and LAST[0] not in kinds and column.texts:
        role = LAST[0]  # "Name" beside "Vorname"
    elif is_bare_name and (other_role := _name_beside_players(column, columns)):
        return other_role
    for both in (WHOLE, FIRST, LAST):
        if role is both[0]:
            is_second = any(other.role is role for other in columns) if side is None else side == 1
            return both[1] if is_second else both[0]
    return role


def _name_beside_players(column: _Column, columns: list[_Column]) -> Role | None:
    """With both players elsewhere, "Name" is the team's, or in a form that of whoever filled it in."""
    others = {c: m for c in columns if (m := c.meaning) and m.role in PLAYERS and not m.is_bare_name}
    has_both = {0, 1} <= {found.side for found in others.values()} or any(c.mostly(_is_pair) for c in others)
    if column.texts and not has_both:
        return None
    is_form = any(other.heading == "Startzeit" for other in columns)
    is_a_player = any(set(column.texts) & set(other.texts) for other in others)
    return Role.TEAM_NAME if column.texts and not (is_form or is_a_player) else Role.IGNORE


def _by_cells(column: _Column, columns: list[_Column]) -> Role:
    is_first = column is next((other for other in columns if other.texts), None)
    has_rival = any(
        c.meaning and c.meaning.role in (Role.NUMBER, Role.PAIR) and c.mostly(_is_number) for c in columns
    )
    # A typed list may end in many bare numbers.
    is_typed = is_first and any(typed.parse(text).number and _is_pair(text) for text in column.texts)
    if is_first and column.mostly(_is_number) and not (has_rival or is_typed):
        return Role.NUMBER
    if not column.heading and column.mostly(cells.is_contact):
        return Role.CONTACT
    return Role.PAID if not column.heading and column.mostly(_is_fee) else Role.IGNORE


def _prefer(columns: list[_Column], role: Role, words: tuple[str, ...]) -> None:
    """Of "Lfd. Nr." and "Startnr.", or of "Startgeld" and "Bezahlt", the second is meant."""
    rivals = {column for column in columns if column.role is role}
    if meant := {column for column in rivals if any(word in column.heading.casefold() for word in words)}:
        for column in rivals - meant:
            column.role = Role.IGNORE


def _find_players(columns: list[_Column]) -> bool:
    """Looks among the unknown columns of words for the players that the headings do not name."""
    unknown = [c for c in columns if c.role is Role.IGNORE and not c.meaning and c.holds_words]
    by_role = {column.role: column for column in columns}
    first, second = map(by_role.get, WHOLE)
    has_first, has_second = (bool(side & by_role.keys()) for side in SIDES)
    if first and second and not second.texts and first.mostly(lambda text: typed.parse(text).is_full_pair):
        first.role, second.role = Role.PAIR, Role.IGNORE  # our blank list, filled in otherwise
    if has_first and has_second:
        return True
    if has_second or (has_first and not first):  # "Kapitän" beside "Mitspieler"
        for column in unknown[:1]:
            column.role = Role.PLAYER_1 if has_second else Role.PLAYER_2
        return len(unknown) == 1 and unknown[0].mostly(_is_full_name) if has_second else not unknown
    if named := first or by_role.get(Role.PAIR) or by_role.get(Role.TEAM_NAME):
        return _beside_one_name(named, unknown, columns)
    return _without_headings(unknown)


def _beside_one_name(named: _Column, unknown: list[_Column], columns: list[_Column]) -> bool:
    is_player = named.role is Role.PLAYER_1
    if named.mostly(_is_pair):
        named.role = Role.PAIR
        return True
    if not is_player and (len(unknown) > 1 or any(column.mostly(_is_pair) for column in unknown)):
        named.role = Role.TEAM_NAME
        _without_headings(unknown)
        return False
    if named.role is Role.TEAM_NAME:
        return not any(column.mostly(_is_full_name) for column in unknown)
    if unknown:
        partner = max(unknown, key=lambda column: column.mostly(_is_full_name))
        named.role, partner.role = WHOLE
        return unknown == columns[columns.index(named) + 1 :][:1] and not partner.heading
    if any(_is_pair(text) and (is_player or "/" in text) for text in named.texts):
        named.role = Role.PAIR
    elif not is_player:
        named.role = Role.TEAM_NAME
    return True


def _without_headings(columns: list[_Column]) -> bool:
    """A pair, two names or four name parts, and then the village."""
    pairs = [at for at, column in enumerate(columns) if column.mostly(_is_pair)]
    short = [not column.mostly(lambda text: " " in _bare(text)) for column in columns]
    if pairs:
        before = [Role.TEAM_NAME, *[Role.IGNORE] * len(columns)][: pairs[0]]
        roles, is_sure = [*before, Role.PAIR], pairs == [0]
    elif len(columns) < 2:  # "Sepp, Anna" may be one player or two
        roles, is_sure = [Role.PAIR], not any(column.mostly(names.is_inverted) for column in columns)
    elif short[:4] == [True] * 4:
        roles, is_sure = [FIRST[0], LAST[0], FIRST[1], LAST[1]], len(columns) < 6 and not columns[0].heading
    elif len(columns) == 2:
        roles, is_sure = [*WHOLE], short[0] == short[1]
    else:
        is_village = short[2] or len(set(columns[2].texts)) < len(columns[2].texts)
        roles, is_sure = [*WHOLE], is_village and not any(short[:2])
    for column, role in zip(columns, [*roles, Role.CLUB], strict=False):
        column.role = Role.IGNORE if role is Role.CLUB and column.heading else role
    return is_sure


def _bare(text: str) -> str:
    return typed.unmarked(text)[2]


def _is_pair(text: str) -> bool:
    return typed.parse(text).is_pair


def _is_full_name(text: str) -> bool:
    return " " in text and names.are_names([text])


def _is_number(text: str) -> bool:
    return cells.number(text) is not None


def _is_word(text: str) -> bool:
    return cells.has_letters(text) and cells.tick(text) is None and not cells.is_contact(text)


def _is_fee(text: str) -> bool:
    return payments.is_mentioned(text) and payments.read(text) is not None
