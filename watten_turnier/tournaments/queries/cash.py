"""What the cash book adds up to, and what the winners still get."""

from collections import defaultdict
from decimal import Decimal
from typing import NamedTuple

from ..models import CashEntry, Prize
from ..state import State, TeamInfo
from . import fees, prizes
from .fees import NOTHING


class Balance(NamedTuple):
    by_kind: dict[CashEntry.Kind, Decimal]
    income: Decimal
    outgoings: Decimal

    @property
    def proceeds(self) -> Decimal:
        return self.income - self.outgoings


class Payout(NamedTuple):
    """All the prize money of one team."""

    team: TeamInfo
    prizes: list[Prize]
    paid: Decimal

    @property
    def amount(self) -> Decimal:
        return sum((prize.money for prize in self.prizes), NOTHING)

    @property
    def left(self) -> Decimal:
        return max(self.amount - self.paid, NOTHING)


def balance(state: State) -> Balance:
    by_kind = {kind: fees.total(state, kind) for kind in CashEntry.Kind}
    income = sum((by_kind[kind] for kind in CashEntry.INCOME), NOTHING)
    return Balance(by_kind, income, sum(by_kind.values()) - income)


def payouts(state: State) -> list[Payout]:
    """None until the prizes are settled."""
    if not (prizes.money_in_all(state) and prizes.are_settled(state)):
        return []
    won = defaultdict(list)
    for prize, rows in prizes.handed_out(state):
        if prize.money:
            for row in rows:
                won[row.team].append(prize)
    accounts = fees.accounts(state)
    return [Payout(team, own, accounts[team].total(CashEntry.Kind.PRIZE)) for team, own in won.items()]


def prize_money_left(state: State) -> Decimal:
    if settled := payouts(state):
        return sum((payout.left for payout in settled), NOTHING)
    return max(prizes.money_in_all(state) - fees.total(state, CashEntry.Kind.PRIZE), NOTHING)
