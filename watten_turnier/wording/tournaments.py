"""How a tournament is named where it must not be taken for last year's."""

from datetime import date

from django.utils.formats import date_format


def dated(name: str, day: date) -> str:
    return f"{name}, {date_format(day)}"
