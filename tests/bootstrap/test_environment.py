import os
import sysconfig
import tomllib
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bootstrap import environment


@pytest.fixture
def installs(monkeypatch, tmp_path):
    """The extras of every installation, on a working environment with pins of its own."""
    made = []
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(environment, "PINS", tmp_path / "constraints.txt")
    monkeypatch.setattr(environment, "INSTALLED", tmp_path / "installed.txt")
    monkeypatch.setattr(environment, "output_of", lambda *command: "")
    monkeypatch.setattr(environment, "_create", lambda: True)
    monkeypatch.setattr(environment, "_install", lambda extras: made.append(extras) or True)
    environment.PINS.write_text("django==5.2.1", "ascii")
    return made


def test_packages_are_installed_once_for_run_and_once_more_for_check(installs):
    for extras in (set(), set(), {"dev"}, set(), {"dev"}):
        environment.prepare(extras)
    assert installs == [set(), {"dev"}]


def test_new_pins_are_installed_for_the_tools_too(installs):
    environment.prepare({"dev"})
    environment.PINS.write_text("django==5.2.2", "ascii")
    environment.prepare(set())
    environment.prepare({"dev"})
    assert installs == [{"dev"}, set(), {"dev"}]


def test_a_failed_installation_is_tried_again(installs, monkeypatch):
    with monkeypatch.context() as offline:
        offline.setattr(environment, "_install", lambda extras: False)
        with pytest.raises(SystemExit):
            environment.prepare(set())
    assert environment.prepare(set())


def test_only_an_unfinished_environment_is_built_anew(installs, monkeypatch):
    monkeypatch.setattr(environment, "_create", lambda: installs.append("anew") or True)
    environment.prepare(set())
    environment.prepare({"dev"})
    assert installs == ["anew", set(), {"dev"}]


@pytest.mark.parametrize(("build", "words"), [("win32", "32 Bit"), ("win-arm64", "ARM,")])
def test_a_windows_python_that_lacks_packages_is_refused(installs, monkeypatch, capsys, build, words):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: build)
    with pytest.raises(SystemExit):
        environment.prepare(set())
    assert words in capsys.readouterr().err
    assert not installs


def test_a_python_that_is_too_new_does_not_blame_the_internet(installs, monkeypatch, capsys):
    monkeypatch.setattr(environment, "NEWEST_PYTHON", (3, 10))
    monkeypatch.setattr(environment, "_install", lambda extras: False)
    with pytest.raises(SystemExit):
        environment.prepare(set())
    assert "3.10" in capsys.readouterr().err.splitlines()[-1]


def test_every_package_needed_here_is_pinned_to_a_version_that_fits():
    project = tomllib.loads((environment.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = map(Requirement, environment.PINS.read_text("ascii").splitlines()[1:])
    here = (pin for pin in lines if not pin.marker or pin.marker.evaluate())
    pins = {pin.name: str(pin.specifier).removeprefix("==") for pin in here}
    wanted = [*project["dependencies"], *project["optional-dependencies"]["dev"]]
    waiting = {Requirement(text) for text in wanted}
    seen = set()
    while waiting:
        seen.add(package := waiting.pop())
        assert pins[canonicalize_name(package.name)] in package.specifier
        for needed in map(Requirement, requires(package.name) or []):
            extras = {"", *package.extras}
            if not needed.marker or any(needed.marker.evaluate({"extra": extra}) for extra in extras):
                waiting |= {needed} - seen


def test_the_batch_file_is_ascii_with_windows_line_ends():
    script = (environment.ROOT / "run.bat").read_bytes()
    assert script.isascii()
    assert script.count(b"\n") == script.count(b"\r\n")


def test_the_dependencies_are_installed_but_not_the_checkout(monkeypatch):
    words = []
    monkeypatch.setattr(environment, "succeeds", lambda *command: words.extend(map(str, command)))
    environment._install({"postgres"})
    packages = {Requirement(word).name for word in words[words.index(str(environment.PINS)) + 1 :]}
    assert {"django", "psycopg"} <= packages
    assert "pytest" not in packages
