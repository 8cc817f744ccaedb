import pytest

from tests.evening import Evening
from watten_turnier.core.games import Game, Kind, walkover
from watten_turnier.core.slate import Entry
from watten_turnier.imports import results
from watten_turnier.tournaments.actions import rules
from watten_turnier.tournaments.rows import MatchRow, TeamRow

from .files import refusal, saved, workbook, xlsx

HEAD = "Runde;Tisch;Team 1;Team 2;Spiel;Punkte 1;Punkte 2;Art;Strafen;Gruppe;Begegnung;Zruckschneider\n"


def read(rows, head=HEAD):
    return results.from_file((head + rows).encode())


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "2;3;7;8;1;15;9\n2;3;7;8;2;4;15\n2;3;7;8;3;;",
        HEAD + "2;3;7;8;1;15;9\n;;;;2;4;15",
        HEAD + "2;3;7;8;1;15:9\n2;3;7;8;2;4-15;;Gespielt.",
        "Maiwatten\n\n" + HEAD + "Runde 2;Tisch 3;7;8;1.;15,0;9\n\n2;3;7;8;2;4;15\nSumme;;;;;19;24",
        "Round,Table,Team 1,Team 2,Game,Score 1,Score 2,Kind\n2,3,7,8,1,15,9,played\n2,3,7,8,2,4,15,",
        "Nr.;Ergebnis;Team A;Team B;Tisch-Nr.;Durchgang\n1;15:9;7;8;3;2\n2;4:15:00;7;8;3;2",
        "Runde;Tisch;Team;Punkte;Gegner;Punkte\n2;3;7;15;8;9\n;3;7;4;8;15",
        "Runde;Tisch;Team 1;Team 2;Spiel 1;Spiel 2;Spiel 3\n2;3;7;8;15:9;4 : 15;",
        "2;3;7;8;1;15;9\n2;3;7;8;2;4;15",
    ],
)
def test_files_of_many_shapes_give_the_same_match(text):
    [match] = read(text, head="")
    assert (match.round, match.table, match.first, match.second) == (2, 3, 7, 8)
    assert match.games == (Game((15, 9)), Game((4, 15)))


def test_scattered_and_turned_rows_are_gathered():
    first, second = read("1;1;7;8;2;15;9\n1;2;3;4\n1;1;8;7;1;15;4;;Team 1: Vergeben\n1;1;8;7;3;15;0;kampflos")
    games = (Game((4, 15), penalties=(Entry(1, "misdeal"),)), Game((15, 9)), walkover(0))
    assert first == MatchRow(1, 1, 7, 8, games, line=2, game_lines=(4, 2, 5), names_byes=True)
    assert second == MatchRow(1, 2, 3, 4, (), line=3, names_byes=True)


def test_kinds_groups_and_comebacks_are_read():
    [match] = read(
        "1;1;7;8;1;7;9;Zeit;;AA\n1;1;7;8;2;15;9;kampflos\n1;1;7;8;3;0;0;kampflos\n1;1;7;8;4;15;12;;;;;ja"
    )
    assert match.games == (
        Game((7, 9), Kind.CLOCK),
        walkover(1),
        walkover(0, 1),
        Game((15, 12), comeback=True),
    )
    assert match.group == 27


@pytest.mark.parametrize(
    "rows", ["1;;5;;1;15;9;Freilos\n1;;5;;2;15;9;Freilos", "1;;5;;;;;bye", "1;;5", "1;4;5;Freilos"]
)
def test_a_bye_has_no_games(rows):
    assert read(rows) == [MatchRow(1, None, 5, None, (), line=2, names_byes=True)]


def test_a_running_number_lets_two_teams_meet_again():
    matches = read("1;1;7;8;1;11;9;;;;1\n1;2;8;7;1;11;2;;;;2")
    assert [(match.first, match.games) for match in matches] == [(7, (Game((11, 9)),)), (8, (Game((11, 2)),))]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("1;1;7;8;1;15;9\n1;1;8;7;1;15;9", "Row 3: Game 1 of this match is already in row 2."),
        ("1;1;7;8\n1;1;7;8", "Row 3: This match is already in row 2."),
        ("1;1;7;8;1;15;9\n1;2;7;8;2;15;9", "Row 3: The same match has another table"),
        ("1;1;7;8;1;15;9\n1;1;7;8;3;15;9", "Row 3: This is game 3, but game 2"),
        ("1;1;7;8;1;15;neun", "Row 2: “neun” under “Punkte 2”"),
        ("1;1;7;8;1;15;-9", "Row 2: “-9”"),
        ("1;1;7;8;1;15;", "Row 2: The other score is missing beside “15”"),
        ("1;1;7;8;16;15;9", "Row 2: “16” under “Spiel”"),
        ("101;1;7;8;1;15;9", "Row 2: “101” under “Runde”"),
        (";1;7;8;1;15;9", "Row 2: The round is missing"),
        ("1;1;Ada;Bert;1;15;9", "Row 2: “Ada” under “Team 1”"),
        ("1;1;Ada;;1;15;9", "Row 2: “Ada” under “Team 1”"),
        ("1;1;7;;1;15;9", "Row 2: One of the two teams"),
        ("1;1;;;1;15;9", "Row 2: The teams are missing"),
        ("1;1;7;7;1;15;9", "Row 2: Team 7 cannot"),
        ("1;;7;8;1;15;9;Freilos", "Row 2: A bye has no opponent"),
        ("1;1;7;8;1;9;9;kampflos", "Row 2: 9:9 does not show"),
        ("1;1;7;8;1;;;kampflos", "Row 2: “kampflos” needs a score"),
        ("1;1;7;8;1;15;9;remis", "Row 2: “remis” is not a kind"),
        ("1;1;7;8;1;15;9;;Team 3: Vergeben", "Row 2: “Team 3: Vergeben” is not a penalty"),
        ("1;1;7;8;1;15;9;;;A1", "Row 2: “A1” is not a group"),
        ("Summe", "no match"),
    ],
)
def test_a_fault_names_its_row_and_value(rows, cause):
    assert cause in refusal(results.from_file, HEAD + rows)


