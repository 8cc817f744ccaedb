"""Writing in the cash book."""

from collections.abc import Container, Mapping
from dataclasses import replace
from decimal import Decimal

from watten_turnier.core.problems import Problem, Refused

from ..models import CashEntry
from ..queries import fees
from ..queries.cash import payouts
from ..queries.fees import Booking
from ..rows import Payment
from ..state import TeamInfo
from .change import Change
from .happenings import Happening

Kind = CashEntry.Kind
NOTE_LENGTH = 200
LOGGED_AS: dict[str, Happening] = {
    Kind.DONATION: "cash-donated",
    Kind.REFUND: "cash-refunded",
    Kind.COST: "cash-spent",
    Kind.PRIZE: "cash-won",
}


def take_fees(change: Change, bookings: Mapping[TeamInfo, Booking], note: str = "") -> None:
    if not bookings:
        return
    CashEntry.objects.bulk_create(
        _entry(change, Kind.FEE, amount, team, note, shares) for team, (amount, shares) in bookings.items()
    )
    numbers = [team.number for team in bookings]
    if amount := sum(booking.amount for booking in bookings.values()):
        change.log("cash-fee", teams=numbers, amount=str(amount), text=note)
    else:
        change.log("fee-paid", teams=numbers)


def take_from_list(change: Change, payments: Mapping[int, Payment | None]) -> None:
    """By start number. Only what is not in the book yet, so that a list may come twice."""
    if any(payments.values()):
        state = change.state
        found = {team: fees.news(state, team, payments.get(number)) for number, team in state.teams.items()}
        take_fees(change, {team: booking for team, booking in found.items() if booking})


def take_fee(change: Change, number: int, amount: Decimal, note: str = "") -> None:
    team = change.state.team(number)
    take_fees(change, {team: fees.accounts(change.state)[team].paying(amount)}, note)


def refund(change: Change, number: int, amount: Decimal, note: str = "") -> None:
    team = change.state.team(number)
    if amount > fees.accounts(change.state)[team].received:
        raise Refused(Problem("refund-too-high", field=("amount",), team=number))
    _entry(change, Kind.REFUND, amount, team, note).save()
    change.log("cash-refunded-to", teams=[number], amount=str(amount), text=note)


def record(change: Change, kind: str, amount: Decimal, note: str) -> None:
    """Anything but a fee, for no team in particular."""
    _entry(change, kind, amount, None, note).save()
    change.log(LOGGED_AS[kind], amount=str(amount), text=note)


def pay_out(change: Change, numbers: Container[int]) -> None:
    """What these winners have not had yet."""
    due = [payout for payout in payouts(change.state) if payout.team.number in numbers and payout.left]
    if due:
        CashEntry.objects.bulk_create(_entry(change, Kind.PRIZE, own.left, own.team, "") for own in due)
        change.log("cash-won", amount=str(sum(payout.left for payout in due)))


def strike(change: Change, entry_id: int) -> None:
    """For an entry made in error. The log keeps a record of it."""
    state = change.state
    entry = next((entry for entry in state.layout.cash if entry.pk == entry_id), None)
    if entry is None:
        raise Refused(Problem("cash-entry-is-gone"))
    whose = [f"{team.number}: {team}" for team in state.teams.values() if team.id == entry.team_id]
    CashEntry.objects.filter(pk=entry_id).delete()
    text = ", ".join(filter(None, (*whose, entry.note)))
    change.log("cash-struck", amount=str(entry.amount), cash_kind=entry.kind, text=text)


def untick(change: Change, team: TeamInfo) -> None:
    """Strikes out its latest fees, until it no longer counts as paid."""
    account = fees.accounts(change.state)[team]
    struck = []
    for entry in reversed(account.entries):
        if entry.kind == Kind.FEE and account.is_paid:
            struck.append(entry)
            account = replace(account, entries=[kept for kept in account.entries if kept is not entry])
    if not struck:
        return
    CashEntry.objects.filter(pk__in=[entry.pk for entry in struck]).delete()
    change.log("fee-owed", teams=[team.number])
    if amount := sum(entry.amount for entry in struck):
        change.log("cash-struck", amount=str(amount), cash_kind=Kind.FEE)


def price_ticks(change: Change) -> None:
    """Teams that were ticked off before the fee was entered have paid that fee."""
    priced, numbers = [], []
    for team, account in fees.accounts(change.state).items():
        for entry in account.entries:
            if entry.kind == Kind.FEE and not entry.amount and account.price:
                priced.append(CashEntry(pk=entry.pk, amount=account.price_of(entry.shares)))
                numbers.append(team.number)
    if priced:
        CashEntry.objects.bulk_update(priced, ["amount"], batch_size=200)
        amount = sum(entry.amount for entry in priced)
        change.log("cash-fee", teams=sorted(set(numbers)), amount=str(amount))


def keep_name(change: Change, team: TeamInfo) -> None:
    """Before a team is deleted, so that the book still says whose money it was."""
    for entry in fees.accounts(change.state)[team].entries:
        note = ", ".join(filter(None, (team.label, entry.note)))
        CashEntry.objects.filter(pk=entry.pk).update(note=note[:NOTE_LENGTH])


def _entry(
    change: Change, kind: str, amount: Decimal, team: TeamInfo | None, note: str, shares: int = 0
) -> CashEntry:
    return CashEntry(
        tournament=change.tournament,
        team_id=team.id if team else None,
        kind=kind,
        amount=amount,
        shares=shares,
        note=note,
        by=change.by,
    )
