from contextlib import suppress
from pathlib import Path

import pytest
from django.db import connection, transaction
from filelock import FileLock, Timeout

from watten_turnier.transactions import on_rollback, writing

pytestmark = pytest.mark.django_db


def test_only_what_is_rolled_back_is_undone():
    undone = []
    with writing():
        on_rollback(lambda: undone.append("kept"))
        with writing():
            on_rollback(lambda: undone.append("previewed"))
            transaction.set_rollback(True)
    with suppress(ValueError), writing():
        with writing():
            on_rollback(lambda: undone.append("failed later"))
        raise ValueError
    assert undone == ["previewed", "failed later"]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL has locks of its own")
def test_a_writer_keeps_other_processes_out():
    theirs = FileLock(Path(connection.settings_dict["NAME"]).with_name("write.lock"), timeout=0)
    with writing(), pytest.raises(Timeout):
        theirs.acquire()
    with theirs:
        assert theirs.is_locked
