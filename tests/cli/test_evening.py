"""A tournament run by commands alone."""

import csv
import io

import pytest

from watten_turnier.cli.main import main
from watten_turnier.core.formats import FORMATS
from watten_turnier.core.problems import Problem
from watten_turnier.tournaments import demo, state
from watten_turnier.tournaments.models import Round, Tournament
from watten_turnier.wording import say

pytestmark = pytest.mark.django_db(transaction=True)
HEADINGS = "Runde;Tisch;Team 1;Team 2;Spiel;Punkte 1;Punkte 2\n"
TEAMS = "Nr.;Spieler 1;Spieler 2\n" + "".join(f"{n};Eichel {n};Gras {n}\n" for n in range(1, 6))


@pytest.fixture
def run(capfd):
    def run(*words, status=0):
        assert main([str(word) for word in words]) == status
        out, err = capfd.readouterr()
        return err if status else out

    return run


@pytest.fixture
def exported(run):
    def rows(slug, document):
        text = run("export", slug, document, "-").lstrip("\ufeff")
        return list(csv.reader(io.StringIO(text), delimiter=";"))[1:]

    return rows


@pytest.fixture
def load(run, tmp_path):
    """Five teams and two rounds of one game; loads results into them."""

    def load(what, text, status=0):
        (tmp_path / "list.csv").write_text(text, encoding="utf-8")
        return run("import", "abend", what, tmp_path / "list.csv", status=status)

    run("new", "abend", "--rounds", 2, "--games", 1)
    load("teams", TEAMS)
    return load


def test_a_results_file_sets_the_pairings_and_gives_the_standings(load, exported):
    load("results", HEADINGS + "1;1;1;2;1;17;9\n1;2;3;4;1;4;20\n2;1;1;3;1;15;14\n2;2;5;4;1;0;15\n")
    assert [(row[0], row[1], *row[3:7]) for row in exported("abend", "standings")] == [
        ("1", "4", "40", "2", "30", "4"),
        ("2", "1", "40", "2", "30", "23"),
        ("3", "2", "20", "1", "24", "24"),
        ("4", "5", "20", "1", "15", "24"),
        ("5", "3", "0", "0", "18", "30"),
    ]


@pytest.mark.parametrize(
    "bad",
    [
        "2;1;1;3;1;15;1",
        "2;1;1;9;1;15;2",
        "1;3;1;5;1;15;2",
        "4;1;1;3;1;15;2",
        "2;1;1;3;1;x;2",
        "1;1;5;;1;15;2",
    ],
)
def test_one_bad_row_refuses_the_whole_file_and_is_named(load, bad):
    error = load("results", f"{HEADINGS}1;1;1;2;1;15;9\n1;2;3;4;1;4;15\n{bad}\n", status=1)
    assert "Zeile 4" in error
    assert not Round.objects.exists()


def test_a_file_fills_a_drawn_round_from_either_side_and_never_overwrites(load, run, exported):
    run("draw", "abend", "--seed", 1)
    _, table, first, second = exported("abend", "pairings")[0][:4]
    for _ in range(2):
        load("results", f"{HEADINGS}1;{table};{second};{first};1;15;9\n")
    assert "anderes Ergebnis" in load("results", f"{HEADINGS}1;{table};{second};{first};1;15;8\n", status=1)
    assert [row[:7] for row in exported("abend", "results")] == [["1", table, first, second, "1", "9", "15"]]


def test_teams_that_a_file_leaves_out_are_named(load):
    assert "Nr. 3, 4 und 5" in load("results", HEADINGS + "1;1;1;2;1;15;9\n")


def test_drawing_past_the_last_round_is_refused(load, run):
    for _ in range(2):
        assert "Freilos" in run("draw", "abend")
    assert "Alle Runden" in run("draw", "abend", status=1)


@pytest.mark.parametrize("format", FORMATS)
def test_the_demo_plays_to_the_end_and_the_same_seed_gives_the_same_evening(run, exported, format):
    for slug in ("one", "two"):
        run("demo", slug, "--format", format, "--teams", 9, "--seed", 7)
    assert state.find("one").is_final
    assert exported("one", "results") == exported("two", "results")
    assert {int(row[1]) for row in exported("one", "standings")} == set(range(1, 10))


def test_the_demo_stops_after_a_round(run):
    run("demo", "abend", "--until", 2)
    now = state.find("abend")
    assert (len(now.rounds), now.unsettled, now.is_final) == (2, [], False)


@pytest.mark.parametrize(
    "words",
    [
        ("demo", "abend", "--teams", 1),
        ("demo", "abend", "--teams", 10**9),
        ("new", "abend", "--rounds", 101),
        ("new", "abend", "--games", 16),
        ("new", "abend", "--rules", "skat"),
        ("new", "zwei wörter"),
        ("new", ""),
        ("draw", "nirgends"),
    ],
)
def test_a_refused_command_says_why_and_leaves_nothing(run, words):
    assert run(*words, status=1).strip()
    assert not Tournament.objects.exists()


def test_the_fixture_is_in_mid_play_and_loads_once():
    for _ in range(2):
        now = state.find(demo.load_fixture())
    assert (len(now.teams), len(now.rounds), len(now.unsettled)) == (24, 2, 4)


def test_an_import_names_the_rows_that_it_guessed_about(load):
    said = load("teams", "Maiwatten\nSpieler 1;Spieler 2\nAda;Bert\nCilli;\nDolf;Emil")
    assert said.splitlines()[:2] == [
        "Zeile 1: „Maiwatten“ wurde nicht als Team gelesen.",
        "Zeile 4: „Cilli“ hat keinen Partner.",
    ]


@pytest.mark.parametrize("what", ["teams", "results"])
def test_an_empty_export_imports_again(run, tmp_path, what):
    run("new", "leer")
    run("export", "leer", what, tmp_path / "leer.csv")
    assert ": 0." in run("import", "leer", what, tmp_path / "leer.csv")


def test_more_rounds_than_opponents_is_said_with_the_first_draw(run):
    warning = say(Problem("more-rounds-than-opponents", rounds=6, most=5))
    assert warning in run("demo", "abend", "--teams", 5, "--rounds", 6, "--until", 0)
    assert warning in run("draw", "abend")
