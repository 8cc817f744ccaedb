"""axe-core on every page."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.site import ADDRESSES, Needs, Site

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AXE = Axe().axe_script


def violations(page):
    page.evaluate("document.querySelectorAll('details').forEach(details => { details.open = true })")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    # Only the violations leave the browser: carrying out the whole report takes longer than making it.
    found = page.evaluate(
        "async options => (await axe.run(options)).violations",
        {"runOnly": WCAG_22_AA, "resultTypes": ["violations"]},
    )
    return [(rule["id"], rule["nodes"][0]["html"]) for rule in found]


@pytest.mark.parametrize("needs", Needs)
def test_no_page_breaks_wcag(desk, desk_page, new_phone, organiser, needs):
    pages = Site(organiser).pages(desk)
    page = desk_page if needs else new_phone()
    page.add_init_script(AXE)
    found = {}
    for name in (name for name in pages if ADDRESSES[name][0] == needs):
        page.goto(pages[name])
        found[name] = violations(page)
    assert len(found) > 8
    assert not {name: rules for name, rules in found.items() if rules}


def test_the_check_finds_a_field_without_a_label(new_page):
    page = new_page()
    page.goto("/login/")
    page.evaluate("document.querySelector('label').remove()")
    assert [rule for rule, _ in violations(page)] == ["label"]
