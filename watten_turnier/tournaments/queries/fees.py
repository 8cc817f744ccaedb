"""Entry fees: what each team has to pay, set against what the cash book says it has paid."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from ..models import CashEntry, Team
from ..rows import Payment
from ..state import State, TeamInfo

NOTHING = Decimal("0.00")


class Totals(NamedTuple):
    paid: Decimal
    owed: Decimal


class Booking(NamedTuple):
    """A fee as it is to go into the cash book."""

    amount: Decimal
    shares: int


@dataclass(frozen=True, slots=True)
class Account:
    team: TeamInfo
    entries: Sequence[CashEntry]
    share_price: Decimal  # for one player and one ticket
    players: int
    tickets: int

    @property
    def shares(self) -> int:
        return self.players * self.tickets

    @property
    def price(self) -> Decimal:
        return self.price_of(self.shares)

    def price_of(self, shares: int) -> Decimal:
        return round(self.share_price * shares, 2)

    def total(self, kind: CashEntry.Kind) -> Decimal:
        return sum((entry.amount for entry in self.entries if entry.kind == kind), NOTHING)

    @property
    def received(self) -> Decimal:
        return self.total(CashEntry.Kind.FEE) - self.total(CashEntry.Kind.REFUND)

    @property
    def shares_settled(self) -> int:
        return sum(entry.shares for entry in self.entries)

    @property
    def is_paid(self) -> bool:
        if self.price:
            return self.received >= self.price
        return self.received > 0 or self.shares_settled >= self.shares

    @property
    def missing(self) -> Decimal:
        return max(self.price - self.received, NOTHING)

    @property
    def excess(self) -> Decimal:
        return max(self.received - self.price, NOTHING) if self.price else NOTHING

    @property
    def owed(self) -> Decimal:
        """Nothing by a team that does not play, or that left and was given its money back."""
        is_let_off = self.team.stand_in or (self.total(CashEntry.Kind.REFUND) and not self.team.is_active)
        return self.missing if self.team.is_in_field and not is_let_off else NOTHING

    def paying(self, amount: Decimal) -> Booking:
        """Without a fee, any payment is taken for a full one."""
        covered = (self.received + amount) // self.share_price if self.share_price else self.shares
        return Booking(amount, max(min(int(covered), self.shares) - self.shares_settled, 0))


def accounts(state: State) -> dict[TeamInfo, Account]:
    return state.remember("accounts", lambda: _accounts(state))


def totals(state: State) -> Totals:
    """What deleted teams have paid is still in the till."""
    paid, refunded = (total(state, kind) for kind in (CashEntry.Kind.FEE, CashEntry.Kind.REFUND))
    return Totals(paid - refunded, sum((account.owed for account in accounts(state).values()), NOTHING))


def total(state: State, kind: CashEntry.Kind) -> Decimal:
    return sum((entry.amount for entry in state.layout.cash if entry.kind == kind), NOTHING)


def share_price(state: State) -> Decimal:
    tournament = state.tournament
    return tournament.fee if tournament.fee_per_player else tournament.fee / state.team_size


def news(state: State, team: TeamInfo, payment: Payment | None, tickets: int | None = None) -> Booking | None:
    """What a list knows of a team's payments that the cash book does not. `tickets` is the list's count.

    A tick that has been booked is no news, even if the fee has gone up or the money was given back since.
    """
    if payment is None:
        return None
    account = accounts(state)[team]
    booked = account.total(CashEntry.Kind.FEE)
    if payment.amount is not None:
        return account.paying(payment.amount - booked) if payment.amount > booked else None
    held = tickets if tickets and state.sells_tickets else account.tickets
    ticked = min(payment.players or account.players, account.players) * held
    amount, shares = account.price_of(ticked) - booked, ticked - account.shares_settled
    is_new = shares > 0 and (amount > 0 or not (account.price or booked))
    return Booking(amount, shares) if is_new else None


def _accounts(state: State) -> dict[TeamInfo, Account]:
    by_team = defaultdict(list)
    for entry in state.layout.cash:
        by_team[entry.team_id].append(entry)
    price, size = share_price(state), state.team_size
    return {
        team: Account(team, by_team[team.id], price, 1 if team.status == Team.Status.SINGLE else size, count)
        for team, count in state.tickets.items()
    }
