"""What calamine does not tell of a workbook: hidden rows, and merged cells in ods."""

import io
import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from xml.etree import ElementTree

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_HIDDEN_ROW = re.compile(rb"row [^>]*hidden=.(?:1|true)")


@dataclass(slots=True)
class Marks:
    """Rows and columns count from 0."""

    hidden: list[range] = field(default_factory=list)
    merged: list[tuple[range, int]] = field(default_factory=list)  # the rows, and the first column


def read(archive: zipfile.ZipFile, data: bytes) -> defaultdict[str, Marks]:
    """By the name of the sheet."""
    marks: defaultdict[str, Marks] = defaultdict(Marks)
    members = archive.namelist()
    if "content.xml" in members:
        content = archive.read("content.xml")
        if b":visibility=" in content or b"rows-spanned=" in content:
            for table in ElementTree.fromstring(content).iter(_TABLE + "table"):
                _mark_ods(table, marks[table.get(_TABLE + "name", "")])
    elif any(_HIDDEN_ROW.search(archive.read(name)) for name in members if "worksheets/" in name):
        import openpyxl  # slow, so only where there is something to find

        for sheet in openpyxl.load_workbook(io.BytesIO(data)).worksheets:
            rows = sheet.row_dimensions.items()
            marks[sheet.title].hidden = [range(line - 1, line) for line, row in rows if row.hidden]
    return marks


def _mark_ods(table: ElementTree.Element, marks: Marks) -> None:
    top = 0
    for row in table.iter(_TABLE + "table-row"):
        height, column = _count(row, "number-rows-repeated"), 0
        if row.get(_TABLE + "visibility", "visible") != "visible":
            marks.hidden.append(range(top, top + height))
        for cell in row:
            if (span := _count(cell, "number-rows-spanned")) > 1:
                marks.merged.append((range(top, top + span), column))
            column += _count(cell, "number-columns-repeated")
        top += height


def _count(element: ElementTree.Element, attribute: str) -> int:
    return int(element.get(_TABLE + attribute, 1))
