"""Who gets which prize, and which ties must be settled first."""

from collections import defaultdict
from decimal import ROUND_DOWN, Decimal
from itertools import groupby
from typing import NamedTuple

from ..models import Prize
from ..state import State, TeamInfo
from . import fees
from .clubs import club_standings
from .standings import Placing, standings, ties

PODIUM = 3  # these places matter even where no prizes are listed
# In euros, as the innkeepers' association VEBWK reports them: for one player, and for all prizes.
PERMITTED_STAKE, PERMITTED_PRIZES = 20, 500


class Award(NamedTuple):
    prize: Prize
    rows: list[Placing]  # none if nobody qualifies for it, several while they are level


def awards(state: State) -> list[Award]:
    return state.remember("awards", lambda: _awards(state))


def handed_out(state: State) -> list[Award]:
    """Locking lets a tie stand. Those level then share the prizes concerned, and each gets an equal part.

    So do clubs that are level at the end, as no decider parts them.
    """
    runs = groupby(awards(state), key=lambda award: (award.prize.kind, award.prize.tag, award.rows))
    return [
        award
        for run in (list(run) for _, run in runs)
        for award in (
            [_shared([prize for prize, _ in run], run[0].rows)] if is_shared(state, run[0]) else run
        )
    ]


def is_shared(state: State, award: Award) -> bool:
    stands = state.tournament.locked or (award.prize.is_for_a_club and state.is_final)
    return len(award.rows) > 1 and stands


def _shared(prizes: list[Prize], rows: list[Placing]) -> Award:
    first, money = prizes[0], sum((prize.money for prize in prizes), Decimal())
    part = (money / len(rows)).quantize(Decimal("0.01"), ROUND_DOWN)
    goods = ", ".join(prize.goods for prize in prizes if prize.goods)
    donor = ", ".join(dict.fromkeys(prize.donor for prize in prizes if prize.donor))
    shared = Prize(kind=first.kind, place=first.place, tag=first.tag, money=part, goods=goods, donor=donor)
    return Award(shared, rows)


def next_place(state: State) -> int:
    """The first one below all that have a prize."""
    return max((prize.place for prize in state.layout.prizes), default=0) + 1


def money_in_all(state: State) -> Decimal:
    return sum((prize.money for prize in state.layout.prizes), Decimal())


def goods_in_all(state: State) -> Decimal:
    return sum((prize.value for prize in state.layout.prizes), Decimal())


def exceeds_usual_permit(state: State) -> bool:
    """A paid tournament beyond what Bavarian municipalities usually allow."""
    stake = fees.share_price(state) * max(state.tickets.values(), default=1)
    worth = money_in_all(state) + goods_in_all(state)
    return bool(stake) and (stake > PERMITTED_STAKE or worth > PERMITTED_PRIZES)


def out_of_reach(state: State) -> list[Prize]:
    """Prizes that no team in the field can win. Before anybody has signed up, that is too early to say."""
    teams = [team for team in state.teams.values() if team.is_in_field and team.takes_a_place]
    if not teams:
        return []
    if state.is_final:
        return [prize for prize, rows in awards(state) if not rows]
    places = sum(state.tickets[team] for team in teams)

    def can_be_won(prize: Prize) -> bool:
        if prize.kind == Prize.Kind.PLACE:
            return prize.place <= places
        if prize.is_for_a_club:
            return prize.place <= len({team.club.casefold() for team in teams} - {""})
        return any(_qualifies(team, prize) for team in teams)

    return [prize for prize in state.layout.prizes if not can_be_won(prize)]


def awards_by_row(state: State) -> dict[Placing, list[Award]]:
    """Only prizes that have one clear winner, or that those level share."""
    won = defaultdict(list)
    for award in handed_out(state):
        if len(award.rows) == 1 or is_shared(state, award):
            for row in award.rows:
                won[row].append(award)
    return dict(won)


def honoured(state: State) -> list[Placing]:
    """The first three, and whoever wins a prize of their own."""
    won = {row for prize, rows in awards(state) if not prize.is_for_a_club for row in rows}
    return [row for row in standings(state) if row.place and (row.place <= PODIUM or row in won)]


def are_settled(state: State) -> bool:
    """Nothing can move a prize place any more. Locking the tournament lets a shared place stand."""
    return state.is_final and (state.tournament.locked or not ties_to_settle(state))


def ties_to_settle(state: State) -> list[list[Placing]]:
    """The ties that stand in the way of a prize, each with everybody who shares that place."""
    contested = {rows[0].place for prize, rows in awards(state) if len(rows) > 1 and not prize.is_for_a_club}
    if not any(prize.kind == Prize.Kind.PLACE for prize in state.layout.prizes):
        contested.update(range(1, PODIUM + 1))
    return [tie for tie in ties(state) if tie[0].place in contested]


def tied_places(state: State) -> list[int | None]:
    """The places of those ties, once no result can change them and until locking lets them stand."""
    is_due = state.is_final and not state.tournament.locked
    return [tie[0].place for tie in ties_to_settle(state)] if is_due else []


def _awards(state: State) -> list[Award]:
    placed = [row for row in standings(state) if row.place]
    tied = {rows[0].place: rows for rows in ties(state)}

    def winners(prize: Prize) -> list[Placing]:
        if prize.kind == Prize.Kind.PLACE:
            row = placed[prize.place - 1] if 0 < prize.place <= len(placed) else None
            return tied.get(row.place, [row]) if row else []
        if prize.is_for_a_club:
            return _collecting(state, prize.place)
        order = reversed(placed) if prize.kind == Prize.Kind.LAST else placed
        row = next((row for row in order if _qualifies(row.team, prize)), None)
        return [other for other in tied.get(row.place, [row]) if _qualifies(other.team, prize)] if row else []

    kinds = list(Prize.Kind.values)
    prizes = sorted(state.layout.prizes, key=lambda prize: kinds.index(prize.kind))
    return [Award(prize, winners(prize)) for prize in prizes]


def _collecting(state: State, place: int) -> list[Placing]:
    """A club's best team collects its prize, and signs for the money."""
    clubs = club_standings(state)
    return [club.rows[0] for club in clubs if place <= len(clubs) and club.place == clubs[place - 1].place]


def _qualifies(team: TeamInfo, prize: Prize) -> bool:
    if prize.kind == Prize.Kind.LAST:
        return team.is_active  # going home early does not earn the consolation prize
    marks = [team.club] if prize.kind == Prize.Kind.CLUB else team.tags
    return prize.tag.casefold() in map(str.casefold, marks)
