"""Whether a restored tournament holds together."""

from django.db.models import F

from watten_turnier.core import limits
from watten_turnier.core.problems import Problem
from watten_turnier.tournaments.models import Logo, Match, ResultEvent, Round, Seat, Team, Tournament
from watten_turnier.tournaments.queries import prizes, progress
from watten_turnier.tournaments.queries.standings import group_tables, standings
from watten_turnier.tournaments.state import State, current
from watten_turnier.wording import say

from .erasure import without_clubs

PNG = b"\x89PNG"


def check_tournament(tournament: Tournament) -> None:
    """Does what the pages will do. Raises whatever they would."""
    state = current(tournament)
    require(len(state.teams) <= limits.TEAMS)
    require([stage.position for stage in state.stages] == list(range(len(state.stages))))
    for stage in state.stages:
        positions = [round_.position for round_ in state.rounds_in(stage)]
        require(positions == list(range(1, len(positions) + 1)))
        group_tables(state, stage)
    _check_matches(state)
    _check_codes(tournament)
    for round_ in state.rounds:
        for notice in round_.notices:
            say(Problem(**notice))
    for basis in Round.objects.filter(stage__tournament=tournament).exclude(basis="").values_list("basis"):
        without_clubs(*basis)
    for logo in Logo.objects.filter(tournament=tournament):
        require(bytes(logo.png).startswith(PNG))
    standings(state)
    prizes.ties_to_settle(state)
    progress.next_step(state)
    progress.draw_objections(state)


def _check_matches(state: State) -> None:
    seats = Seat.objects.filter(round__stage__tournament=state.tournament)
    require(
        not seats.exclude(round=F("match__round"), entrant__stage=F("round__stage"), side__lte=1).exists()
    )
    numbers = ResultEvent.objects.filter(tournament=state.tournament).values_list("match", "number")
    require(all(0 < number <= state.matches[match].result.number for match, number in numbers))
    for match in state.matches.values():
        require(all(len(side.entrants) <= match.round.stage.format.side_size for side in match.sides))
        for games in filter(None, {match.result.games, *match.result.claims.values()}):
            match.rules.checked(games)


def _check_codes(tournament: Tournament) -> None:
    """The database keeps cards apart, and sheets. A card must not take over a sheet's code either."""
    cards = Team.objects.filter(tournament=tournament).values("code")
    sheets = Match.objects.filter(round__stage__tournament=tournament).values("code")
    require(not Match.objects.filter(code__in=cards).exists())
    require(not Team.objects.filter(code__in=sheets).exists())


def require(condition: bool) -> None:
    if not condition:
        raise ValueError("The tournament contradicts itself.")
