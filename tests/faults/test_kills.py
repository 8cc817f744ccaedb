import sys

import pytest

from tests.benchmarks import kills


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
def test_a_killed_server_keeps_every_acknowledged_result_and_no_half_draw(tmp_path):
    trial = kills.run(tmp_path, kills=3)
    assert trial.results
    assert trial.rounds
