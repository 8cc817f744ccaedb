import pytest
from django.urls import reverse

from tests.backups.backup_aids import Stick, snapshots
from tests.evening import Evening
from watten_turnier import running

pytestmark = pytest.mark.django_db(transaction=True)
QUIT = "/club/quit/"


def test_the_stick_has_everything_before_the_program_is_asked_to_stop(desk, tmp_path, monkeypatch):
    stick, evening, on_the_stick = Stick(tmp_path), Evening(4).draw(), []
    monkeypatch.setattr(
        running, "ask_to_stop", lambda: on_the_stick.append(snapshots(stick.root)[0].revision)
    )
    assert "Jetzt beenden" in desk.get(QUIT).text
    assert not on_the_stick
    assert "auch auf dem Stick" in desk.post(QUIT).text
    assert on_the_stick == [evening.state.revision]


def test_a_missing_stick_is_told_first(desk, tmp_path):
    Stick(tmp_path).pull()
    assert "Trotzdem beenden" in desk.post(QUIT).text
    assert not running.is_asked_to_stop()
    assert "auch auf dem Stick" not in desk.post(QUIT, {"anyway": ""}).text
    assert running.is_asked_to_stop()


@pytest.mark.parametrize(
    ("address", "is_hosted", "may"),
    [("127.0.0.1", False, True), ("192.0.2.7", False, False), ("127.0.0.1", True, False)],
)
def test_only_the_laptop_itself_can_quit(desk, settings, address, is_hosted, may):
    settings.HOSTED = is_hosted
    assert (QUIT in desk.get(reverse("tournaments"), REMOTE_ADDR=address).text) == may
    desk.post(QUIT, REMOTE_ADDR=address)
    assert running.is_asked_to_stop() == may
