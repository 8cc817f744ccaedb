from decimal import Decimal

import pytest

from watten_turnier.core import limits
from watten_turnier.imports import grid, teams
from watten_turnier.imports.headings import Role
from watten_turnier.imports.teams import Decisions
from watten_turnier.tournaments.rows import Payment, TeamRow

from .files import refusal, xlsx

PAIRS = [("Ada Eichel", "Bert Gras"), ("Cilli Herz", "Dolf Schelle")]
TYPED = "Ada Eichel / Bert Gras\nCilli Herz / Dolf Schelle\n"


def read(text):
    return teams.from_file(text.encode()).teams


def written(head, row, foot=""):
    """The two pairs as rows: {n} is the number, {a} and {b} the players, {0} to {3} their name parts."""
    lines = [row.format(*f"{a} {b}".split(), n=n, a=a, b=b) for n, (a, b) in enumerate(PAIRS, 1)]
    return "\n".join([head, *lines, foot])


@pytest.mark.parametrize(
    ("head", "row", "foot"),
    [
        ("Nr.;Spieler 1;Spieler 2", "{n};{a};{b}", ""),
        ("Frühjahrswatten;;\n\nSTART-NR;spieler_1;Spieler2", "{n};{a};{b}", "3;;\n;;\nSumme;2 Teams;"),
        ("No.,Player A,Player B,Notes", "{n},{a},{b},comes late", "Total,2"),
        ("Nr, 1. Spieler, 2. Spieler", "{n}, {a}, {b}", ""),
        ("Startnummer;Spieler/in 1;Spieler/in 2", "00{n};{a};{b}", ";Stand: 2.1.2031"),
        ("Lfd. Nr.;Startnr.;Name;Partner", "1{n};{n},0;{a};{b}", ""),
        ("Partnerin;Teilnehmer;#", "{b};{a};{n}.", "Partnerin;Teilnehmer;#"),
        ("Team;Vorname 1;Nachname 1;Vorname 2;Nachname 2", "{n}E+00;{0};{1};{2};{3}", ""),
        ("Nr;Vorname;Name;Vorname;Name", "{n};{0};{1};{2};{3}", ""),
        ("Team no;First name;Surname;Partner first name;Partner last name", "{n};{0};{1};{2};{3}", ""),
        ("Nr;Spieler 1;;Spieler 2;\n;Vorname;Nachname;Vorname;Nachname", "{n};{0};{1};{2};{3}", ""),
        ("Nr;Herr;Dame", "{n};{a};{b}", ""),
        ("Zahl;Links;Rechts", "{n};{a};{b}", ""),
        ("Nr;Kapitän;Mitspieler", "{n};{a};{b}", ""),
        ("", "{n}. {a} / {b}", "3.\n4.\n5."),
        ("Nr;Spieler;", "{n};{a};{b}", ""),
        (";Mannschaft", "{n};{a} / {b}", ""),
        ("Nr;Namen", '{n};"{a}\n{b}"', ""),
        ("Platz;Nr.;Team;Punkte", "9;{n};{a} / {b};40", ""),
        ("", "{n};{a};{b}", ""),
        ("Teams", "{n};{a};{b}", ""),
        ("Herbstwatten 2031", "{n}\t{0}\t{1}\t{2}\t{3}", ""),
        ("Servus, hier die Liste:", "{n}. {a} und {b}", "Viele Grüße"),
        ("Gasthaus Weli", "{n}) {a}, {b}", "Bis Samstag!"),
        ("", "Team {n}: {a} & {b}", ""),
        ("", "{n} {a} – {b}", ""),
        ("", "[02.01.31, 18:0{n}] Ada: {n}. {a}/{b}", ""),
    ],
)
def test_numbered_lists_give_the_same_teams(head, row, foot):
    assert [(team.number, team.players) for team in read(written(head, row, foot))] == [*enumerate(PAIRS, 1)]


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("", "{a};{b}"),
        ("", "{a}, {b}"),
        ("", "{0},{1},{2},{3}"),
        ("Hallo!", "- {a} + {b}"),
        ("", "• {a} u. {b}"),
        ("Hallo zusammen,\nhier die Paare für Samstag", "{a} / {b}"),
        ("Teams", "{a} mit {b}"),
        ("Startgeld 20 Euro", "{a} / {b}"),
        ("Gasthaus Weli", "{a} / {b}"),
        ("Preiswatten Feuerwehr / Gasthaus Weli", "{a} / {b}"),
        ("Spieler 1;Spieler 2\nfrei;frei", "{a};{b}"),
        ("Zeitstempel,Name Spieler 1,Name Spieler 2 (Pflichtfeld)", "2.1.2031 18:00,{a},{b}"),
    ],
)
def test_missing_numbers_stay_missing(head, row):
    assert [(team.number, team.players) for team in read(written(head, row))] == [(None, p) for p in PAIRS]


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("Ada und Bert Gras", ("Ada", "Bert Gras")),
        ("Ada & Bert Maria von Gras", ("Ada", "Bert Maria von Gras")),
        ("Gras, Ada und Bert", ("Gras, Ada", "Bert")),
        ("Eichel, Ada / Gras, Bert", ("Eichel, Ada", "Gras, Bert")),
        ("Ada / Gras Bert", ("Ada", "Gras Bert")),
        ("Ada List / Sum Gras", ("Ada List", "Sum Gras")),
        ("Ada und Bert", ("Ada", "Bert")),
        ("Ada Eichel-Gras", ("Ada Eichel-Gras",)),
        ("Spieler\nEichel, Ada\nGras, Bert", ("Eichel, Ada",)),
        ("Nachname 1;Vorname 1\nEichel;Ada", ("Eichel Ada",)),
        ("Spieler 1;Spieler 2\nAda Eichel;-", ("Ada Eichel",)),
    ],
)
def test_players_are_found_in_a_cell(text, players):
    assert read(text)[0].players == players


