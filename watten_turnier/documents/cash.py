"""For the treasurer: the sums, the winners' receipts, every entry, and who still has to pay."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from watten_turnier.tournaments.models import CashEntry
from watten_turnier.tournaments.queries import cash, fees
from watten_turnier.tournaments.queries.prizes import awards
from watten_turnier.tournaments.state import State
from watten_turnier.wording import log, prizes
from watten_turnier.wording.fees import fee_text

from .listing import Cell, Column, Listing, team_column

ROOM_TO_WRITE = 26


def sums_listing(state: State) -> Listing:
    balance = cash.balance(state)
    rows: list[tuple[Cell, ...]] = [
        (str(kind.label), amount, None) if kind in CashEntry.INCOME else (str(kind.label), None, amount)
        for kind, amount in balance.by_kind.items()
    ]
    rows.append((_("Total"), balance.income, balance.outgoings))
    if left := cash.prize_money_left(state):
        rows += [(_("In the cash box"), balance.proceeds, None), (_("Prize money to pay out"), None, left)]
    closing = (_("Proceeds"), balance.proceeds - left, None)
    note = " ".join(_remarks(state))
    columns = [Column("item", _("Item")), *_amounts()]
    return Listing(_("Accounts"), columns, rows, note=note, sums=closing, least_type=11, grows=False)


def receipts_listing(state: State) -> Listing:
    """Until the winners are certain, their names are left to be written in."""
    columns = [
        Column("prize", _("Prize")),
        Column("number", _("No."), numeric=True),
        team_column(state)._replace(room=ROOM_TO_WRITE),
        Column("money", _("Money (€)"), numeric=True),
        Column("signature", _("Received, signature"), room=ROOM_TO_WRITE),
    ]
    rows: list[tuple[Cell, ...]] = [row for payout in cash.payouts(state) for row in _receipts(payout)] or [
        (prizes.title(prize), None, "", prize.money, "") for prize, _rows in awards(state) if prize.money
    ]
    return Listing(_("Prize money"), columns, rows)


def _receipts(payout: cash.Payout) -> Iterator[tuple[Cell, ...]]:
    """What a team collects for its club is signed for apart from its own."""
    by_winner = defaultdict(list)
    for prize in payout.prizes:
        by_winner[prizes.winner_text(prize, payout.team)].append(prize)
    for winner, won in by_winner.items():
        amount = sum((prize.money for prize in won), fees.NOTHING)
        yield ", ".join(map(prizes.title, won)), payout.team.number, winner, amount, ""


def entries_listing(state: State) -> Listing:
    columns = [
        Column("at", _("When")),
        Column("by", _("Who")),
        Column("kind", _("Item")),
        Column("number", _("No."), numeric=True),
        Column("text", _("From whom, or what for")),
        *_amounts(),
    ]
    teams = {team.id: team for team in state.teams.values()}
    kinds = {kind: str(label) for kind, label in CashEntry.Kind.choices}
    rows: list[tuple[Cell, ...]] = []
    for entry in filter(lambda entry: entry.amount, state.layout.cash):
        team = teams.get(entry.team_id or 0)
        number, label = (team.number, team.label) if team else (None, "")
        text = ", ".join(filter(None, (label, entry.note)))
        amounts = (entry.amount, None) if entry.is_income else (None, entry.amount)
        when = log.moment(entry.at) if entry.at else ""
        rows.append((when, entry.by, kinds[entry.kind], number, text, *amounts))
    balance = cash.balance(state)
    sums = (None, None, None, None, _("Total"), balance.income, balance.outgoings)
    return Listing(_("Cash book"), columns, rows, sums=sums)


def open_listing(state: State) -> Listing:
    columns = [
        Column("number", _("No."), numeric=True),
        team_column(state),
        Column("received", _("Received (€)"), numeric=True),
        Column("owed", _("Owed (€)"), numeric=True),
        Column("excess", _("Too much (€)"), numeric=True),
    ]
    rows: list[tuple[Cell, ...]] = [
        (team.number, team.label, own.received or None, own.owed or None, own.excess or None)
        for team, own in fees.accounts(state).items()
        if own.owed or own.excess
    ]
    return Listing(_("Entry fees to settle"), columns, rows).without_empty("received", "owed", "excess")


def _amounts() -> list[Column]:
    return [
        Column("income", _("Income (€)"), numeric=True),
        Column("outgoings", _("Outgoings (€)"), numeric=True),
    ]


def _remarks(state: State) -> list[str]:
    remarks = [f"{fee_text(state)}."] if state.tournament.fee else []
    if owed := fees.totals(state).owed:
        remarks.append(_("Teams still owe %(owed)s.") % {"owed": prizes.money(owed)})
    return remarks
