"""A pasted list of prizes, one to a line: `1. 100 € + Pokal`, `Platz 6–20: freie Wahl; 15 €; Metzger`."""

import re
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.amounts import read_amount
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.models import Prize
from watten_turnier.wording import MOST_LISTED, in_row

Fields = dict[str, Any]
GOODS_LENGTH = 200
LONGEST_LINE = 400

_WORD = r"(?:platz|plätze|preise?|rang|places?|prizes?)(?![^\W\d])"
_NO_MONEY = r"(?!\d|[.,][\d-]|\s*(?:€|euro?\b))"
_RANGE = rf"(?P<first>\d{{1,4}})(?:\.?\s*(?:[-–—]|bis|to)\s*(?P<last>\d{{1,4}}){_NO_MONEY})?"
# A number needs a word or a mark to be a place: "2 Kisten Bier" and "1.000 €" are none.
_PLACES = (
    re.compile(rf"{_WORD}\s*{_RANGE}(?!\d)", re.IGNORECASE),
    re.compile(rf"{_RANGE}(?:\.?\s*{_WORD}|\.(?![\d-])|\s*[:);\t])", re.IGNORECASE),
)
_LAST = re.compile(rf"(?:letzte[rs]?|last|trostpreis)\b(?:\s*{_WORD})?", re.IGNORECASE)
_SPECIAL = re.compile(r"[^:(;\t]+:|best(?:e[rs]?)?\b", re.IGNORECASE)  # "Damenpreis: Sekt"
_DONOR = re.compile(r"[,(]?\s*\b(?:(?:gestiftet|gespendet) vo[nm]|donated by)\s+([^()]+)\)?", re.IGNORECASE)
_VALUE = re.compile(r"\((?:im )?(?:wert|worth)(?: von|:)?([^()]+)\)", re.IGNORECASE)
_EURO = re.compile(r"€|eur|[.,][-–]", re.IGNORECASE)


def read(text: str, next_place: int) -> list[Fields]:
    """A line that names no place is for the one after the last, beginning with `next_place`."""
    prizes: list[Fields] = []
    faults = []
    for number, line in enumerate(text.splitlines(), 1):
        if line := line.strip().lstrip("•*-– "):
            try:
                places, rest = _places(line, next_place)
                worth = _worth(rest)
            except Refused as refused:
                faults += [in_row(number, str(reason)) for reason in refused.reasons]
                continue
            if places:
                prizes += [{"kind": Prize.Kind.PLACE, "place": place, **worth} for place in places]
                next_place = places.stop
            else:
                prizes.append({"kind": Prize.Kind.LAST, "place": 0, **worth})
        if len(prizes) > limits.TEAMS:
            faults.append(in_row(number, _("These are too many prizes.")))
            break
    if faults:
        raise Refused(*faults[:MOST_LISTED])
    return prizes


def _places(line: str, next_place: int) -> tuple[range, str]:
    """With the rest of the line. The last team's prize has none."""
    if len(line) > LONGEST_LINE:
        raise Refused(_("This is too long for a prize."))
    if found := _LAST.match(line):
        return range(0), line[found.end() :]
    for pattern in _PLACES:
        if found := pattern.match(line):
            first, last = int(found["first"]), int(found["last"] or found["first"])
            if not 0 < first <= last <= limits.TEAMS:
                raise Refused(_("Places run upwards, from 1 to %(most)s.") % {"most": limits.TEAMS})
            return range(first, last + 1), line[found.end() :]
    if line.endswith(":") or re.match(r"\d+\s*(?:[-–]|bis)\s*\d", line):
        raise Refused(_("Is this a prize? Write its place and a colon before it, or leave the line out."))
    if _SPECIAL.match(line):
        raise Refused(_("Write its place before it. A special prize is entered by itself, in the form."))
    return range(next_place, next_place + 1), line


def _worth(text: str) -> Fields:
    """What is won, then its value and its donor: in cells of their own, or in words."""
    won, *cells = (cell.strip() for cell in re.split("[;\t]", text.lstrip(" \t.:;)-–—")))
    for pattern in (_VALUE, _DONOR):
        cells += [cell.strip() for cell in pattern.findall(won)]
        won = pattern.sub("", won)
    values = [value for value in map(read_amount, cells) if value is not None]
    donor = ", ".join(cell for cell in cells if cell and read_amount(cell) is None)
    money, goods = _money_and_goods(won.strip())
    if not (money or goods):
        raise Refused(_("Enter money, goods or both."))
    if "%" in goods and read_amount(goods.replace("%", "")):
        raise Refused(_("Percentages go under “Split the pot”."))
    if len(values) > 1:
        raise Refused(_("A prize can have only one value."))
    if len(goods) > GOODS_LENGTH or len(donor) > limits.NAME_LENGTH:
        raise Refused(_("This is too long for a prize."))
    return {"money": money, "goods": goods, "value": sum(values, Decimal()), "donor": donor}


def _money_and_goods(won: str) -> tuple[Decimal, str]:
    """Money stands alone, or first or last beside a "+" or an "und". A "Gutschein 50 €" is goods."""
    if (amount := read_amount(won.removeprefix("je "))) is not None:
        return amount, ""
    parts = re.split(r"(\s*\+\s*|\s(?:und|and|&)\s)", won)
    for amount_text, rest in ((parts[0], parts[2:]), (parts[-1], parts[:-2])):
        if _EURO.search(amount_text) and (amount := read_amount(amount_text)) is not None:
            return amount, "".join(rest).strip()
    return Decimal(), won