@pytest.mark.parametrize(
    "head",
    [
        "Nr.;Spieler 1;Spieler 2;Teamname;Verein/Ort;Merkmale;Lose;Springer;Kontakt;Bezahlt",
        "No.;Player 1;Player 2;Team name;Club/village;Tags;Tickets;Stand-in;Contact;Paid",
    ],
)
def test_every_column_of_our_export_is_read(head):
    fee = Payment(Decimal(20))
    assert read(f"{head}\n7;Ada;Bert;Die Welis;Au;Damen, Dorf;3;ja;'+49 1;20,00 €\n8;Cilli") == [
        TeamRow(("Ada", "Bert"), 7, "Die Welis", "Au", "+49 1", ("Damen", "Dorf"), fee, 3, True, line=2),
        TeamRow(("Cilli",), 8, line=3),
    ]


def test_a_list_without_headings_may_name_the_village_and_a_phone():
    [team] = read("1;Ada Eichel / Bert Gras;Au;0123 456789")
    assert (team.players, team.club, team.contact) == (PAIRS[0], "Au", "0123 456789")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Nr;Team\n1;A / B\n\n1;C / D", "Row 4: The start number 1 is already used in row 2."),
        ("Nr;Team\n1,5;A / B", "Row 2: “1,5” under “Start number” is not a number"),
        ("Nr;Team\n0;A / B", "Row 2: “0”"),
        ("Team;Bezahlt\nA / B;nur A", "Row 2: How much has been paid? The list says “nur A”"),
        ("Nr;Team;Ort\n1;;Au", "Row 2: The names are missing beside “Au”"),
        ("Spieler 1;Spieler 2\nAda;#BEZUG!", "Row 2: “#BEZUG!” is an error"),
        ("Spieler 1;Spieler 2\nAda;" + "x" * 101, "longer than 100"),
        ("A / B / C", "Row 1: “A / B / C” looks like more than two"),
        ("1. Ada Eichel Bert Gras", "one player or two"),
        ("1. A / B\n2. C / D\nCilli Herz", "Row 3: Is “Cilli Herz” a team?"),
        ("Ada;Eichel;Au", "not clear which columns"),
        ("Ada, Bert\nCilli, Dolf", "not clear which columns"),
        ("Nr;Spieler 1;Spieler 1\n1;A;B", "The columns 2, 3 all stand for “Player 1”"),
        ("Runde;Tisch;Team 1;Team 2\n1;1;3;4", "No column holds names"),
        ("Nr;Spieler 1;Spieler 2\n1;;", "no team"),
        (
            f"Emil Weli / Fanni Max (bitte Tisch am Eingang)\n{TYPED}",
            "Row 1: What is “bitte Tisch am Eingang”?",
        ),
        (f"Paar\n{TYPED}Emil Weli und Fanni Max für den TSV", "Row 4: What is “für den TSV”?"),
        (f"{TYPED * 2}Spieler\nEmil Weli", "Row 6: Is “Emil Weli” a team?"),
        (f"{TYPED}Kontakt Toni", "Row 3: Is “Kontakt Toni” a team?"),
        (f"{TYPED}Warteliste:\nEmil Weli / Fanni Max", "Row 3: Do the teams under “Warteliste:” play?"),
        (
            "Nr;Name\n1;Ada Eichel\n;Bert Gras\n2;Cilli Herz\n;Dolf Schelle",
            "Row 3: Is “Bert Gras” the partner",
        ),
        ("Runde;Team 1;Team 2;Namen 1;Namen 2\n1;3;4;A / B;C / D", "not clear which columns"),
    ],
)
def test_doubts_say_what_and_where(text, cause):
    assert cause in refusal(teams.from_file, text)


