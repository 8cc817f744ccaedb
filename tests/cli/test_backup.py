import pytest

from tests.backups.backup_aids import fill_the_disk
from tests.evening import Evening
from watten_turnier.cli.main import main

from .processes import command


@pytest.fixture
def saved(db, tmp_path):
    Evening(4).play(until=1)
    path = tmp_path / "Sicherung ä.watten"
    assert main(["backup", str(path)]) == 0
    return path


def test_a_backup_restores_on_a_new_computer_which_ends_with_its_snapshot_written(saved, tmp_path):
    done = command(tmp_path / "new", "restore", str(saved))
    assert (done.returncode, done.stdout, done.stderr) == (0, "Restored: Probeabend (abend)\n", "")
    assert len(list(tmp_path.glob("new/backups/*/abend.*/*.watten"))) == 1


def test_restore_says_what_it_replaced(saved, capsys):
    assert main(["restore", str(saved)]) == 0
    assert "Ersetzt: Probeabend (abend)" in capsys.readouterr().out


def test_failures_are_named_in_plain_words(saved, tmp_path, capsys):
    saved.write_bytes(saved.read_bytes()[:200])
    for words, cause in {
        ("restore", saved): "beschädigt",
        ("restore", tmp_path / "fehlt"): "fehlt",
        ("backup", tmp_path / "fehlt" / "datei"): "datei",
        ("backup", tmp_path): "Ordner",
        ("backup", tmp_path / "data" / "watten.sqlite3"): "gehört zum Programm",
    }.items():
        assert main(list(map(str, words))) == 1
        assert cause in capsys.readouterr().err


def test_a_backup_that_fails_leaves_the_earlier_file(saved, monkeypatch):
    earlier = saved.read_bytes()
    fill_the_disk(monkeypatch)
    assert main(["backup", str(saved)]) == 1
    assert saved.read_bytes() == earlier
