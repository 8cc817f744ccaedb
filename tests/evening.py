"""A tournament to test with, driven through the real actions."""

from random import Random

import pytest
from django.db import transaction

from watten_turnier.accounts import logins
from watten_turnier.core.games import Game
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments import demo, rulesets, state
from watten_turnier.tournaments.actions import draws, results, teams, tournaments
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.codes import new_token
from watten_turnier.tournaments.models import Tournament
from watten_turnier.tournaments.queries.standings import standings
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.transactions import writing

BY = "turnierleitung"


def games(*scores):
    """games("15:9", "7:15")"""
    return [Game(tuple(map(int, score.split(":")))) for score in scores]


def refusal(action, *args, **kwargs):
    with pytest.raises(Refused) as caught:
        action(*args, **kwargs)
    return caught.value


def do(tournament, action, /, *args, **kwargs):
    """One action, as a change of its own."""
    with changing(tournament, BY) as change:
        return action(change, *args, **kwargs)


def renew(tournament, **columns):
    """For a test that has written to the database behind the program's back."""
    Tournament.objects.filter(pk=tournament.pk).update(revision=new_token(), layout=new_token(), **columns)


class Evening:
    def __init__(self, team_count=6, rules="preiswatten", slug="abend", owner=None, **shape):
        if isinstance(rules, str):
            rules = rulesets.shipped()[rules]
        owner = owner or logins.first_organiser()
        self.slug = slug
        self.tournament = tournaments.create(
            owner, BY, rulesets.shaped(rules, **shape), name="Probeabend", slug=slug
        )
        if team_count:
            self.add(*(TeamRow((f"Eichel {n}", f"Schelle {n}")) for n in range(1, team_count + 1)))

    @property
    def state(self):
        return state.current(self.tournament)

    @property
    def standings(self):
        return standings(self.state)

    def figures(self):
        """The standings as plain numbers."""
        return [
            (
                row.place,
                row.team.number,
                row.tally.points,
                row.tally.wins,
                row.tally.scored,
                row.tally.conceded,
            )
            for row in self.standings
        ]

    def row(self, team):
        return next(row for row in self.standings if row.team.number == team)

    def do(self, action, /, *args, **kwargs):
        return do(self.tournament, action, *args, **kwargs)

    def do_despite_lock(self, action, /, *args, **kwargs):
        with changing(self.tournament, BY, even_if_locked=True) as change:
            return action(change, *args, **kwargs)

    def preview(self, action, /, *args, **kwargs):
        with writing():
            with changing(self.tournament, BY) as change:
                action(change, *args, **kwargs)
            transaction.set_rollback(True)
        return change.consequences

    def add(self, *rows):
        return self.do(teams.add_teams, rows)

    def draw(self, seed=1):
        self.do(draws.draw, seed=seed, publish=True)
        return self

    def matches(self, round=1):
        now = self.state
        return now.matches_in(now.round(round))

    def match(self, round=1, *, table=None, team=None):
        """By table, or by a start number that sits at it."""
        return next(m for m in self.matches(round) if m.table == table or team in (t.number for t in m.teams))

    def pairs(self, round=1):
        """Table to start numbers; a bye is at table 0."""
        return {m.table: tuple(team.number for team in m.teams) for m in self.matches(round)}

    def enter(self, match, *scores):
        seen = self.state.matches[match.id].result.number
        return self.do(results.decide, match.id, games(*scores), seen=seen)

    def play(self, until=None, seed=1):
        """Draws and plays with invented scores, to the end or to the end of a round."""
        demo.play(self.tournament, Random(seed), until)
        return self
