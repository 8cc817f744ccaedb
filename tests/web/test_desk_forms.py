"""The forms that mirror a model."""

import pytest
from django.forms.models import model_to_dict

from tests.evening import Evening
from watten_turnier.tournaments.actions import prizes

pytestmark = pytest.mark.django_db


def test_a_refused_form_leaves_no_trace_in_the_state_that_other_requests_share(desk):
    evening = Evening(2)
    evening.do(prizes.save, place=1, goods="Ein Ster Holz")
    shared = [evening.state.tournament, evening.state.layout.prizes[0]]
    before = list(map(model_to_dict, shared))
    settings = desk.post("/desk/abend/more/settings/", {"name": "Anders", "fee": -1})
    prize = desk.post(f"/desk/abend/prizes/{shared[1].pk}/", {"kind": "tag", "goods": "Eine Gans"})
    assert "fee" in settings.context["form"].errors
    assert list(prize.context["form"].errors) == ["tag"]
    assert list(map(model_to_dict, shared)) == before
