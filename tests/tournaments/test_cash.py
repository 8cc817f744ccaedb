"""Money is recorded, not recomputed."""

from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from tests.evening import BY, Evening, refusal
from tests.tournaments.level import level_evening
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.actions import (
    cash,
    door,
    draws,
    late_changes,
    prizes,
    team_lists,
    teams,
    tickets,
    tournaments,
    undo,
)
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.queries.cash import balance, payouts, prize_money_left
from watten_turnier.tournaments.rows import IN_FULL, Payment, TeamRow

pytestmark = pytest.mark.django_db
PAIR = TeamRow(("Resi Au", "Sepp Au"))


def with_fee(team_count, fee=20, **shape):
    evening = Evening(team_count, **shape)
    evening.do(tournaments.update, fee=Decimal(fee))
    return evening


def accounts(evening):
    return {team.number: (own.received, own.owed) for team, own in fees.accounts(evening.state).items()}


def test_a_higher_fee_leaves_the_takings_and_adds_to_what_is_owed():
    evening = with_fee(10)
    for number in range(1, 10):
        evening.do(door.set_paid, number, paid=True)
    evening.do(tournaments.update, fee=Decimal(25))
    assert fees.totals(evening.state) == (180, 9 * 5 + 25)
    evening.do(door.set_paid, 1, paid=True)
    assert accounts(evening)[1] == (25, 0)
    evening.do(door.set_paid, 1, paid=False)
    assert accounts(evening)[1] == (20, 5)


@pytest.mark.parametrize(("per_player", "each"), [(False, 10), (True, 20)])
@pytest.mark.parametrize("payers", [(1,), (2,), (1, 2)])
def test_single_players_pay_their_share_and_bring_it_into_their_team(per_player, each, payers):
    evening = with_fee(0)
    evening.do(tournaments.update, fee_per_player=per_player)
    evening.do(teams.add_teams, [TeamRow(("Resi",)), TeamRow(("Sepp",))], single=True)
    for number in payers:
        evening.do(door.set_paid, number, paid=True)
    evening.do(door.pair_singles)
    assert accounts(evening) == {1: (each * len(payers), each * (2 - len(payers)))}


def test_each_ticket_is_paid_for_when_it_is_bought():
    evening = with_fee(0, 5, format="tickets")
    evening.add(replace(PAIR, tickets=3, payment=IN_FULL))
    evening.do(tickets.set_tickets, {1: 5})
    assert accounts(evening) == {1: (15, 10)}
    evening.do(team_lists.import_teams, [replace(PAIR, tickets=5, payment=IN_FULL)])
    assert accounts(evening) == {1: (25, 0)}


def test_a_team_that_left_with_its_money_owes_nothing_and_gets_no_more_than_it_paid():
    evening = with_fee(4)
    evening.do(door.set_paid, 1, paid=True)
    evening.draw().do(late_changes.withdraw, 1)
    assert refusal(evening.do, cash.refund, 1, Decimal(21)).reasons[0].code == "refund-too-high"
    evening.do(cash.refund, 1, Decimal(20))
    assert accounts(evening)[1] == (0, 0)
    assert (balance(evening.state).income, balance(evening.state).outgoings) == (20, 20)


def test_a_deleted_team_leaves_its_money_and_its_name():
    evening = with_fee(2)
    evening.do(door.set_paid, 2, paid=True)
    evening.do(teams.remove_team, 2)
    evening.add(PAIR)
    [entry] = evening.state.layout.cash
    assert (entry.amount, entry.note, entry.by) == (20, "Eichel 2 / Schelle 2", BY)
    assert (fees.totals(evening.state).paid, accounts(evening)[2]) == (20, (0, 20))


def test_a_list_books_only_what_is_new():
    evening = with_fee(0)

    def listed(payment):
        evening.do(team_lists.import_teams, [replace(PAIR, payment=payment)])
        return [entry.amount for entry in evening.state.layout.cash]

    assert listed(None) == []
    assert listed(Payment(players=1)) == listed(Payment(players=1)) == [10]
    assert listed(Payment(amount=Decimal(15))) == [10, 5]
    assert listed(IN_FULL) == listed(None) == listed(Payment(amount=Decimal(15))) == [10, 5, 5]
    evening.do(tournaments.update, fee=Decimal(25))
    assert listed(IN_FULL) == [10, 5, 5]
    evening.do(cash.refund, 1, Decimal(20))
    assert listed(IN_FULL) == listed(Payment(amount=Decimal(20))) == [10, 5, 5, 20]


