"""The first release stored a tick, and showed today's fee for each of the team's tickets as taken."""

from decimal import Decimal

import pytest

from tests.backups.backup_aids import document, packed, restore_bytes
from tests.evening import Evening
from watten_turnier.tournaments.actions import teams, tournaments
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.tournaments.state import find

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.mark.parametrize("fee", [Decimal("7.50"), Decimal(0)])
def test_ticks_become_entries_with_the_same_takings(fee):
    evening = Evening(0, format="tickets")
    evening.do(tournaments.update, fee=fee)
    evening.add(TeamRow(("Resi", "Sepp"), tickets=3), TeamRow(("Zenzi", "Lenz"), tickets=2))
    evening.do(teams.add_teams, [TeamRow(("Hias",))], single=True)
    old = document() | {"schema_number": 7}
    for team in old["tournaments"][0]["team"]:
        team["paid"] = team["number"] != 2
    restore_bytes(packed(old))
    state = find("abend")
    assert fees.totals(state) == (4 * fee, 2 * fee)
    assert [account.is_paid for account in fees.accounts(state).values()] == [True, False, True]
