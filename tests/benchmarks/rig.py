"""A data folder, its running server, the organiser's browser, and invented evenings of one size."""

import sys
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from random import Random

from django.conf import settings

from tests.cli.processes import PROGRAM, command, serving
from tests.evening import BY
from tests.faults.desk import Desk
from tests.phones import score_fields
from watten_turnier.core.results import Event, Source, Verb
from watten_turnier.tournaments import demo, rulesets
from watten_turnier.tournaments.actions import draws, results
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.state import find

from .browser import Browser
from .figures import Figure

PEAK = [sys.executable, "-I", str(Path(__file__).with_name("peak.py"))]


class Rig:
    def __init__(self, size, seed, port, desk):
        self.size, self.rng, self.port, self.desk = size, Random(seed), port, desk

    def evening(self, slug, *, until, **shape):
        """Played to the end of a round. Returns the slug."""
        rules = rulesets.shaped(rulesets.shipped()["preiswatten"], **shape)
        demo.create(slug, rules, team_count=self.size, seed=self.rng.getrandbits(32), until=until)
        return slug

    def in_play(self, slug, share_in=0.5):
        """Makes sure that a round is being played, and enters a share of its results."""
        with changing(find(slug).tournament, BY) as change:
            if not change.state.unsettled:
                draws.draw(change, seed=self.rng.randrange(draws.SEEDS), publish=True)
            playing = change.state.unsettled
            done = playing[: int(len(playing) * share_in)]
            if events := {match: Event(Verb.DECIDE, Source.DESK, self.games(match)) for match in done}:
                results.record(change, events)
        return slug

    @cached_property
    def lot(self):
        """The usual evening: three rounds by lot are over, and half of the fourth."""
        return self.in_play(self.evening("lot", until=3, rounds=5))

    def games(self, match):
        return match.rules.checked(demo.invent_games(match.rules, self.rng))

    def result_form(self, match):
        scores = ("{}:{}".format(*game.score) for game in self.games(match))
        return {"seen": match.result.number, **score_fields(*scores)}

    def enter(self, slug, match, headers=()):
        return self.desk.post(f"/desk/{slug}/results/{match.key}/", self.result_form(match), headers)

    def latest_final(self, slug):
        state = find(slug)
        return next(match for match in state.matches_in(state.rounds[-1]) if match.is_final and match.table)

    def new_result(self, slug):
        """Corrects one, so that the round never ends. With tickets, the next table comes in."""
        state = find(slug)
        match = state.unsettled[0] if state.sells_tickets else self.latest_final(slug)
        while find(slug).revision == state.revision:  # the same scores again are no news
            self.enter(slug, match)

    def run(self, *words, program=PROGRAM):
        """A command's figure, and the words that it printed."""
        done = command(settings.DATA_DIR, *map(str, words), program=[*PEAK, *program])
        assert not done.returncode, done.stderr
        *printed, seconds, kilobytes = done.stdout.split()
        return Figure(1000 * float(seconds), megabytes=int(kilobytes) / 1024), printed


@contextmanager
def rigged(size, seed):
    with serving(settings.DATA_DIR, DJANGO_SETTINGS_MODULE="tests.benchmarks.probe") as server:
        (login := Desk()).sit_down(server)
        with Browser(server.port, login.cookies) as desk:
            yield Rig(size, seed, server.port, desk)
