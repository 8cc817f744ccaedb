"""Cuts CSV or typed text into cells."""

import csv
import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused

from . import names, typed

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman", "cp850")
SAMPLE_LINES = 200
SAMPLE_WIDTH = 1000
_DECLARED = re.compile(r'"?sep=([;,|\t])"?[\s;,]*$', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_TIGHT_COMMA = re.compile(r",(?! )")
_CHAT_STAMP = re.compile(  # as an iPhone writes it, and Android
    r"^\W?(?:\[[\d.,/:\sAPM]{8,25}\]|\d\d?[./]\d\d?[./]\d{2,4},? \d\d?:\d\d(?:\s[AP]M)? -) "
    r"(?:[^:\n]{1,40}: ?)?"
)


def decode(data: bytes) -> str:
    import chardet

    # All of it: a long list's first umlaut may come late.
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)
    return data.decode(found["encoding"] or "utf-8")


def records(text: str) -> Iterator[list[str]]:
    """One list of cells for each row that a spreadsheet would show, empty rows included."""
    lines = [line + "\n" for line in re.split("\r\n?|\n", text.lstrip("\ufeff"))]
    if any(map(_CHAT_STAMP.match, lines[:SAMPLE_LINES])):
        return ([_CHAT_STAMP.sub("", line)] for line in lines)
    if declared := _DECLARED.match(lines[0]):
        return _delimited(["\n", *lines[1:]], declared[1])
    if delimiter := _delimiter(lines):
        return _delimited(lines, delimiter)
    if any(line.startswith('"') and line.count('"') % 2 for line in lines):  # one column, a cell of two lines
        return _delimited(lines, "\t")
    return ([_unquoted(line.strip())] for line in lines)


def _delimiter(lines: list[str]) -> str | None:
    filled = [line[:SAMPLE_WIDTH] for line in lines if not line.isspace()][:SAMPLE_LINES]
    sample = [_QUOTED.sub("x", line).rstrip("\n") for line in filled]
    counts = {mark: sum(mark in line for line in sample) for mark in ";\t|"}
    # A comma before a space may belong to a name, so only the others compete with these marks.
    counts[","] = sum(bool(_TIGHT_COMMA.search(line)) for line in sample)
    best = max(counts, key=counts.__getitem__)
    if counts[best] * 3 > len(sample):
        return best
    spaced = sum("," in line and not _is_typed(line) for line in sample)
    return "," if spaced * 2 > len(sample) else None


def _is_typed(line: str) -> bool:
    """Whether its commas belong to names, as in "Huber, Josef", or to what follows a pair."""
    written = typed.parse(line)
    has_sign = len(names.split(line.replace(",", ""))) > 1
    return (has_sign and written.is_pair) or all(map(names.is_inverted, written.players))


def _delimited(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                # Only a quote that is closed properly may reach over several lines.
                list(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            yield cells
            start = reader.line_num
    except csv.Error as error:
        sentence = _("Row %(line)s: a quotation mark is not closed, or a cell is far too long.")
        raise Refused(sentence % {"line": start + 1}) from error


def _unquoted(line: str) -> str:
    inner = line[1:-1]
    if line == f'"{inner}"' and '"' not in inner.replace('""', ""):
        return inner.replace('""', '"')
    return line
