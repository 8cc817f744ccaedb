from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from watten_turnier.backups import courtesy


@pytest.fixture
def sleeps(monkeypatch):
    """A request is being answered on another thread, and time passes only by sleeping."""
    slept = []
    monkeypatch.setattr(courtesy, "_answering", set())
    monkeypatch.setattr(courtesy, "time", SimpleNamespace(sleep=slept.append, monotonic=lambda: sum(slept)))
    with ThreadPoolExecutor(1) as pool:
        pool.submit(courtesy._begin).result()
        yield slept, lambda: pool.submit(courtesy._end).result()


def test_a_snapshot_waits_for_a_request_but_only_so_long_in_all(sleeps):
    slept, _finish = sleeps
    wait = courtesy.giving_way()
    assert [wait(str.upper, "a"), wait(str.upper, "b")] == ["A", "B"]
    assert sum(slept) == pytest.approx(courtesy.MOST_SECONDS, abs=0.01)


def test_it_waits_neither_for_a_finished_request_nor_for_its_own(sleeps):
    slept, finish = sleeps
    finish()
    courtesy._begin()
    courtesy.giving_way()(str.upper, "a")
    assert not slept