def test_given_roles_settle_a_doubt():
    roles = [Role.FIRST_NAME_1, Role.LAST_NAME_1, Role.CLUB]
    found = teams.read(grid.from_text("Ada;Eichel;Au"), Decisions(roles=roles))
    assert (found.problems, found.teams) == ([], [TeamRow(("Ada Eichel",), club="Au", line=1)])


def test_the_preview_gets_columns_and_what_was_left_out():
    found = teams.read(grid.from_text("Maiwatten\nNr;Team;Tisch\n1;A / B;4\nSumme;1"), Decisions())
    assert [column[:2] for column in found.columns] == [
        ("Nr", Role.NUMBER),
        ("Team", Role.PAIR),
        ("Tisch", Role.IGNORE),
    ]
    assert [column.is_unused for column in found.columns] == [False, False, True]
    assert [entry.row.line for entry in found.entries if entry.left_out] == [1, 2, 4]


def test_the_sheet_of_players_is_preferred_to_standings_and_notes():
    data = xlsx(
        Hinweise=[["Einlass ab sechs"]],
        Rangliste=[["Platz", "Nr.", "Team"], [1, 5, "Die Welis"]],
        Teams=[["Nr.", "Spieler 1", "Spieler 2"], [5, "Ada", "Bert"]],
    )
    assert teams.from_file(data).teams == [TeamRow(("Ada", "Bert"), 5, line=2)]


def test_two_lists_in_one_workbook_are_a_doubt():
    data = xlsx(Heuer=[["Team"], ["A / B"]], Vorjahr=[["Team"], ["C / D"]])
    assert "“Heuer” and “Vorjahr”" in refusal(teams.from_file, data)


def test_the_largest_field_is_read_and_one_more_refused():
    text = "\n".join(f"{number};Ada Eichel{number};Bert Gras" for number in range(1, limits.TEAMS + 1))
    assert len(read(text)) == limits.TEAMS
    assert "more than 4096 teams" in refusal(teams.from_file, text + "\n9999;Ada Eichel;Bert Gras")


@pytest.mark.parametrize("line", ["Alois Gras + Partner", "Alois Gras mit Frau"])
def test_a_partner_without_a_name_is_nobody(line):
    assert [team.players for team in read(f"Ada Eichel / Bert Herz\n{line}")][1] == ("Alois Gras",)
