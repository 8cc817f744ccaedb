"""Whatever a file holds, a reader gives rows or a refusal."""

import random

from watten_turnier.core.problems import Refused
from watten_turnier.imports import grid, results, teams
from watten_turnier.imports.headings import Role

from .files import ods, ods_row, xls, xlsx

SAMPLES = [
    "Nr.;Spieler 1;Spieler 2;Lose;Bezahlt\n1;Ada Eichel;Bert Gras;2;x\n2;Cilli Herz;Dolf Schelle;;\n",
    "Servus!\n1. Ada und Bert Gras\n- Herz, Cilli / Schelle, Dolf\n",
    "Runde,Tisch,Team 1,Team 2,Spiel,Punkte 1,Punkte 2,Art,Strafen,Gruppe\n"
    "1,1,7,8,1,15,9,,a:misdeal,A\n1,1,8,7,2,0,0,kampflos,,A\n1,,9,,,,,Freilos\n",
    "Runde\tTeam\tTeam\tSpiel 1\tSpiel 2\n1\t7\t8\t15:9\t3:15\n",
]
PIECES = [
    *";,\t\n\r\"'/&-:.%²٣①ß\0\ufeff ",
    " und ",
    "0",
    "9" * 30,
    "Team",
    "Spiel 9",
    "Vorname",
    "sep=;",
    "",
]


def outcome(read, data):
    try:
        return "read" if read(data) else "nothing"
    except Refused as refused:
        assert refused.reasons  # noqa: PT017
        return "refused"


def read_teams(data):
    return teams.from_file(data).teams


def is_one_row(data):
    """Headings alone are the only file that may give nothing and no reason."""
    return outcome(grid.read, data) == "read" and len(grid.read(data).sheets[0].rows) == 1


def mangled(rng):
    text = rng.choice(SAMPLES)
    for _ in range(rng.randint(1, 8)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(PIECES) + text[at + rng.choice([0, 1, 1, 5, 20]) :]
    return text


def test_mangled_text_is_read_or_refused():
    rng = random.Random(1)
    files = [mangled(rng).encode(rng.choice(["utf-8", "utf-16", "cp1252"]), "replace") for _ in range(500)]
    files += [rng.randbytes(rng.randrange(200)) for _ in range(100)]
    for read in (read_teams, results.from_file):
        outcomes = {outcome(read, data) for data in files if not is_one_row(data)}
        assert outcomes == {"read", "refused"}


def test_any_roles_give_teams_or_problems_and_the_same_after_the_preview():
    rng = random.Random(2)
    for _ in range(400):
        text, roles = mangled(rng), rng.choices(list(Role), k=rng.randrange(7))
        if outcome(grid.from_text, text) == "read":
            found = teams.read(first := grid.from_text(text), decided := teams.Decisions(roles=roles))
            assert found.teams or found.problems or len(first.sheets[0].rows) == 1
            assert teams.read(grid.from_text(first.as_text()), decided) == found


def test_damaged_workbooks_are_read_or_refused():
    rng = random.Random(3)
    outcomes = set()
    for whole in (xlsx(Liste=[["A / B"]]), ods(ods_row("A / B")), xls(["A / B"])):
        for _ in range(4):
            data = bytearray(whole)
            for _ in range(5):
                data[rng.randrange(4, len(data))] = rng.randrange(256)
            outcomes.add(outcome(read_teams, bytes(data)))
    assert {"refused"} <= outcomes <= {"read", "refused"}
