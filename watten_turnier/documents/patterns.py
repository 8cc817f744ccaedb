"""Markup for the rows of long lists, where a template's loop would take twenty times as long."""

from collections.abc import Iterable
from html import escape
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeData, SafeString

BLANK = "\0"  # no text in a template or its context holds this


class Pattern:
    """A row's template, rendered once. Each `{{ cell }}` in it takes the next of a row's cells."""

    def __init__(self, template: str, **context: Any) -> None:
        markup = render_to_string(template, {**context, "cell": BLANK})
        self._format = markup.replace("%", "%%").replace(BLANK, "%s")

    def fill(self, *cells: str | int) -> SafeString:
        return self.fill_each([cells])

    def fill_each(self, rows: Iterable[Iterable[str | int]]) -> SafeString:
        return SafeString("".join(self._format % tuple(map(_escaped, row)) for row in rows))


def _escaped(cell: str | int) -> str | int:
    """As in any template, text is escaped unless it is marked safe."""
    return cell if isinstance(cell, (int, SafeData)) else escape(cell)
