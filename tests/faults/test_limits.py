import subprocess
import sys
import zipfile

import pytest

from tests.cli.processes import PROGRAM, command, environment
from watten_turnier.core import limits

resource = pytest.importorskip("resource", reason="Windows has no such caps")
SECONDS_OF_WORK, BYTES = 20, 768 * 1024 * 1024
TEAMS, RESULTS = "Spieler 1;Spieler 2\n", "Runde;Tisch;Team 1;Team 2;Spiel;Punkte 1;Punkte 2\n"
HUGE = 10**15


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_OF_WORK, SECONDS_OF_WORK))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (BYTES, BYTES))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    command(folder, "demo", "abend", "--teams", "2", "--until", "0").check_returncode()
    texts = {
        "teams": TEAMS + "".join(f"Resi {n};Sepp {n}\n" for n in range(limits.TEAMS + 1)),
        "tickets": f"Spieler 1;Spieler 2;Lose\nResi;Sepp;{limits.TEAMS + 1}\n",
        "name": f"{TEAMS}Resi;{'e' * (limits.NAME_LENGTH + 1)}\n",
        "round": f"{RESULTS}{limits.ROUNDS + 1};1;1;2;1;15;9\n",
        "game": f"{RESULTS}1;1;1;2;{limits.GAMES + 1};15;9\n",
    }
    for name, text in texts.items():
        (folder / f"{name}.csv").write_text(text, "utf-8")
    with (folder / "large.csv").open("wb") as file:
        file.truncate(2 * BYTES)
    with zipfile.ZipFile(folder / "packed.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as workbook:
        workbook.writestr("xl/workbook.xml", bytes(limits.UNPACKED_BYTES + 1))
    return folder


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        (f"demo x --teams {HUGE}", "4096"),
        (f"demo x --rounds {HUGE}", "100"),
        (f"new x --games {HUGE}", "15"),
        ("demo x --teams 102 --format round-robin", "100"),
        pytest.param("score" + " a2" * (limits.SLATE_ENTRIES + 1), "200", id="slate"),
        ("import abend teams teams.csv", "4096"),
        ("import abend teams tickets.csv", "4096"),
        ("import abend teams name.csv", "100"),
        ("import abend teams large.csv", "5 MB"),
        ("import abend teams packed.xlsx", "50 MB"),
        ("import abend results round.csv", "100"),
        ("import abend results game.csv", "15"),
    ],
)
def test_input_past_a_limit_is_refused_under_a_cap_on_time_and_memory(folder, words, limit):
    done = subprocess.run(
        [*PROGRAM, *words.split()],
        cwd=folder,
        env=environment(folder),
        preexec_fn=cap,
        capture_output=True,
        encoding="utf-8",
    )
    (sentence,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert limit in sentence.replace(",", "")
