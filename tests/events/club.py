"""A club's evening, run at the desk through its forms alone. The state is only read, as a screen is."""

import csv
import io

from django.urls import reverse

from tests.web.filling import submit
from tests.web.previews import confirm
from watten_turnier.tournaments import state
from watten_turnier.tournaments.queries import progress
from watten_turnier.tournaments.queries.ties import open_ties

MOST_STEPS = 200


def lower_number_wins(match, game):
    """The fields of one game. The lower its number, the less a winner concedes, so no. 1 ends on top."""
    target = match.ruleset.game.target
    lowest = [min(team.number for team in side.teams) for side in match.sides]
    conceded = min(1 + min(lowest), target - 1)
    return {"0": target, "1": conceded} if lowest[0] < lowest[1] else {"0": conceded, "1": target}


class Club:
    def __init__(self, desk, name, rules="preiswatten", **details):
        self.desk = desk
        sent = {"name": name, "date": "2027-03-19", "rules": rules, **details}
        self.slug = self._saved(submit(desk, desk.get("/club/new/"), sent)).context["slug"]

    @property
    def state(self):
        return state.find(self.slug)

    def page(self, address):
        return self.desk.get(f"/desk/{self.slug}/{address}")

    def fill_in(self, address, changes, button=None):
        """Any form that posts to its own page, such as `rules/` or `more/settings/`."""
        return self._saved(submit(self.desk, self.page(address), changes, button))

    def click(self, address, **sent):
        return self._saved(self.desk.post(f"/desk/{self.slug}/{address}", sent, follow=True))

    def shape(self, *stages, **hall):
        """Each stage's format is chosen first, and then the fields that it brings are filled in."""
        page = self.page("shape/")
        for position, stage in enumerate([*stages, {"format": ""}]):
            if position < len(page.context["formset"].forms):
                named = {f"stage-{position}-{name}": value for name, value in stage.items()}
                page = submit(self.desk, page, {f"stage-{position}-format": stage["format"]})
                page = submit(self.desk, page, named)
        self._saved(submit(self.desk, page, hall, "save", form="minutes"))
        assert [stage.format for stage in self.state.rules.stages] == [stage["format"] for stage in stages]

    def enter_teams(self, count, details=lambda number: {}):
        page = self.page("teams/")
        for number in range(1, count + 1):
            names = {"first": f"Eichel {number}", "second": f"Schelle {number}"}
            shown = {name: value for name, value in names.items() if name in page.context["form"].fields}
            page = self._saved(submit(self.desk, page, shown | details(number)))

    def play(self, fields=lower_number_wins, **at_the_draw):
        """Does what the overview names as the next step, until the list is final."""
        for _ in range(MOST_STEPS):
            now = self.state
            match progress.next_step(now):
                case "draw":
                    self.click(f"draw/{len(now.rounds) + 1}/draw/", **at_the_draw)
                case "publish":
                    self.click(f"draw/{now.draft.number}/publish/")
                case "enter":
                    for match in now.unsettled:
                        self.enter(match, fields)
                case "sale":
                    self.click("draw/close-sale/")
                case "tie":
                    tie = next(tie for tie in open_ties(now) if tie.in_the_way)
                    self.click("ties/", tie=tie.key, **{"by-program": ""})
                case "finish":
                    return self
        raise AssertionError("The evening does not end.")

    def enter(self, match, fields):
        """One that ends once it is decided must be won without a game lost."""
        games = match.rules.most_games
        needed = games // 2 + 1 if match.round.stage.format.ends_once_decided else games
        sent = {f"g{n}_{key}": value for n in range(1, needed + 1) for key, value in fields(match, n).items()}
        address = f"/desk/{self.slug}/results/{match.key}/"
        assert self.desk.post(address, sent | {"seen": match.result.number}).status_code == 302

    def listing(self, document="standings"):
        """Its rows by their headings, as downloaded from the desk."""
        file = self.desk.get(reverse("document", args=[self.slug, document, "csv"]))
        return list(csv.DictReader(io.StringIO(file.content.decode("utf-8-sig")), delimiter=";"))

    def places(self):
        """The start numbers of the final list, from the top."""
        return [int(row["Nr."]) for row in self.listing()]

    def _saved(self, page):
        if "plan" in page.context and not page.redirect_chain:
            page = confirm(self.desk, page)
        assert page.redirect_chain, f"{page.wsgi_request.path} did not save."
        return page
