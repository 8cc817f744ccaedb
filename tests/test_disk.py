from pathlib import Path

import pytest

from watten_turnier import disk


def scanner_holds_the_file(monkeypatch, times):
    replace, refusals = Path.replace, iter(range(times))

    def held(path, target):
        if next(refusals, None) is not None:
            raise PermissionError(13, "used by another process")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(disk.time, "sleep", lambda _seconds: None)


def test_a_virus_scanners_brief_lock_is_waited_out(tmp_path, monkeypatch):
    scanner_holds_the_file(monkeypatch, times=3)
    disk.save(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_lock_that_lasts_leaves_the_older_file_and_nothing_else(tmp_path, monkeypatch):
    (folder := tmp_path / "folder").mkdir()
    (folder / "file").write_bytes(b"old")
    scanner_holds_the_file(monkeypatch, times=100)
    with pytest.raises(PermissionError):
        disk.save(folder / "file", b"new")
    assert [path.read_bytes() for path in folder.iterdir()] == [b"old"]


def test_no_folder_is_made_where_a_stick_was(tmp_path):
    with pytest.raises(FileNotFoundError):
        disk.make_folder(tmp_path / "stick" / "a" / "b", inside=tmp_path / "stick")
    assert not (tmp_path / "stick").exists()
