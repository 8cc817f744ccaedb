"""What an organiser sees on the way: how short it is, and that no name is cut."""

import pypdf

from tests.evening import Evening
from watten_turnier.tournaments.rows import TeamRow

from .test_evening import NAMES, click, download

CLICKS_BEFORE_PRINTING = (
    "Liste einlesen",
    "Vorschau zeigen",
    "übernehmen",
    "Runde 1 auslosen",
    "Runde freigeben",
)
CLIPPED = "cells => cells.filter(cell => cell.scrollWidth > cell.clientWidth).length"


def test_a_pasted_list_reaches_printed_pairings_in_six_clicks(desk_page):
    Evening(0)
    desk_page.goto("/desk/abend/")
    for label in CLICKS_BEFORE_PRINTING:
        click(desk_page, label)
        if label == "Liste einlesen":
            desk_page.get_by_label("Liste hier einfügen").fill(
                "\n".join(f"Sepp {name} / Resi {name}" for name in NAMES[:8])
            )
    printed = pypdf.PdfReader(download(desk_page, "Paarungen drucken")).pages[0].extract_text()
    assert all(name in printed for name in NAMES[:8])


def test_the_board_fills_its_row_and_cuts_no_name(desk_page):
    evening = Evening(0)
    evening.add(*(TeamRow((f"{'Kreszentia ' * 5}{n}", f"{'Eichelhuber' * 5}{n}")) for n in range(4)))
    evening.draw()
    desk_page.goto("/desk/abend/results/")
    row, last = (desk_page.locator(part).last.bounding_box() for part in (".board", ".board a"))
    assert round(last["x"] + last["width"]) == round(row["x"] + row["width"])
    assert desk_page.locator(".board a, .board span").evaluate_all(CLIPPED) == 0
