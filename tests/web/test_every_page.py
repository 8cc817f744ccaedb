"""What holds for all pages."""

import re
from html import unescape

import polib
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests import catalog
from tests.evening import renew
from tests.site import Site
from watten_turnier.tournaments.models import Tournament

pytestmark = pytest.mark.django_db(transaction=True)


def queries(site, desk):
    counts = {}
    for name, url in site.pages(desk).items():
        renew(site.evening.tournament)  # so that nothing is remembered
        with CaptureQueriesContext(connection) as captured:
            desk.get(url)
        counts[name] = len(captured)
    return counts


def test_no_page_asks_the_database_more_often_for_a_larger_field(desk, organiser):
    small = queries(Site(organiser, 12), desk)
    Tournament.objects.all().delete()
    assert queries(Site(organiser, 48, slug="gross"), desk) == small
    assert len(small) > 40


def texts(html):
    """Each run of text, and each attribute that is shown or read out."""
    html = re.sub(r"(?s)<(script|style).*?</\1>", "", html)
    found = re.findall(r'>([^<>]+)<|(?:aria-label|placeholder|title|alt)="([^"]+)"', html)
    return {unescape(text or attribute).strip() for text, attribute in found}


@pytest.mark.parametrize("language", ["de", "en"])
def test_no_page_shows_the_other_language(desk, organiser, language):
    entries = polib.pofile(str(catalog.GERMAN))
    by_language = {"en": {entry.msgid for entry in entries}, "de": {entry.msgstr for entry in entries}}
    own = by_language.pop(language)
    foreign = by_language.popitem()[1] - own - {""}
    pages = Site(organiser).pages(desk)
    desk.get(f"/language/{language}/")
    for name, url in pages.items():
        assert not texts(desk.get(url).text) & foreign, name
