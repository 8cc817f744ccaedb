"""Lists as CSV and XLSX. Whatever people typed stays text."""

import csv
import io
import re
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from watten_turnier.wording.columns import guard

from .listing import Cell, Column, Listing, as_text

if TYPE_CHECKING:
    from openpyxl.cell import Cell as SheetCell

NARROWEST_TEXT, WIDEST_TEXT = 18, 60
FILTER_BUTTON = 4
HEIGHT_TO_WRITE = 32  # in points
PORTRAIT_WIDTH = 120  # in characters; a wider sheet is printed across
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_csv(listing: Listing) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";")
    writer.writerow(column.in_csv or column.heading for column in listing.columns)
    writer.writerows([guard(c) if isinstance(c, str) else as_text(c) for c in row] for row in listing.rows)
    return text.getvalue().encode("utf-8-sig")


def write_xlsx(listings: list[Listing], event: str) -> bytes:
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    for listing in listings:
        # Excel allows a sheet's name 31 characters, and few marks.
        sheet = book.create_sheet(re.sub(r"[\\/?*:\[\]]", "", listing.title)[:31])
        _set_up(sheet, listing, event)
        sheet.append([_bold(sheet, column.heading) for column in listing.columns])
        for row in listing.rows:
            sheet.append(
                [_plain(sheet, cell, column) for cell, column in zip(row, listing.columns, strict=True)]
            )
        if listing.sums:
            sheet.append([])
            sheet.append([_bold(sheet, cell) for cell in listing.sums])
    book.save(file := io.BytesIO())
    return file.getvalue()


def _set_up(sheet: Any, listing: Listing, event: str) -> None:
    from openpyxl.utils import get_column_letter

    widths = []
    for at, column in enumerate(listing.columns):
        empty = 0 if column.numeric else NARROWEST_TEXT
        longest = max((len(str(row[at] or "")) for row in listing.rows), default=empty)
        widths.append(min(WIDEST_TEXT, max(len(column.heading) + FILTER_BUTTON, longest + 2, column.room)))
        sheet.column_dimensions[get_column_letter(at + 1)].width = widths[-1]
    if any(column.room for column in listing.columns):
        for row in range(2, len(listing.rows) + 2):
            sheet.row_dimensions[row].height = HEIGHT_TO_WRITE
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(widths))}{len(listing.rows) + 1}"
    sheet.print_title_rows = "1:1"
    sheet.print_options.gridLines = True
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.page_setup.paperSize = 9  # A4
    sheet.page_setup.fitToHeight = 0
    sheet.page_setup.orientation = "landscape" if sum(widths) > PORTRAIT_WIDTH else "portrait"
    sheet.oddHeader.left.text = _in_margin(event)
    sheet.oddHeader.right.text = _in_margin(" · ".join(filter(None, (listing.title, listing.status))))
    sheet.oddFooter.left.text = _in_margin(listing.note)
    sheet.oddFooter.right.text = "&P / &N"


def _in_margin(text: str) -> str:
    """There an ampersand starts a command, and a header or footer ends at 255 characters."""
    return _NOT_IN_XML.sub("", text).replace("&", "+")[:200]


def _plain(sheet: Any, value: Cell, column: Column) -> "SheetCell | int | None":
    if isinstance(value, int):
        return value
    if value in (None, ""):
        return None
    cell = _cell(sheet, value)
    if column.numeric and isinstance(value, str):  # such as [20] or 3+17
        from openpyxl.styles import Alignment

        cell.alignment = Alignment(horizontal="right")
    return cell


def _bold(sheet: Any, value: Cell) -> "SheetCell":
    from openpyxl.styles import Font, PatternFill

    cell = _cell(sheet, value)
    cell.font, cell.fill = Font(name="Calibri", size=11, bold=True), PatternFill("solid", fgColor="E2EEE5")
    return cell


def _cell(sheet: Any, value: Cell) -> "SheetCell":
    from openpyxl.cell import WriteOnlyCell

    cell = WriteOnlyCell(sheet)
    cell.value = _NOT_IN_XML.sub("", value) if isinstance(value, str) else value
    if isinstance(value, str):
        cell.data_type = "s"  # openpyxl would take =1+1 for a formula
    elif isinstance(value, Decimal):
        cell.number_format = "#,##0.00"
    return cell
