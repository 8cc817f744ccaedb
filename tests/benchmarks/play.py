"""What an evening consists of: standings, pairings, results and draws."""

from functools import partial
from time import sleep

from tests.evening import do
from watten_turnier.backups import snapshots
from watten_turnier.tournaments.actions import tournaments
from watten_turnier.tournaments.state import find

from .figures import Figure, sample

SNAPSHOT_SECONDS = 0.2  # a person is slower than the snapshot of the click before


def measure(rig):
    get, lot = rig.desk.get, rig.lot
    yield "baseline: a bare Django view", sample(partial(get, "/bare/"), 51)
    yield "baseline: a stock table of 512 × 9", sample(partial(get, "/stock-table/"), 3)

    standings = f"/t/{lot}/standings/"
    fresh = {"public standings": standings, "desk standings": f"/desk/{lot}/standings/"}
    for name, url in (fresh | {"pairings": f"/t/{lot}/"}).items():
        yield f"{name} after a result", sample(partial(get, url), 9, partial(rig.new_result, lot))
    known = {"If-None-Match": get(standings).headers["ETag"]}
    yield "public standings, unchanged", sample(partial(get, standings), 51)
    yield "public standings, 304", sample(lambda headers: get(standings, known | headers, expect=304), 51)
    yield "saving a result", sample(lambda headers: rig.enter(lot, find(lot).unsettled[0], headers), 7)
    tickets = rig.in_play(rig.evening("tickets", until=0, format="tickets"))
    yield "saving a result with tickets", sample(lambda h: rig.enter(tickets, find(tickets).unsettled[0], h))
    yield from _draws(rig)


def _draws(rig):
    for name in ("lot", "swiss"):
        yield from _draw(rig, name, rig.evening(f"draw-{name}", until=3, format=name, rounds=5))
    for name in ("rotation", "groups", "lives", "partners", "clubs", "tickets", "knockout"):
        yield from _draw(rig, name, slug := rig.evening(f"draw-{name}", until=0, format=name))
    do(find(slug).tournament, tournaments.update, keep_clubs_apart=True)
    yield from _draw(rig, "knockout with clubs apart", slug)


def _draw(rig, name, slug):
    number = len(find(slug).rounds) + 1
    url = f"/desk/{slug}/draw/"

    def take_back():
        if find(slug).round(number):
            rig.desk.post(f"{url}{number}/take-back/")
        rig.desk.get(url)
        sleep(SNAPSHOT_SECONDS)
        snapshots.save_changes()  # as the server has, by the time that a round is drawn

    def draw(headers):
        answer = rig.desk.post(f"{url}{number}/draw/", (), headers)
        pages.append(rig.desk.get(answer.headers["Location"]).ms)
        assert find(slug).round(number)
        return answer

    pages = []
    yield f"draw: {name}", sample(draw, 3, take_back)
    if name == "lot":
        yield "the page after that draw", Figure(sorted(pages[:3])[1])
    take_back()
