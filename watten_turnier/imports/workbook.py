"""Reads a workbook's cells in a process of its own.

Calamine allocates the whole rectangle between a sheet's outermost cells and aborts the process when it
cannot, so a file of 5 kB could end the server. Here it can only end the child.
"""

import io
import json
import subprocess
import sys
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import time, timedelta
from pathlib import Path

from watten_turnier.core import limits

from . import sheet_marks

ROWS = 200_000
COLUMNS = 256
CELLS = 3_000_000
MEMORY = 512 * 1024 * 1024
SECONDS = 15
SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls

Sheets = list[tuple[str, list[tuple[int, list[str], bool]]]]  # a row: its number, cells, and if hidden


class TooLarge(Exception):
    pass


class Unreadable(Exception):
    pass


def read(data: bytes) -> Sheets:
    """The name and the filled rows, with their numbers, of each visible sheet."""
    try:
        child = subprocess.run(
            [sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[2],
            input=data,
            capture_output=True,
            timeout=SECONDS,
            check=True,
        )
    except (subprocess.TimeoutExpired, subprocess.CalledProcessError) as error:
        raise TooLarge from error
    sheets: Sheets | None = json.loads(child.stdout)
    if sheets is None:
        raise Unreadable
    return sheets


def _sheets(data: bytes) -> Sheets:
    from python_calamine import CalamineWorkbook, MergedCellsNotSupported, SheetTypeEnum, SheetVisibleEnum

    marks: dict[str, sheet_marks.Marks] = defaultdict(sheet_marks.Marks)
    if data.startswith(SIGNATURES[0]):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
                raise TooLarge
            marks = sheet_marks.read(archive, data)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: Sheets = []
    cells = characters = 0
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        cells += (last_row + 1) * (last_column + 1)
        if last_row >= ROWS or last_column >= COLUMNS or cells > CELLS:
            raise TooLarge
        table: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        rows = [[_text(value) for value in values] for values in table]
        merged, hidden = marks[about.name].merged, marks[about.name].hidden
        with suppress(MergedCellsNotSupported):
            merged = [(range(top, end[0] + 1), left) for (top, left), end in sheet.merged_cell_ranges]
        _fill_down(rows, merged)
        characters += sum(len(text) for row in rows for text in row)
        if characters > limits.LIST_BYTES:
            raise TooLarge
        unseen = {at for span in hidden for at in range(len(rows))[span.start : span.stop]}
        sheets.append((about.name, [(at + 1, row, at in unseen) for at, row in enumerate(rows) if any(row)]))
    return sheets


def _fill_down(rows: list[list[str]], merged: list[tuple[range, int]]) -> None:
    """A merged cell stands in every row beside it, unless that row holds nothing of its own."""
    for span, column in merged:
        for row in rows[span.start + 1 : span.stop]:
            if any(row) and column < len(row):
                row[column] = rows[span.start][column]


def _text(value: object) -> str:
    match value:
        case float() if value.is_integer():
            return str(int(value))
        # A spreadsheet takes a typed score, 15:9, for a time of day.
        case time():
            return f"{value.hour}:{value.minute:02}"
        case timedelta():
            return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return str(getattr(value, "value", value))  # an error cell holds its text, such as #REF!


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # a lower cap holds already, or the system has none
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


def _main() -> None:
    _limit_memory()
    try:
        sheets = _sheets(sys.stdin.buffer.read())
    except (TooLarge, MemoryError):
        sys.exit(1)
    except BaseException as error:  # a panic in Rust is no Exception
        if "Cell limit exceeded" in str(error):  # calamine's own, at 100 million cells
            sys.exit(1)
        sheets = None
    sys.stdout.write(json.dumps(sheets))


if __name__ == "__main__":
    _main()
