"""Markup that repeats hundreds of times, where a template's loop would take twenty times as long."""

import re
from collections.abc import Iterable
from html import escape
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeData, SafeString

_OPEN, _CLOSE = "\0", "\1"  # round a blank; no template or context holds them
_INDENTATION = re.compile(r"\n\s+")  # would be a third of the page
_AS_FORMAT = str.maketrans({"{": "{{", "}": "}}", _OPEN: "{", _CLOSE: "}"})


class Pattern:
    """A template, rendered once with blanks: `{{ cell }}` for a row's next cell, or `{{ cell.name }}`.

    Conditions and filters see only the context, never the cells.
    """

    def __init__(self, template: str, **context: Any) -> None:
        markup = render_to_string(template, {**context, "cell": _Blank()})
        self._format = _INDENTATION.sub("\n", markup).translate(_AS_FORMAT).format

    def fill(self, **cells: str | int) -> SafeString:
        return SafeString(self._format(**{name: _escaped(cell) for name, cell in cells.items()}))

    def fill_rows(self, rows: Iterable[Iterable[str | int]]) -> SafeString:
        return joined(self._format(*map(_escaped, row)) for row in rows)


def joined(filled: Iterable[str]) -> SafeString:
    """Filled patterns as one, to go into a template or another pattern."""
    return SafeString("".join(filled))


def blank(name: str) -> str:
    """The same as `{{ cell.name }}`, for a value in a pattern's context."""
    return _OPEN + name + _CLOSE


class _Blank:
    def __str__(self) -> str:
        return _OPEN + _CLOSE

    def __getitem__(self, name: str) -> str:
        return blank(name)


def _escaped(cell: str | int) -> str | int:
    """As in any template, text is escaped unless it is marked safe."""
    return cell if isinstance(cell, (int, SafeData)) else escape(cell)
