"""A browser prints what WeasyPrint prints. One Chromium does them all, set as for --print-to-pdf."""

import subprocess
from random import Random

import pytest

from tests.documents.ink import unspaced
from tests.documents.reading import need_pango, picture_file, render
from tests.evening import Evening, renew
from watten_turnier.documents import DOCUMENTS, pdf
from watten_turnier.tournaments import demo
from watten_turnier.tournaments.actions import logo, prizes

ON_PAPER = [document for document in DOCUMENTS.values() if "pdf" in document.kinds]


def lines_by_page(content):
    """From top to bottom, whatever the order in which they were written."""
    text = subprocess.check_output(["pdftotext", "-layout", "-", "-"], input=content).decode()
    return [[*filter(None, map(unspaced, page.splitlines()))] for page in text.split("")]


def evenings():
    """Between them they offer every document. The first has lists of several pages."""
    for count, rules, until in ((33, "preiswatten", 1), (6, "tirol", 5)):
        evening = Evening(0, rules, slug=rules)
        evening.add(*demo.invent_teams(count, Random(1)))
        evening.do(logo.set_logo, picture_file())
        evening.do(prizes.save, place=1, goods="Ein Ster Holz")
        renew(evening.tournament, fee=10)
        yield evening.play(until=until).draw().state
    yield Evening(2).state


@pytest.mark.django_db
def test_every_document_has_the_same_pages_and_text_either_way(browser):
    need_pango()
    waiting = list(ON_PAPER)
    with browser.new_page() as tab:
        for state in evenings():
            for document in [one for one in waiting if one.is_offered(state) or one.name == "reprint"]:
                waiting.remove(document)
                page = render(state, document.name, "html").decode()
                tab.set_content(page)
                printed = tab.pdf(prefer_css_page_size=True, print_background=True)
                assert lines_by_page(printed) == lines_by_page(pdf.convert(page)), document.name
    assert not [document.name for document in waiting]
