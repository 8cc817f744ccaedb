"""Plays a stage with invented results, the way the application calls a format."""

from collections import Counter
from random import Random

from watten_turnier.core.formats import FORMATS
from watten_turnier.core.formats.base import Entrant, Field
from watten_turnier.core.ranking import CRITERIA, Tally, decider, rank
from watten_turnier.core.ruleset import StageRules


def field_of(format, teams, **stage):
    return Field(StageRules(format=format, **stage), tuple(Entrant(n, n) for n in range(1, teams + 1)))


def changed(field, **by_name):
    """Sets attributes of the entrants, each by a function of the entrant's number."""
    entrants = (e._replace(**{name: of(e.number) for name, of in by_name.items()}) for e in field.entrants)
    return field._replace(entrants=tuple(entrants))


def withdrawn(field, *teams):
    entrants = (e._replace(active=False) if e.team in teams else e for e in field.entrants)
    return field._replace(entrants=tuple(entrants))


def drawn(field, seed=0):
    draw = FORMATS[field.stage.format].draw(field, Random(seed))
    entrants = tuple(e._replace(group=draw.groups.get(e.number, e.group)) for e in field.entrants)
    return field._replace(entrants=entrants, history=field.history + draw.pairings), draw


def decided(field, winner=min):
    history = tuple(
        p if p.done else p._replace(done=True, winner=winner((p.first, p.second))) for p in field.history
    )
    if FORMATS[field.stage.format].can_draw_ahead:
        return field._replace(history=history)
    wins = Counter(pairing.winner for pairing in history)
    return changed(field._replace(history=history), points=wins.__getitem__)


def played(field, seed=0, winner=min):
    for step in range(1000):
        if FORMATS[field.stage.format].is_all_drawn(field):
            return field
        field = decided(drawn(field, 1000 * seed + step)[0], winner)
    raise AssertionError("the stage does not end")


def meetings(field):
    return Counter(frozenset(pairing.seated) for pairing in field.history)


def pairs(pairings):
    return [(pairing.first, pairing.second) for pairing in pairings]


def standings(field, deciders=()):
    tallies = {e.number: Tally(e.number, from_byes=Tally(e.number)) for e in field.entrants}
    for pairing in field.history:
        for number in pairing.seated:
            won = int(number == pairing.winner)
            tallies[number].add(won, won, 0, 0, 1)
            if pairing.second is None:
                tallies[number].from_byes.add(1, 1, 0, 0, 1)
    everyone = list(tallies.values())
    given = [CRITERIA["points"], decider(deciders)]
    return rank(everyone, FORMATS[field.stage.format].criteria(field, everyone, given))


def order(field):
    return [standing.tally.entrant for standing in standings(field)]
