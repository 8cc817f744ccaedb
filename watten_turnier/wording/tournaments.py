"""How a tournament is named where it must not be taken for last year's."""

import re
from datetime import date

from django.utils.formats import date_format

# "25. Preiswatten", but neither "1. FC" nor "3. März".
EDITION = re.compile(r"\b(\d{1,3})(\.\s*[\w-]*(?:watt|turnier|schnaps|meisterschaft|pokal))", re.IGNORECASE)


def dated(name: str, day: date) -> str:
    return f"{name}, {date_format(day)}"


def next_edition(name: str) -> str:
    return EDITION.sub(lambda found: f"{int(found[1]) + 1}{found[2]}", name, count=1)
