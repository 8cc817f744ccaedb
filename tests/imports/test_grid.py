from datetime import time, timedelta

import pytest

from watten_turnier.core import limits
from watten_turnier.imports import grid

from .files import ods, ods_row, refusal, saved, workbook, xls, xlsx, zipped

_SPANS_FOUR_ROWS = '"1" table:number-rows-spanned="4" office:value-type="string"><text:p>Au'


def rows(data):
    [sheet] = grid.read(data.encode() if isinstance(data, str) else data).sheets
    return [(row.line, *row.cells) for row in sheet.rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ";,\t|")
def test_text_is_read_however_it_was_saved(encoding, end, mark):
    text = f"1{mark}Süß Öd{end}{end}2{mark}Zoë Bär{end}"
    assert rows(text.encode(encoding)) == [(1, "1", "Süß Öd"), (3, "2", "Zoë Bär")]


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_old_mac_and_dos_files_keep_their_umlauts(encoding):
    text = "Spieler 1;Spieler 2\rJörg Süßmüller;Käthe Höß\rGünther Bär;Bärbel Größl\r"
    assert rows(text.encode(encoding))[1:] == [
        (2, "Jörg Süßmüller", "Käthe Höß"),
        (3, "Günther Bär", "Bärbel Größl"),
    ]


def test_hidden_rows_are_marked_and_a_merged_cell_reaches_every_row_beside_it():
    book = workbook(Liste=[["a", "Au"], ["b"], ["c"], [], ["d", "Berg"]])
    book["Liste"].merge_cells("B1:B4")
    book["Liste"].row_dimensions[2].hidden = True
    spanning = ods_row("a", "Au").replace('"1" office:value-type="string"><text:p>Au', _SPANS_FOUR_ROWS)
    hidden = ods_row("b").replace("<table:table-row", '<table:table-row table:visibility="collapse"')
    for data in (saved(book), ods(spanning, hidden, ods_row("c"), ods_row(""), ods_row("d", "Berg"))):
        assert grid.read(data).sheets[0].rows == (
            (1, ("a", "Au"), False),
            (2, ("b", "Au"), True),
            (3, ("c", "Au"), False),
            (5, ("d", "Berg"), False),
        )


def test_every_kind_of_workbook_is_told_by_its_content():
    expected = [(1, "Nr", "Team"), (3, "1", "Süß")]
    assert rows(xlsx(Liste=[["Nr", "Team"], [], [1, "Süß"]])) == expected
    assert rows(xls(["Nr", "Team"], [], ["1", "Süß"])) == expected
    assert rows(ods(ods_row("Nr", "Team"), ods_row(""), ods_row("1", "Süß"))) == expected


def test_a_score_that_became_a_time_is_a_score_again():
    assert rows(xlsx(Liste=[[time(15, 9), timedelta(hours=25, minutes=4)]])) == [(1, "15:09", "25:04")]


def test_hidden_sheets_are_left_out():
    book = workbook(Neu=[["neu"]], Alt=[["alt"]])
    book["Alt"].sheet_state = "hidden"
    assert rows(saved(book)) == [(1, "neu")]


def test_only_text_files_lose_the_guard():
    assert rows("'=1+1;''x;'y") == [(1, "=1+1", "'x", "'y")]
    assert rows(xlsx(Liste=[["'=1+1"]])) == [(1, "'=1+1")]


def test_a_declared_separator_is_obeyed():
    assert rows("sep=,\na;b,c") == [(2, "a;b", "c")]


def test_a_cell_of_two_lines_is_one_row():
    assert rows('1;"a\nb"\n2;c') == [(1, "1", "a\nb"), (2, "2", "c")]


def test_an_open_quote_does_not_swallow_the_rows_below():
    assert "Row 2: a quotation mark" in refusal(grid.read, '1;a\n2;"b\n3;c')


def test_a_grid_is_carried_as_one_line():
    original = grid.read(xlsx(Eins=[[], ["'=x", 'a;"b"\nc'], [], [None, "ü"]], Zwei=[["sep=,"]]))
    assert original.as_text().split() == [original.as_text()]
    assert grid.from_text(original.as_text()) == original
    assert "lost" in refusal(lambda data: grid.from_text(data.decode()), original.as_text()[:-3])


@pytest.mark.parametrize("data", [b"%PDF-1.7", b"\x89PNG\0\0\0", b"PK\x03\x04junk", zipped({"a": "b"})])
def test_other_files_are_called_unreadable(data):
    assert "cannot be read" in refusal(grid.read, data)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: " \n;;\n", "empty"),
        (lambda: "x" * (limits.LIST_BYTES + 1), "larger than 5 MB"),
        (lambda: "x\n" * (grid.ROWS + 1), "too large"),
        (lambda: "x;" * (grid.COLUMNS + 1), "too large"),
        (lambda: "x" * (grid.CELL_LENGTH + 1), "Row 1: a cell holds more"),
        (lambda: zipped({"xl/sharedStrings.xml": bytes(limits.UNPACKED_BYTES + 1)}), "too large"),
        (lambda: ods(ods_row("x", rows=1_000_000, columns=16_000)), "too large"),
        (lambda: ods(ods_row("x", rows=4000, columns=1000)), "table is too large"),
    ],
)
def test_each_limit_is_named(make, cause):
    assert cause in refusal(grid.read, make())


@pytest.mark.parametrize("corner", ["XFD1048576", "BZ1048576", "ZZ2"])
def test_a_cell_in_a_far_corner_is_refused_and_we_live_on(corner):
    book = workbook(Liste=[["Nr"]])
    book["Liste"][corner] = "x"
    assert "too large" in refusal(grid.read, saved(book))


def test_the_empty_rest_of_an_ods_sheet_does_not_count():
    assert rows(ods(ods_row("x"), ods_row("", rows=1_048_575, columns=16_384))) == [(1, "x")]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_umlaut_at_the_very_end_of_a_long_list_is_read(encoding):
    data = (f"{'Eichel ' * 10};{'Gras ' * 10}\n" * 4000 + "Größl;Höß\n").encode(encoding)
    assert grid.read(data).sheets[0].rows[-1].cells == ("Größl", "Höß")
