"""Requests from guests' phones. None of them is a team until the desk accepts it."""

from collections.abc import Collection

from watten_turnier.core.problems import Problem, Refused

from ..models import SignUp, Team
from ..queries import sign_ups
from ..queries.offers import Start
from ..state import TeamInfo
from . import invitations, teams
from .change import Change

# Of unanswered requests. A whole hall may share one address, and one address cannot fill the list.
MOST_FROM_A_PHONE, MOST_FROM_A_NETWORK, MOST = 10, 600, 3000


def receive(change: Change, asked: SignUp) -> SignUp:
    """The same names from the same phone are the same request, which may be mended until it is answered."""
    state = change.state
    if not sign_ups.are_taken(state):
        raise Refused(Problem("sign-up-closed"))
    for sent in SignUp.objects.filter(tournament=change.tournament, phone=asked.phone):
        if sign_ups.names(sent) == sign_ups.names(asked):
            mended = {"club": asked.club or sent.club, "contact": asked.contact or sent.contact}
            if sent.status == SignUp.Status.OPEN and mended != {"club": sent.club, "contact": sent.contact}:
                SignUp.objects.filter(pk=sent.pk).update(**mended)
            return sent
    waiting = sign_ups.unanswered(state)
    if waiting.filter(phone=asked.phone).count() >= MOST_FROM_A_PHONE:
        raise Refused(Problem("sign-ups-of-a-phone", most=MOST_FROM_A_PHONE))
    if waiting.filter(network=asked.network).count() >= MOST_FROM_A_NETWORK or waiting.count() >= MOST:
        raise Refused(Problem("too-many-sign-ups"))
    asked.tournament_id = change.tournament.pk
    asked.save()
    change.log("sign-up-received")
    return asked


def accept(change: Change, uid: str, start: Start = Start.NOW) -> TeamInfo:
    """As a new team, to which the cap applies like to any other."""
    sign_up = _unanswered(change, uid)
    single = len(sign_up.players) < change.state.team_size
    (team,) = teams.add_teams(change, [sign_ups.as_row(sign_up)], single=single, start=start)
    _answer(sign_up, SignUp.Status.ACCEPTED, team.uid)
    return team


def accept_as_entered(change: Change, uid: str) -> TeamInfo:
    """The team of the same names is meant. If it was only invited, this is its yes."""
    sign_up = _unanswered(change, uid)
    team = sign_ups.same_team(change.state, sign_up)
    if team is None:
        raise Refused(Problem("team-is-gone"))
    change.log("sign-up-matched", teams=[team.number])
    Team.objects.filter(pk=team.id).update(
        club=team.club or sign_up.club, contact=team.contact or sign_up.contact
    )
    invitations.accept(change, [team])
    _answer(sign_up, SignUp.Status.ACCEPTED, team.uid)
    return change.state.team(team.number)


def decline(change: Change, uid: str) -> None:
    sign_up = _unanswered(change, uid)
    _answer(sign_up, SignUp.Status.DECLINED)
    change.log("sign-up-declined", text=" / ".join(sign_up.players))


def discard(change: Change, uids: Collection[str]) -> None:
    """After a flood. What has been answered meanwhile stays."""
    count, _by_model = sign_ups.unanswered(change.state).filter(uid__in=uids).delete()
    change.log("sign-ups-discarded", count=count)


def _unanswered(change: Change, uid: str) -> SignUp:
    if sign_up := sign_ups.unanswered(change.state).filter(uid=uid).first():
        return sign_up
    raise Refused(Problem("sign-up-answered"))


def _answer(sign_up: SignUp, status: SignUp.Status, team_uid: str = "") -> None:
    SignUp.objects.filter(pk=sign_up.pk).update(status=status, team_uid=team_uid, contact="", network="")
