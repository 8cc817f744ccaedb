"""The wheel, installed outside the checkout. It borrows the installed dependencies and needs no network."""

import subprocess
import sys
import zipfile

import pytest
from pypdf import PdfReader

from tests.cli.processes import environment
from tests.documents.reading import need_pango
from watten_turnier import paths

CHECKOUT = paths.PACKAGE.parent


def pip(*arguments):
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([sys.executable, "-m", "pip", *arguments, *options], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--wheel-dir", folder, CHECKOUT)
    [built] = folder.glob("*.whl")
    return built


def test_the_wheel_holds_every_file_that_the_program_reads(wheel):
    homes = {paths.PACKAGE: "watten_turnier"} | {
        folder: f"watten_turnier/bundled/{folder.name}"
        for folder in (paths.FIXTURES, paths.RULESETS, paths.TEMPLATES)
    }
    needed = {
        f"{home}/{file.relative_to(folder).as_posix()}"
        for folder, home in homes.items()
        for file in folder.rglob("[!.]*.*")
        if "__pycache__" not in file.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert needed - set(archive.namelist()) == set()


def test_the_installed_wheel_plays_a_demo_and_writes_its_pdf(wheel, tmp_path):
    site = tmp_path / "site"
    pip("install", "--target", site, wheel)

    def run(*command):
        variables = environment(tmp_path / "data", PYTHONPATH=str(site))
        done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    templates = run(sys.executable, "-c", "from watten_turnier import paths; print(paths.TEMPLATES)")
    assert templates.startswith(str(site.resolve()))
    run(site / "bin/watten-turnier", "demo", "probe", "--teams", "8", "--seed", "1")
    need_pango()
    run(site / "bin/watten-turnier", "export", "probe", "standings", "list.pdf")
    assert "Points" in PdfReader(tmp_path / "list.pdf").pages[0].extract_text()