def test_faults_come_all_at_once_up_to_a_cap():
    sentences = refusal(results.from_file, HEAD + "1;1;7;8;1;15;x\n" * 25).splitlines()
    assert (len(sentences), sentences[19][:6], sentences[20]) == (
        21,
        "Row 21",
        "There are more faults than these.",
    )


@pytest.mark.django_db
def test_teams_may_go_by_their_names_where_those_fit_only_one():
    evening = Evening(0)
    evening.add(TeamRow(("Ada Föhrl", "Josef Gras"), name="Die Welis"), TeamRow(("Cilli Herz", "Josef Gras")))

    def read_named(data):
        return results.from_file(b"Runde;Team 1;Team 2;Ergebnis\n" + data, evening.state)

    label = str(evening.state.teams[1])
    for written in ("Josef Gras & Föhrl, Ada", "die welis", "Ada Foehrl", "1. Ada Föhrl / Josef Gras", label):
        [match] = read_named(f"1;Cilli Herz / Josef Gras;{written};15:9".encode())
        assert (match.first, match.second, match.games) == (2, 1, (Game((15, 9)),))
    assert "Row 2: “Josef Gras” under “Team 1” fits the teams 1, 2." in refusal(read_named, "1;Josef Gras;2")
    for written in ("Ada Föhrl / Cilli Herz", "Ada", "2. Ada Föhrl"):
        assert "neither a start number nor" in refusal(read_named, f"1;{written};2;15:9")


def test_a_team_list_is_not_taken_for_results():
    assert "No results were found" in refusal(results.from_file, "Nr.;Spieler 1;Spieler 2\n1;Ada;Bert")


def test_the_sheet_of_results_is_found():
    data = xlsx(
        Rangliste=[
            ["Platz", "Nr.", "Team", "Punkte", "Siege", "Plus", "Minus"],
            [1, 7, "A / B", 20, 1, 15, 9],
        ],
        Paarungen=[HEAD.split(";")[:4], [1, 1, 7, 8]],
        Ergebnisse=[HEAD.split(";")[:7], [1, 1, 7, 8, 1, 15, 9]],
    )
    assert results.from_file(data) == [MatchRow(1, 1, 7, 8, (Game((15, 9)),), line=2, game_lines=(2,))]


def test_thirty_thousand_games_are_read():
    rows = (
        f"{r};{t};{t};{t + 2000};{g};15;9" for r in range(1, 6) for t in range(1, 2001) for g in (1, 2, 3)
    )
    assert [len(match.games) for match in read("\n".join(rows))] == [3] * 10_000


def test_a_hidden_game_neither_counts_nor_is_lost_unseen():
    book = workbook(Liste=[["Runde", "Team 1", "Team 2", "Ergebnis"], [1, 7, 8, "15:9"], [1, 7, 8, "3:15"]])
    book["Liste"].row_dimensions[3].hidden = True
    assert refusal(results.from_file, saved(book)).startswith("Row 3: This row is hidden.")


@pytest.mark.django_db
def test_a_clubs_own_penalty_is_read_by_its_name():
    evening = Evening(2)
    stored = evening.state.rules
    penalties = stored.penalties.model_copy(update={"own": 2, "own_name": "Reden, Deuten"})
    evening.do(rules.change_rules, stored.model_copy(update={"penalties": penalties}))
    row = "1;1;1;2;1;15;9;;Team 2: reden, deuten, Team 1: Vergeben"
    [match] = results.from_file((HEAD + row).encode(), evening.state)
    assert match.games[0].penalties == (Entry(1, "own"), Entry(0, "misdeal"))


@pytest.mark.django_db
def test_results_before_any_team_say_what_is_missing():
    state = Evening(0).state
    assert "no teams yet" in refusal(
        lambda data: results.from_file(data, state), HEAD + "1;1;Ada;Bert;1;15;9"
    )
