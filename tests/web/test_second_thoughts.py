"""Going back from a ruling's preview, or mistyping it, loses nothing that was typed."""

import pytest

from tests.evening import Evening

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("ruling", "sent"),
    [
        ("deduct", {"deduction-points": 30, "deduction-reason": "Spicken", "amend": ""}),
        ("deduct", {"deduction-points": 0, "deduction-reason": "Spicken"}),
        ("disqualify", {"reason": "Spicken", "amend": ""}),
    ],
)
def test_a_ruling_that_was_not_carried_out_is_still_in_its_form(desk, ruling, sent):
    evening = Evening(4).play(until=1)
    revision = evening.state.tournament.revision
    page = desk.post(f"/desk/abend/teams/2/{ruling}/", sent).text
    assert 'value="Spicken"' in page
    assert "<details open>" in page
    assert evening.state.tournament.revision == revision
