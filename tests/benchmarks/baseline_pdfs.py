"""Documents as plain bordered tables. As a script, it gives one to WeasyPrint and prints the seconds."""

import sys
from html import escape
from pathlib import Path
from time import perf_counter

STYLE = """<style>
@page { size: A4; margin: 12mm }
body { font: 10pt sans-serif }
table { width: 100%; border-collapse: collapse }
td { border: 1px solid; height: 5mm }
img { float: right; width: 23mm }
section { height: 136mm; break-inside: avoid }
</style>"""
LINES_ON_A_SLATE = 12


def _table(rows):
    cells = ("".join(f"<td>{escape(str(cell))}</td>" for cell in row) for row in rows)
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>"


def result_list(listing):
    rows = [["" if cell is None else cell for cell in row] for row in listing.rows]
    return STYLE + _table([[column.heading for column in listing.columns], *rows])


def score_sheets(sheets):
    def one(sheet):
        sides = [1, 2] * sum(band.grid.games for band in sheet.bands)
        grid = _table([sides, *[[""] * len(sides)] * LINES_ON_A_SLATE])
        names = "".join(f"<p>{escape(side)}</p>" for side in sheet.sides)
        return f'<section><img src="{sheet.qr.url()}"><h1>{sheet.title}</h1>{names}{grid}</section>'

    return STYLE + "".join(map(one, sheets))


if __name__ == "__main__":
    from weasyprint import HTML

    HTML(string="Fonts are loaded before the clock starts, as in the running program.").write_pdf()
    started = perf_counter()
    HTML(string=Path(sys.argv[1]).read_text(encoding="utf-8")).write_pdf()
    print(perf_counter() - started)
