"""Every page, and the desk's actions, for a club with years of evenings behind it."""

from decimal import Decimal
from functools import partial
from itertools import count, islice, product

from django.urls import reverse

from tests.evening import BY, Evening, do
from tests.site import Site
from watten_turnier.accounts import logins
from watten_turnier.backups import snapshots
from watten_turnier.tournaments import demo
from watten_turnier.tournaments.actions import series, tournaments
from watten_turnier.tournaments.models import LogEntry, Person, Series, Tournament
from watten_turnier.tournaments.queries import sign_ups
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.tournaments.state import find

from . import pages
from .figures import sample

EVENINGS, TEAMS_AN_EVENING = 30, 50


def measure(rig):
    organiser = logins.first_organiser()
    parts = product(demo.STEMS, demo.STEMS, demo.ENDINGS, demo.FIRST_NAMES)
    names = (f"{first} {stem}{second.lower()}{ending}" for stem, second, ending, first in parts)
    past = [_past_evening(f"abend-{number}", names, rig.rng) for number in range(EVENINGS)]
    assert Person.objects.count() == 2 * EVENINGS * TEAMS_AN_EVENING
    series.save(season := Series(owner=organiser, name="Die Jahre"), past, BY)
    site = Site(organiser, rig.size)
    site.values["series"] = season.uid
    snapshots.save_changes()
    yield from pages.every_page(rig, site)
    yield "suggesting names", sample(partial(rig.desk.get, reverse("suggest-people", query={"q": "se"})), 3)
    for name, request in _actions(rig, rig.lot, names).items():
        yield f"action: {name}", sample(request, 3)
    yield from _import(rig, names)


def _past_evening(slug, names, rng):
    evening = Evening(0, slug=slug, rounds=3)
    pairs = (tuple(islice(names, 2)) for _ in range(TEAMS_AN_EVENING))
    evening.add(*(TeamRow(pair, club=rng.choice(demo.VILLAGES)) for pair in pairs))
    return evening.play().tournament


def _actions(rig, slug, names):
    """Each takes a request's headers, and can be done again and again."""
    do(find(slug).tournament, tournaments.update, check_in=True, fee=Decimal(20), takes_sign_ups=True)
    numbers = count(1)

    def post(name, headers, *arguments, **fields):
        return rig.desk.post(reverse(name, args=[slug, *arguments]), fields, headers)

    def tick(button, headers):
        return post("tick", headers, **{button: find(slug).team(next(numbers)).uid})

    def preview(headers):
        playing = find(slug).unsettled[0].teams[0].number
        return rig.desk.send(reverse("withdraw", args=[slug, playing]), (), headers, expect=200)

    def deduct(headers):
        return post("deduct", headers, next(numbers), **{"deduction-points": 5, "deduction-reason": "Lärm"})

    def undo(headers):
        deduct({})
        return post("undo", headers, LogEntry.objects.filter(way_back__isnull=False).latest("pk").pk)

    def sign_up(headers):
        fields = {"first": next(names), "second": next(names)}
        return rig.desk.post(reverse("sign-up", args=[slug]), fields, headers)

    def accept(headers):
        sign_up({})
        return post("answer-sign-up", headers, accept=sign_ups.unanswered(find(slug))[0].uid)

    return {
        "a result": lambda headers: rig.enter(slug, find(slug).unsettled[0], headers),
        "a correction": lambda headers: rig.enter(slug, rig.latest_final(slug), headers),
        "ticking off": partial(tick, "present"),
        "taking the fee": partial(tick, "paid"),
        "a part payment": lambda headers: post("payments", headers, next(numbers), amount="5"),
        "a cost": lambda headers: post("cash", headers, kind="cost", amount="30", note="Karten"),
        "the preview of a withdrawal": preview,
        "a deduction": deduct,
        "undoing it": undo,
        "a withdrawal": lambda headers: post("withdraw", headers, next(numbers)),
        "a late team": lambda headers: post("teams", headers, first=next(names), second=next(names)),
        "signing up by phone": sign_up,
        "accepting that": accept,
    }


def _import(rig, names):
    """Of a whole field of newcomers, each time into an empty tournament."""
    slugs = (f"imported-{number}" for number in count())

    def show(headers):
        url = reverse("team-import", args=[Evening(0, slug=next(slugs)).slug])
        return url, rig.desk.post(url, {"text": text}, headers, expect=200)

    def store(headers):
        url, shown = show({})
        stored = rig.desk.post(url, shown.stored_grid(), headers)
        tournament = Tournament.objects.latest("pk")
        assert len(find(tournament.slug).teams) == rig.size
        do(tournament, tournaments.delete, tournament.name)
        return stored

    rows = "\n".join(f"{next(names)}\t{next(names)}\tAu" for _ in range(rig.size))
    text = f"Spieler 1\tSpieler 2\tVerein\n{rows}"
    yield "action: the import's grid", sample(lambda headers: show(headers)[1], 3)
    yield "action: storing the import", sample(store, 3)
