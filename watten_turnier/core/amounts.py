"""Money as people write it."""

import re
from decimal import Decimal

_CURRENCY = r"(?:€|euro?)?"
_AMOUNT = re.compile(
    rf"{_CURRENCY}\s?(?P<whole>[1-9]\d{{0,2}}[.,'\s]\d{{3}}|\d{{1,6}})"
    rf"(?:[.,](?:(?P<cents>\d\d?)|[-–—]{{1,2}}))?\s?{_CURRENCY}",
    re.IGNORECASE,
)


def read_amount(text: str) -> Decimal | None:
    """`50,-`, `€ 12.5` or `1.000`, from 0 to below a million. Three digits after a mark are never cents."""
    if not (found := _AMOUNT.fullmatch(text.strip())):
        return None
    whole = re.sub(r"\D", "", found["whole"])
    return Decimal(f"{whole}.{found['cents'] or '':0<2}")
