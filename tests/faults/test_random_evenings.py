import pytest
from django.db import transaction
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from tests.faults import invariants
from tests.faults.walk import STEPS, Walk
from watten_turnier.core.formats import FORMATS

QUICK = settings(
    max_examples=3,
    stateful_step_count=25,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


class RandomEvening(RuleBasedStateMachine):
    def __init__(self, format):
        super().__init__()
        self.format, self.savepoint, self.walk = format, transaction.savepoint(), None

    @initialize(teams=st.sampled_from([7, 2, 3, 4, 5, 9]), games=st.integers(1, 3), finals=st.booleans())
    def begin(self, teams, games, finals):
        finals = 4 if finals and not FORMATS[self.format].why_nothing_follows else 0
        self.walk = Walk(teams, format=self.format, games=games, finals=finals)

    @rule(rng=st.randoms(use_true_random=True))
    def something_happens(self, rng):
        invariants.take_step(self.walk, rng.choice(STEPS), rng.random())

    @invariant()
    def the_program_agrees_with_the_model(self):
        invariants.check(self.walk)

    def teardown(self):
        try:
            if self.walk:
                invariants.play_to_the_end(self.walk)
        finally:
            transaction.savepoint_rollback(self.savepoint)


@pytest.mark.django_db
@pytest.mark.parametrize("format", FORMATS)
def test_a_random_evening_agrees_with_the_model_and_can_be_played_to_its_end(format):
    run_state_machine_as_test(lambda: RandomEvening(format), settings=QUICK)
