"""Every page, just after a new result, when nothing that is remembered helps."""

from functools import partial

from django.urls import reverse

from tests.site import ADDRESSES, Site
from watten_turnier.accounts import logins
from watten_turnier.tournaments.state import find

from .figures import sample

OTHER_FORMATS = {
    "groups": 2,
    "knockout": 1,
    "tickets": 1,
    "lives": 1,
    "partners": 1,
    "clubs": 1,
}  # and the rounds that are over
SUSPECTS = 3
OF_THE_CLUB = [name for name, (_needs, keys) in ADDRESSES.items() if not {"slug", "code"} & {*keys}]


def measure(rig):
    site = Site(logins.first_organiser(), rig.size)
    yield from every_page(rig, site)
    for name, until in OTHER_FORMATS.items():
        slug = rig.in_play(rig.evening(name, until=until, format=name))
        yield f"{name}: the slowest", _slowest(rig, slug, _pages(rig, site, slug, leave_out=OF_THE_CLUB))


def every_page(rig, site):
    in_the_lot = _pages(rig, site, rig.lot)
    for name, url in in_the_lot.items():
        yield name, _after_a_result(rig, rig.lot, url)
    finals = site.evening
    finals.enter(finals.matches(3)[-1], "15:9")
    for name, url in _pages(rig, site, finals.slug, leave_out=in_the_lot).items():
        yield f"{name}, in the finals", _after_a_result(rig, finals.slug, url)


def _pages(rig, site, slug, leave_out=()):
    """Name to address of all that opens as a page."""
    values = site.values
    if slug != site.evening.slug:
        match = find(slug).unsettled[-1]
        values = values | {"slug": slug, "match": match.key, "code": match.teams[0].code}
    urls = {
        name: reverse(name, args=[values[key] for key in keys])
        for name, (_needs, keys) in ADDRESSES.items()
        if name not in ("document", "backup-download", "hall-download", *leave_out)
    }
    answers = {name: rig.desk.get(url, expect=None) for name, url in urls.items()}
    assert all(answer.status < 500 for answer in answers.values())
    return {name: url for name, url in urls.items() if answers[name].is_page}


def _after_a_result(rig, slug, url):
    return sample(partial(rig.desk.get, url), 3, before=partial(rig.new_result, slug))


def _slowest(rig, slug, pages):
    def first_look(name):
        rig.new_result(slug)
        return rig.desk.get(pages[name]).ms

    suspects = sorted(pages, key=first_look)[-SUSPECTS:]
    return max(_after_a_result(rig, slug, pages[name])._replace(remark=name) for name in suspects)
