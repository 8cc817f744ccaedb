"""Downloads and uploads, each just after a new result, and WeasyPrint's own time for two of them."""

import re
import sys
from io import BytesIO
from time import sleep

from django.conf import settings
from django.urls import reverse

from tests.evening import do
from watten_turnier.documents import DOCUMENTS, sheets
from watten_turnier.documents.selection import Selection
from watten_turnier.documents.standings import standings_listing
from watten_turnier.tournaments.actions import prizes
from watten_turnier.tournaments.state import find

from . import baseline_pdfs
from .figures import Figure
from .targets import TARGET_SIZE, USUAL_SIZE

# Beyond the target size, the other PDFs would add minutes.
PDFS_AT_ANY_SIZE = ("standings", "sheets")
SECONDS_TO_LOG_IN, SECONDS_A_MOMENT = 4, 2


def measure(rig):
    yield from _documents(rig)
    if rig.size == TARGET_SIZE:
        yield from _baselines(rig)
    yield from _imports(rig)
    yield from _backup(rig)
    if rig.size <= USUAL_SIZE:
        yield from _after_publishing(rig)
    if rig.size <= TARGET_SIZE:
        yield _whole_pack(rig)


def _address(slug, name, kind):
    return reverse("document", args=[slug, name, kind])


def _documents(rig):
    do(find(rig.lot).tournament, prizes.save, place=1, goods="Ein Ster Holz")
    knockout = rig.in_play(rig.evening("bracket", until=1, format="knockout"))
    sleep(SECONDS_TO_LOG_IN)
    yield "the first after a start, cards.pdf", Figure(rig.desk.get(_address(rig.lot, "cards", "pdf")).ms)
    for name, document in DOCUMENTS.items():
        slug = knockout if name == "bracket" else rig.lot
        for kind in document.kinds:
            if rig.size > TARGET_SIZE and kind == "pdf" and name not in PDFS_AT_ANY_SIZE:
                continue
            # A PDF's time holds that of its print-ready page.
            if kind != "html" or "pdf" not in document.kinds:
                rig.new_result(slug)
                answer = rig.desk.get(_address(slug, name, kind), expect=None)
                assert answer.status in (200, 404), name  # 404: this evening has nothing to put into it
                if answer.status == 200:
                    yield f"{name}.{kind}", Figure(answer.ms)
    rig.new_result(rig.lot)
    yield "the guests' standings.xlsx", Figure(rig.desk.get(f"/t/{rig.lot}/standings.xlsx").ms)


def _after_publishing(rig):
    slug = rig.evening("published", until=3, rounds=5)
    rig.desk.post(reverse("draw", args=[slug, 4]))
    yield "publishing a round", Figure(rig.desk.post(reverse("publish", args=[slug, 4])).ms)
    sleep(SECONDS_A_MOMENT)
    for name in ("pairings", "sheets"):
        yield f"{name} after publishing", Figure(rig.desk.get(_address(slug, name, "pdf") + "?round=4").ms)


def _whole_pack(rig):
    """The click that draws all three rounds, until their PDF is there."""
    drawn = rig.desk.post(reverse("draw-pack", args=[rig.evening("ahead", until=0)]))
    return "three rounds ahead, pack.pdf", Figure(drawn.ms + rig.desk.get(drawn.headers["Location"]).ms)


def _baselines(rig):
    state, file = find(rig.lot), settings.DATA_DIR / "baseline.html"
    for name, html in {
        "standings": baseline_pdfs.result_list(standings_listing(state)),
        "sheets": baseline_pdfs.score_sheets(sheets.sheets(state, Selection("pdf"))["sheets"]),
    }.items():
        file.write_text(html, encoding="utf-8")
        figure, (seconds,) = rig.run(file, program=[sys.executable, "-P", baseline_pdfs.__file__])
        yield f"baseline: {name}.pdf", figure._replace(ms=1000 * float(seconds))


def _imports(rig):
    """Into an empty tournament, from the files of the lot."""
    rig.run("new", "imported", "--rounds", 5)
    teams, results = (rig.desk.get(_address(rig.lot, name, "xlsx")).content for name in ("teams", "results"))
    url = "/desk/imported/teams/import/"
    preview = rig.desk.post(url, {"file": _file(teams, "teams.xlsx")}, expect=200)
    yield "importing teams: preview", Figure(preview.ms)
    yield "importing teams: storing", Figure(rig.desk.post(url, preview.stored_grid()).ms)
    stored = rig.desk.post("/desk/imported/results/import/", {"file": _file(results, "results.xlsx")})
    assert len(find("imported").matches) >= 3 * rig.size // 2
    yield "importing results", Figure(stored.ms)


def _backup(rig):
    """Of the three tournaments above."""
    backup = rig.desk.get(reverse("backup-download"))
    yield "backup of three tournaments", Figure(backup.ms)
    upload = rig.desk.post(reverse("backup-upload"), {"file": _file(backup.content, "backup")})
    yield "restoring it: upload", Figure(upload.ms)
    preview = rig.desk.get(upload.headers["Location"])
    yield "restoring it: preview", Figure(preview.ms)
    everything = {"tournament": re.findall(r'name="tournament"\s+value="(.*?)"', preview.text)}
    before = find(rig.lot).tournament.pk
    yield "restoring it: storing", Figure(rig.desk.post(upload.headers["Location"], everything).ms)
    assert find(rig.lot).tournament.pk != before


def _file(content, name):
    file = BytesIO(content)
    file.name = name
    return file
