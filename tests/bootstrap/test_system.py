import os

import pytest

from bootstrap import system


@pytest.fixture
def computer(monkeypatch):
    """Pretends to have just these programs, and notes what is run."""

    def having(*programs, root=False):
        commands = []
        monkeypatch.setattr(os, "environ", os.environ.copy())
        monkeypatch.setattr(system.shutil, "which", lambda name: name in programs)
        monkeypatch.setattr(system, "is_root", lambda: root)
        monkeypatch.setattr(system, "succeeds", lambda *command: commands.append(" ".join(command)))
        return commands

    return having


@pytest.mark.parametrize(
    ("programs", "root", "start", "package"),
    [
        (["apt-get", "sudo"], True, "apt-get install", "libpango"),
        (["apt-get", "sudo"], False, "sudo --non-interactive apt-get install", "libpango"),
        (["dnf", "sudo"], False, "sudo --non-interactive dnf install", "pango"),
        (["brew", "sudo"], False, "brew install", "pango"),
    ],
)
def test_what_is_missing_is_announced_and_installed(computer, capsys, programs, root, start, package):
    commands = computer(*programs, root=root)
    assert system.provide(system.Need("Pango", lambda: bool(commands), "libpango", "pango", "pango"))
    assert commands[-1].startswith(start)
    assert commands[-1].endswith(f" {package}")
    assert commands[-1] in capsys.readouterr().err


def test_what_is_there_is_left_alone(computer):
    commands = computer("apt-get")
    assert system.provide(system.Need("Pango", lambda: True, "libpango"))
    assert commands == []


def test_what_cannot_be_installed_is_named(computer, capsys):
    computer()
    assert not system.provide(system.Need("Pango", lambda: False, "libpango"))
    assert "Pango" in capsys.readouterr().err
