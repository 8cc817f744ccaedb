"""What happens at the door: check-in, fees, single players, start numbers, the stand-in and lost codes."""

from random import Random, SystemRandom

from django.db.models import F

from watten_turnier.core import limits
from watten_turnier.core.problems import Problem, Refused

from ..codes import new_code
from ..models import CashEntry, Match, Player, Team
from ..queries import fees
from ..queries.offers import Start, starts
from ..rows import TeamRow
from ..state import TeamInfo
from . import cash, invitations, late_changes, teams
from .change import Change

NOT_YET_IN = (Team.Status.ABSENT, Team.Status.INVITED)


def check_in(change: Change, number: int, *, present: bool) -> None:
    """A team that the first draw left out joins as a late one. If a stand-in plays, the desk says how."""
    team = change.state.team(number)
    _set_present(change, team, present=present)
    if present and team.status in NOT_YET_IN and Start.FOR_STAND_IN not in starts(change.state):
        if team.status == Team.Status.INVITED:
            invitations.accept(change, [team])
        else:
            late_changes.admit(change, number)


def set_paid(change: Change, number: int, *, paid: bool) -> None:
    """The door's tick: it takes all that is missing, or strikes that out again."""
    team = change.state.team(number)
    account = fees.accounts(change.state)[team]
    if not paid:
        cash.untick(change, team)
    elif not account.is_paid:
        cash.take_fees(change, {team: account.paying(account.missing)})
        greet_payer(change, team)


def greet_payer(change: Change, team: TeamInfo) -> None:
    """Who pays at the door has come. To seat one that the draw left out is a step of its own."""
    if not change.state.rounds:
        invitations.accept(change, [team])
    if change.tournament.check_in and change.state.team(team.number).status not in NOT_YET_IN:
        _set_present(change, team, present=True)


def _set_present(change: Change, team: TeamInfo, *, present: bool) -> None:
    if team.present != present:
        Team.objects.filter(pk=team.id).update(present=present)
        change.log("checked-in" if present else "checked-out", teams=[team.number])


def add_stand_in(change: Change, name: str) -> None:
    """As many as fill the last table, so that a second click adds nothing."""
    state = change.state
    if empty_seats := -len(state.active_teams) % state.stage.format.fewest_entrants:
        teams.add_teams(change, [TeamRow((), name=name, stand_in=True)] * empty_seats)


def pair_singles(change: Change, rng: Random | None = None) -> int:
    """Makes teams of single players by lot; an odd one goes on waiting. Returns how many teams."""
    state = change.state
    singles = [team for team in state.teams.values() if team.status == Team.Status.SINGLE]
    (rng or SystemRandom()).shuffle(singles)
    pairs = [sorted(pair, key=lambda t: t.number) for pair in zip(singles[::2], singles[1::2], strict=False)]
    room = (state.tournament.cap or limits.TEAMS) - len(state.active_teams)
    for at, (kept, joining) in enumerate(pairs):
        Player.objects.filter(team_id=joining.id).update(
            team_id=kept.id, position=F("position") + len(kept.players)
        )
        CashEntry.objects.filter(team_id=joining.id).update(team_id=kept.id)
        Team.objects.filter(pk=joining.id).delete()
        Team.objects.filter(pk=kept.id).update(
            status=Team.Status.PLAYING if at < room else Team.Status.WAITING,
            contact=", ".join(filter(None, (kept.contact, joining.contact)))[:200],
            note=", ".join(filter(None, (kept.note, joining.note)))[:300],
            club=kept.club or joining.club,
            present=kept.present and joining.present,
        )
        change.log("singles-paired", teams=[kept.number, joining.number])
        late_changes.seat(change, kept.number)
    return len(pairs)


def draw_start_numbers(change: Change, rng: Random | None = None) -> None:
    """Numbers from 1 by lot, the playing teams first."""
    state = change.state
    if state.rounds:
        raise Refused(Problem("numbers-after-draw"))
    order = list(state.teams.values())
    (rng or SystemRandom()).shuffle(order)
    order.sort(key=lambda team: not team.is_active)
    # Out of the way first: the database checks each row's number as it changes.
    Team.objects.filter(tournament=change.tournament).update(number=F("number") + limits.HIGHEST_NUMBER)
    renumbered = [Team(pk=team.id, number=number) for number, team in enumerate(order, 1)]
    Team.objects.bulk_update(renumbered, ["number"], batch_size=200)
    change.log("numbers-drawn")


def replace_team_code(change: Change, number: int) -> None:
    state = change.state
    Team.objects.filter(pk=state.team(number).id).update(code=new_code())
    change.log("card-replaced", teams=[number])


def replace_sheet_code(change: Change, match_id: int) -> None:
    state = change.state
    if match := state.matches.get(match_id):
        Match.objects.filter(pk=match_id).update(code=new_code())
        change.log("sheet-replaced", round=match.round.number, table=match.table)
