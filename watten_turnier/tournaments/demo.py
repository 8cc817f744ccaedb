"""Tournaments with invented teams, played through the real actions."""

import csv
from collections import Counter
from random import Random
from string import ascii_uppercase

from django.contrib.auth.models import User

from watten_turnier import paths
from watten_turnier.accounts import logins
from watten_turnier.core import limits, reachable
from watten_turnier.core.games import Game, bare_win
from watten_turnier.core.matches import MatchRules
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.results import Event, Source, Verb
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.core.slate import leader
from watten_turnier.transactions import writing

from . import rulesets
from .actions import draws, results, rulings, teams, tickets, tournaments
from .actions.change import Change
from .actions.changing import changing
from .models import Decider, Tournament
from .queries import progress
from .rows import TeamRow
from .state import MatchInfo, current

BY = ":demo"
FIXTURE_SLUG = "demo"
FIRST_NAMES = (
    "Sepp",
    "Resi",
    "Wastl",
    "Zenzi",
    "Girgl",
    "Burgl",
    "Xaver",
    "Vroni",
    "Lenz",
    "Mirzl",
    "Gustl",
    "Fanni",
)
STEMS = (
    "Eichel",
    "Schellen",
    "Herz",
    "Gras",
    "Trumpf",
    "Schlag",
    "Weli",
    "Stich",
    "Hauben",
    "Bummerl",
    "Tafel",
)
ENDINGS = ("huber", "moser", "bichler", "lechner", "gruber", "hofer", "meier", "wieser", "reiter", "egger")
VILLAGES = ("Obertrumpfing", "Unterstichbach", "Schellenried", "Sankt Weli", "Haubenau")


def invent_teams(count: int, rng: Random, *, with_tickets: bool = False, size: int = 2) -> list[TeamRow]:
    taken = Counter[str]()

    def player() -> str:
        """A namesake gets a middle initial, so that an exported list names everybody plainly."""
        first, last = rng.choice(FIRST_NAMES), f"{rng.choice(STEMS)}{rng.choice(ENDINGS)}"
        namesakes = taken[first + last]
        taken[first + last] += 1
        return f"{first} {ascii_uppercase[namesakes % 26]}. {last}" if namesakes else f"{first} {last}"

    most_tickets = max(1, min(5, limits.TEAMS // max(1, count))) if with_tickets else 1
    return [
        TeamRow(
            tuple(player() for _seat in range(size)),
            club=rng.choice(VILLAGES),
            tickets=rng.randint(1, most_tickets),
        )
        for _number in range(count)
    ]


def invent_games(match_rules: MatchRules, rng: Random) -> tuple[Game, ...]:
    """Each game is played hand by hand, mostly for the plain value."""
    moves, games = reachable.moves(match_rules.ruleset), list[Game]()
    while not match_rules.is_complete(games):
        score = (0, 0)
        while options := moves[score]:
            hands = [entry for entry in options if entry.side == 0 and isinstance(entry.what, int)]
            hand = hands[min(int(rng.expovariate(1.3)), len(hands) - 1)]
            score = options[hand._replace(side=rng.getrandbits(1))]
        games.append(Game(bare_win(leader(score)) if match_rules.ruleset.game.winner_only else score))
    return tuple(games)


def create(slug: str, rules: Ruleset, *, team_count: int, seed: int, until: int | None = None) -> Tournament:
    rng = Random(seed)
    with writing():
        tournament = tournaments.create(logins.first_organiser(), BY, rules, name=slug, slug=slug)
        with changing(tournament, BY) as change:
            tickets.check_sale(change.state, team_count)
            state = change.state
            invented = invent_teams(team_count, rng, with_tickets=state.sells_tickets, size=state.team_size)
            teams.add_teams(change, invented)
        play(tournament, rng, until)
    return tournament


def play(tournament: Tournament, rng: Random, until: int | None = None) -> None:
    """Draws and plays to the end, or to the end of a round. A tie at a qualifying line goes by lot."""
    last = limits.ROUNDS * len(current(tournament).rules.stages) if until is None else until
    with changing(tournament, BY) as change:
        tickets.close_sale(change)
    while not (state := change.state).is_final:
        playing = [match for match in state.unsettled if match.round.number <= last]
        if not playing and len(state.rounds) >= last:
            return
        with changing(tournament, BY) as change:
            if playing:
                _enter(change, playing, rng)
            else:
                _go_on(change, rng)


def _go_on(change: Change, rng: Random) -> None:
    state = change.state
    if ties := progress.tie_at_the_line(state):
        level = list(ties[0].params["entrants"])
        rulings.settle_tie(change, state.stage.position, rng.sample(level, len(level)), Decider.Kind.LOT)
    else:
        draws.draw(change, seed=rng.randrange(draws.SEEDS), publish=True)
    if not change.is_written:
        raise Refused(Problem("nothing-to-draw"))


def load_fixture(owner: User | None = None) -> str:
    """The demo in mid-play: one round is over, and the second has tables still out. One for each owner."""
    with writing():
        owner = owner or logins.first_organiser()
        for present in Tournament.objects.filter(owner=owner, slug__regex=rf"^{FIXTURE_SLUG}(-\d+)?$"):
            return present.slug
        rng, rules = Random(1), rulesets.shipped()[rulesets.DEFAULT]
        details = {"name": "Preiswatten zum Ausprobieren", "place": "Gasthaus Zum Weli, Obertrumpfing"}
        tournament = tournaments.create(owner, BY, rules, slug=tournaments.free_slug(FIXTURE_SLUG), **details)
        with changing(tournament, BY) as change:
            teams.add_teams(change, _fixture_teams())
        play(tournament, rng, until=1)
        with changing(tournament, BY) as change:
            draws.draw(change, seed=rng.randrange(draws.SEEDS), publish=True)
            playing = change.state.unsettled
            _enter(change, rng.sample(playing, len(playing) * 2 // 3), rng)
    return tournament.slug


def _enter(change: Change, matches: list[MatchInfo], rng: Random) -> None:
    games = {match: match.rules.checked(invent_games(match.rules, rng)) for match in matches}
    results.record(change, {match: Event(Verb.DECIDE, Source.DESK, own) for match, own in games.items()})


def _fixture_teams() -> list[TeamRow]:
    with (paths.FIXTURES / "demo-teams.csv").open(encoding="utf-8-sig", newline="") as file:
        _headings, *rows = csv.reader(file, delimiter=";")
    return [
        TeamRow((first, second), int(number), club=club, tags=(tag,) if tag else ())
        for number, first, second, club, tag in rows
    ]