def test_ticks_without_a_fee_hold_and_are_booked_once_there_is_one():
    evening = Evening(1)
    evening.add(replace(PAIR, payment=Payment(players=1)), TeamRow(("Lenz", "Vroni"), payment=IN_FULL))
    evening.do(door.set_paid, 1, paid=True)
    evening.do(door.set_paid, 3, paid=False)
    assert [own.is_paid for own in fees.accounts(evening.state).values()] == [True, False, False]
    evening.do(tournaments.update, fee=Decimal(20))
    assert accounts(evening) == {1: (20, 0), 2: (10, 10), 3: (0, 20)}


def test_paying_checks_a_team_in_but_does_not_seat_one_that_was_left_out():
    evening = with_fee(3)
    evening.do(tournaments.update, check_in=True)
    for number in (1, 2):
        evening.do(door.set_paid, number, paid=True)
    evening.do(draws.draw, publish=True, leave_out_missing=True)
    evening.do(door.set_paid, 3, paid=True)
    assert [team.present for team in evening.state.teams.values()] == [True, True, False]
    assert (evening.pairs().keys(), fees.totals(evening.state).paid) == ({1}, 60)


def test_winners_are_paid_once_and_those_left_level_share():
    evening = level_evening()
    evening.do(prizes.split_pot, Decimal(100), [50, 30, 15, 5])
    assert (payouts(evening.state), prize_money_left(evening.state)) == ([], 100)
    evening.do(tournaments.set_locked, locked=True)
    assert [payout.amount for payout in payouts(evening.state)] == [50, 30, 10, 10]
    for _ in range(2):
        evening.do_despite_lock(cash.pay_out, [evening.standings[0].team.number])
    assert (balance(evening.state).proceeds, prize_money_left(evening.state)) == (-50, 50)


class Till(Evening):
    """Counts by hand what goes into the cash box and out of it."""

    def __init__(self, rng):
        super().__init__(5, **rng.choice([{"format": "lot"}, {"format": "tickets"}, {"format": "knockout"}]))
        self.do(tournaments.update, fee=Decimal(20))
        self.rng, self.counted, self.ways_back = rng, Decimal(), []

    def step(self):
        rng, state = self.rng, self.state
        team = rng.choice([*state.teams.values()])
        number, amount = team.number, Decimal(rng.randint(1, 1500)) / 100
        singles = [TeamRow((f"Solo {rng.random()}",)) for _ in range(2)]
        payments = [
            (fees.accounts(state)[team].missing, lambda c: door.set_paid(c, number, paid=True)),
            (amount, lambda c: cash.take_fee(c, number, amount)),
            (-amount, lambda c: cash.refund(c, number, amount)),
            (amount, lambda c: cash.record(c, "donation", amount, "Wirt")),
            (-amount, lambda c: cash.record(c, "cost", amount, "Karten")),
        ]
        team_changes = [
            lambda c: teams.add_teams(c, singles, single=True),
            lambda c: teams.add_teams(c, singles),
            lambda c: door.pair_singles(c, rng),
            lambda c: door.draw_start_numbers(c, rng),
            lambda c: teams.remove_team(c, number),
            lambda c: teams.edit_team(c, number, TeamRow(("Neu",), number + 50, tickets=rng.randint(1, 4))),
            lambda c: late_changes.withdraw(c, number),
            lambda c: late_changes.admit(c, number),
            lambda c: tournaments.update(c, fee=amount, fee_per_player=rng.random() < 0.5),
        ]
        if self.ways_back and rng.random() < 0.2:
            entry, money = self.ways_back.pop(rng.randrange(-min(3, len(self.ways_back)), 0))
            self.attempt(-money, lambda c: undo.take_back(c, entry))
        elif rng.random() < 0.03:
            self.attempt(0, lambda c: draws.draw(c, seed=1, publish=True))
        elif rng.random() < 0.4:
            self.attempt(*rng.choice(payments))
        else:
            self.attempt(0, rng.choice(team_changes))

    def attempt(self, money, action):
        with suppress(Refused):
            with changing(self.tournament, BY, undoable=True) as change:
                action(change)
            self.counted += money
            # The desk offers no way back from a lot or a draw.
            if change.entries and change.entries[0].what not in ("numbers-drawn", "round-drawn"):
                self.ways_back.append((change.entries[0].pk, money))


@pytest.mark.parametrize("seed", range(6))
def test_the_total_equals_the_entries_and_the_cash_box_through_every_team_change(seed):
    till = Till(Random(seed))
    for _ in range(50):
        till.step()
        state = till.state
        entries = state.layout.cash
        assert balance(state).proceeds == till.counted
        assert sum(entry.amount if entry.is_income else -entry.amount for entry in entries) == till.counted
        of_deleted = [
            e.amount if e.is_income else -e.amount
            for e in entries
            if e.kind in ("fee", "refund") and not e.team_id
        ]
        received = [own.received for own in fees.accounts(state).values()]
        assert sum(received) + sum(of_deleted) == fees.totals(state).paid
    assert till.state.layout.cash
