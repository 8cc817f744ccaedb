"""The quick parts. `build-installer --try` tries the installer itself."""

import os
import shutil
import sys
from io import StringIO

import pytest

from bootstrap import installer as command
from bootstrap.environment import ROOT
from installer import launcher, notices, packages
from watten_turnier.cli import main as entry


def add_package(site, name, *lines, files=()):
    (folder := site / f"{name}-1.dist-info").mkdir()
    (folder / "METADATA").write_text("\n".join([f"Name: {name}", "Version: 1", *lines]), "utf-8")
    (folder / "RECORD").write_text("".join(f"{folder.name}/{file},,\n" for file in files), "utf-8")
    for file in files:
        (folder / file).write_text(f"Terms in {file}", "utf-8")


def test_a_missing_micromamba_is_named(monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(sys, "argv", ["build-installer"])
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(SystemExit, match="micromamba is missing"):
        command.main()


def test_the_bytecode_is_compiled_by_the_python_that_is_bundled():
    tools, bundled = ((ROOT / "installer" / name).read_text("ascii") for name in ("tools.txt", "python.txt"))
    (python,) = [line for line in tools.splitlines() if line.startswith("python=")]
    assert f"\n{python}=" in bundled


def test_what_is_bundled_follows_the_needs_on_windows(tmp_path):
    needs = ['tzdata; sys_platform == "win32"', 'jeepney; sys_platform == "linux"', "fonts[woff]"]
    add_package(tmp_path, "app", *(f"Requires-Dist: {need}" for need in needs))
    add_package(tmp_path, "fonts", 'Requires-Dist: Brotli; extra == "woff"', 'Requires-Dist: x; extra == "y"')
    assert packages.missing("app", tmp_path) == {"tzdata", "brotli"}


def test_the_notices_hold_each_licence_and_none_may_lack_one(tmp_path):
    add_package(tmp_path, "eichel", "License-Expression: MIT", files=["LICENSE.txt", "WHEEL"])
    text = notices.text(list(notices.of_packages(tmp_path)))
    assert "eichel 1  MIT\n\nTerms in LICENSE.txt" in text
    assert "WHEEL" not in text
    add_package(tmp_path, "schelle")
    with pytest.raises(SystemExit, match="schelle"):
        notices.text(list(notices.of_packages(tmp_path)))


def test_the_launcher_has_plain_words_for_a_refusal_and_none_for_a_success():
    assert launcher.run(["stop"], StringIO()) == ""
    assert (
        launcher.run(["open", "--host", "127.0.0.1", "--port", "0"], StringIO())
        == "Ein Port ist eine Zahl von 1 bis 65535."
    )


def test_the_launcher_keeps_a_traceback_out_of_its_box(tmp_path, monkeypatch):
    monkeypatch.setattr(launcher, "REPORT", tmp_path / "report.txt")
    monkeypatch.setattr(entry, "main", lambda words: 1 / 0)
    assert launcher.run(["open"], StringIO()) == launcher.BROKEN.format(report=launcher.REPORT)
    assert "ZeroDivisionError" in launcher.REPORT.read_text("utf-8")
