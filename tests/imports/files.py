"""Small files, made on the spot."""

import io
import struct
import zipfile

import openpyxl
import pytest

from watten_turnier.core.problems import Refused
from watten_turnier.wording import explain

ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
ODF = "urn:oasis:names:tc:opendocument:xmlns"


def refusal(read, data):
    with pytest.raises(Refused) as caught:
        read(data.encode() if isinstance(data, str) else data)
    return "\n".join(explain(caught.value))


def saved(book):
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet for cell in row if cell.data_type == "f"):
            cell.data_type = "s"
    return book


def xlsx(**sheets):
    return saved(workbook(**sheets))


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def ods_row(*texts, rows=1, columns=1):
    cells = "".join(
        f'<table:table-cell table:number-columns-repeated="{columns}"'
        + (f' office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>")
        for text in texts
    )
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


def ods(*rows):
    spaces = " ".join(f'xmlns:{name}="{ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Liste">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    manifest = f'<manifest:manifest xmlns:manifest="{ODF}:manifest:1.0"></manifest:manifest>'
    return zipped({"mimetype": ODS_TYPE, "content.xml": content, "META-INF/manifest.xml": manifest})


def xls(*rows):
    """A BIFF8 sheet of labels, as the one stream of a compound file."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def begin(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    def book(offset):
        return begin(5) + record(0x85, struct.pack("<IHBB", offset, 0, 5, 0) + b"Liste") + record(0x0A)

    def entry(name, kind, child, start, size):
        name = name.encode("utf-16-le")
        return struct.pack("<64sHBBiii36xiQ", name, len(name) + 2, kind, 1, -1, -1, child, start, size)

    labels = b"".join(
        record(0x204, struct.pack("<4HB", y, x, 0, len(text), 1) + text.encode("utf-16-le"))
        for y, row in enumerate(rows)
        for x, text in enumerate(row)
    )
    stream = (book(len(book(0))) + begin(0x10) + labels + record(0x0A)).ljust(4096, b"\0")
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H6x10i", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, -2, 0, -2, 0, 0
    )
    chain = struct.pack("<10i", -3, -2, *range(3, 10), -2)
    directory = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, len(stream))
    return header.ljust(512, b"\xff") + chain.ljust(512, b"\xff") + directory.ljust(512, b"\0") + stream
