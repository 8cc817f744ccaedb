"""Lists as they really come: each is read right, or gives a question that can be answered."""

import random
from decimal import Decimal

import pytest

from watten_turnier.imports import grid, teams
from watten_turnier.imports.teams import Decisions
from watten_turnier.tournaments.rows import IN_FULL, Payment

from .files import refusal, saved, workbook
from .test_fuzz import mangled, outcome
from .test_teams import PAIRS, TYPED, read, written

HALF = Payment(players=1)


def answered(text, *answers):
    """The teams after giving these answers to the open questions, one after the other."""
    decided = Decisions()
    for answer in answers:
        found = teams.read(grid.from_text(text), decided)
        doubt = next(doubt for entry in (found.whole, *found.entries) for doubt in entry.open_doubts)
        assert answer in doubt.choices
        decided.answers[doubt.key] = answer
    found = teams.read(grid.from_text(text), decided)
    assert not found.problems
    return found.teams


@pytest.mark.parametrize(
    ("head", "row", "name"),
    [
        ("Zeitstempel,Dein Name,Name deiner Partnerin,Getränk", "1.2.2031 9:00,{a},{b},Radler", ""),
        ("Zeitpunkt,Wer bist du?,Mit wem spielst du?", "1.2.2031 9:00,{a},{b}", ""),
        ("Teamname,Name des ersten Spielers,Name des zweiten Spielers", "Haube,{a},{b}", "Haube"),
        ("ID;Startzeit;E-Mail;Name;Spieler 1;Spieler 2", "{n};1.2.2031;anonymous;;{a};{b}", ""),
        ("ID;Startzeit;Name;Spieler 1;Spieler 2", "{n};1.2.2031;Emil Weli;{a};{b}", ""),
        ("Name;Spieler 1;Spieler 2", "{b};{a};{b}", ""),
        ("Name;Spieler 1;Spieler 2", "Haube;{a};{b}", "Haube"),
        ("name;players", "Haube;{a}, {b}", "Haube"),
        ("cup,t_player1,t_size1,t_player2,t_size2", "Mai,{a},M,{b},L", ""),
        ("Spieler 1;Essen Spieler 1;Spieler 2", "{a};Saure Zipfel;{b}", ""),
        ("Spieler 1;Spieler 2", "{a} / {b};", ""),
        ("Team", '"{a}\n{b}"', ""),
        ("Pos\tPair\tPlayers", "1=\t{n}\t{a} & {b}", ""),
        ("", "Team Haube: {a} & {b}", "Team Haube"),
        ("Platz;Team", "{n};Haube ({a} / {b})", "Haube"),
        ("🃏 *Maiwatten* 🃏\nBeginn 19 Uhr / Einlass 18 Uhr", "*{n}.* {a} / {b} 🍺", ""),
        ("", "{n}️⃣ 👉 _{a}_ ➕ {b}", ""),
        ("", "{n}. Platz: {a} / {b} 1{n}0", ""),
        ("", "{n}. {a} / {b} - 1{n}0 Punkte", ""),
        ("01.02.31, 09:00 - Du hast die Gruppe erstellt.", "01.02.31, 09:0{n} - Ada: {a} und {b}", ""),
        ("", "2/1/31, 9:0{n} PM - +49 171 0: {a}, {b}", ""),
    ],
)
def test_the_players_are_found_and_nothing_else_sticks_to_them(head, row, name):
    found = [(team.players, team.name, team.club, team.contact) for team in read(written(head, row))]
    assert found == [(players, name, "", "") for players in PAIRS]


@pytest.mark.parametrize(
    ("row", "club"),
    [
        ("{n}. {a} / {b} (Au)", "Au"),
        ("{n}. {a} & {b}, (SV Au/Berg)", "SV Au/Berg"),
        ("{a} (Au) und {b} [Bad Berg]", "Au, Bad Berg"),
        ("{a} / {b}, Au", "Au"),
        ("{a} (Au) / {b} (Berg)", "Au, Berg"),
        ("{a} & {b} (Au / Berg)", "Au / Berg"),
        ("{n}. {a}, {b} (Au) (bezahlt)", "Au"),
    ],
)
def test_a_village_beside_a_pair_is_its_club(row, club):
    assert [(team.players, team.club) for team in read(written("", row))] == [(pair, club) for pair in PAIRS]


@pytest.mark.parametrize("gap", ["suche noch", "N.N.", "N. N.", "?", "Partner gesucht", "weiß noch nicht"])
@pytest.mark.parametrize(
    "text", ["Name;Partner\nAda Frei;{}\nCilli;Dolf", "1. Ada Frei / {}\n2. Cilli / Dolf"]
)
def test_a_place_kept_free_is_no_player(text, gap):
    found = teams.from_file(text.format(gap).encode())
    assert found.teams[0].players == ("Ada Frei",)
    assert [note for entry in found.entries for note in entry.notes] == ["“Ada Frei” has no partner."]


@pytest.mark.parametrize("contact", ["0123 456789", "0123456789", "ada@example.org"])
def test_a_phone_or_address_after_a_pair_is_its_contact(contact):
    [team] = read(f"1. Ada Eichel / Bert Gras, {contact}")
    assert (team.players, team.contact) == (PAIRS[0], contact)


def test_under_a_heading_every_name_is_a_team():
    written = ["Wir zwei", "Auf geht's!", "Total Egal", "Die Liste", "Servus 2031"]
    assert [team.players[0] for team in read("\n".join(["Teamname", *written]))] == written


@pytest.mark.parametrize(
    ("text", "shared"),
    [
        ("Ada und Bert Gras", ("Ada Gras", "Bert Gras")),
        ("Ada & Bert Maria von Gras", ("Ada von Gras", "Bert Maria von Gras")),
        ("Gras, Ada und Bert", ("Gras, Ada", "Gras, Bert")),
        ("Bert Gras + Ada", ("Bert Gras", "Ada Gras")),
        ("Gras Bert + Ada", ("Gras Bert", "Gras Ada")),
    ],
)
def test_a_shared_surname_is_only_offered(text, shared):
    found = teams.from_file(text.encode())
    [offer] = found.entries[0].doubts
    assert all(name in text for name in found.teams[0].players)
    assert (
        teams.read(grid.from_text(text), Decisions(answers={offer.key: " / ".join(shared)})).teams[0].players
        == shared
    )


@pytest.mark.parametrize(
    ("heading", "cell", "payment"),
    [
        *(("Bezahlt", cell, IN_FULL) for cell in ("x", "1", "überwiesen", "bar bezahlt", "am 3.1.", "✅")),
        *(("Bezahlt", cell, None) for cell in ("", "0", "nein", "noch nicht bezahlt", "Startgeld offen")),
        *(("Bezahlt", cell, Payment(Decimal(10))) for cell in ("10", "10,-", "10.-", "bar 10 €")),
        *(("Bezahlt", cell, HALF) for cell in ("halb", "1/2")),
        *((heading, "x", None) for heading in ("Startgeld offen", "Noch nicht bezahlt")),
        ("Startgeld", "x", IN_FULL),
        ("Startgeld;Bezahlt", "20;", None),
        ("Bezahlt 1;Bezahlt 2", "x;", HALF),
        ("Bezahlt 1;Bezahlt 2", "x;x", IN_FULL),
        ("Bezahlt 1;Bezahlt 2", "10;5", Payment(Decimal(15))),
    ],
)
def test_only_what_has_been_paid_is_read_as_paid(heading, cell, payment):
    assert read(f"Spieler 1;Spieler 2;{heading}\nAda;Bert;{cell}")[0].payment == payment


@pytest.mark.parametrize(
    ("words", "payment"),
    [("(bezahlt)", IN_FULL), ("noch nicht bezahlt", None), ("- 10 €", Payment(Decimal(10)))],
)
def test_a_typed_line_may_speak_of_the_fee(words, payment):
    [team] = read(f"1. Ada Eichel / Bert Gras {words}")
    assert (team.players, team.payment) == (PAIRS[0], payment)


@pytest.mark.parametrize(
    ("text", "question", "answers"),
    [
        (
            f"Kapitän;Beifahrer\n{TYPED.replace(' / ', ';')}",
            "Row 1: Is “Kapitän, Beifahrer” a team?",
            ["leave"],
        ),
        (f"Feuerwehr Au und Schützen Berg\n{TYPED}", "Row 1: Is “Feuerwehr", ["leave"]),
        (f"{TYPED}Essen und Trinken\nich komm auch", "Row 4: Is “ich komm auch” a team?", ["leave", "leave"]),
        (f"{TYPED}Emil Weli / Fanni Max (abgesagt)", "Row 3: Is “Emil", ["leave"]),
        (f"{TYPED}~Emil Weli / Fanni Max~", "Row 3: “~Emil", ["leave"]),
        (f"{TYPED}Warteliste\nEmil Weli / Fanni Max", "Row 3: Do the teams under", ["no"]),
        (written("", "{n}. {a} / {b} aus Au"), "Row 2: What is “aus Au”?", ["off", "club"]),
        (written("", "{n}. {a} / {b}", "3. Bert Gras / Ada Eichel"), "already in row 2", ["leave"]),
        (written("Name;Zweiter Mann", "{a};{b}"), "“Name, Zweiter Mann”", ["right"]),
        (written("Teamname;Links;Rechts", "Haube {n};{a};{b}"), "not clear which columns", ["right"]),
        (written("Name;Partner;Startgeld", "{a};{b};20"), "Does “Startgeld” hold", ["right"]),
        (written("Name;Partner;Bezahlt", "{a};{b};zahlt bar"), "Row 2: How much", ["none", "half"]),
        (written("Name;Partner", "{a};{b}", "Emil Weli;mein Bruder"), "Row 4: “mein Bruder”", ["leave"]),
        ("Name;Partner;Ort\nAda Eichel und Bert Gras;;Au\nCilli Herz;Dolf Schelle", "or two?", ["two"]),
        (
            written("Team;Spieler", "Haube {n};{a}\nHaube {n};{b}"),
            "Row 3: Is “Bert Gras” the",
            ["yes", "yes"],
        ),
        (written("Nr;Name", "{n};{a}\n;{b}"), "Row 5: Is “Dolf Schelle” the partner", ["yes", "yes"]),
        (written("Nr;Team", "1;{a} / {b}"), "Row 3: The start number 1 is already used", ["free"]),
    ],
)
def test_the_command_refuses_what_the_grid_can_answer(text, question, answers):
    assert question in refusal(teams.from_file, text)
    assert [team.players for team in answered(text, *answers)] == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        written("Name;Partner", "{a};{b}", "Bert Gras;Eichel Ada"),
        written("", "{n}. {a} / {b}") + written("", "{n}. {a} / {b}"),
    ],
)
def test_a_pair_that_is_listed_twice_is_one_team(text):
    found = teams.from_file(text.encode())
    assert [team.players for team in found.teams] == PAIRS
    assert "is already in row" in found.entries[-1].doubts[0].sentence


@pytest.mark.parametrize("text", ["Ada Eichel{} / Bert Gras{}", "Name;Partner\nAda Eichel{};Bert Gras{}"])
def test_a_word_about_the_fee_beside_each_name_counts_for_that_player(text):
    assert read(text.format(" (bezahlt)", " (bezahlt)"))[0].payment == IN_FULL
    assert read(text.format(" (bezahlt)", " (offen)"))[0].payment == HALF
    [team] = answered(text.format(" (bezahlt)", ""), "half")
    assert (team.players, team.payment) == (PAIRS[0], HALF)


def test_namesakes_in_our_own_export_stay_two_teams_but_are_pointed_out():
    text = "Nr.;Spieler 1;Spieler 2\n1;Ada;Bert\n2;Bert;Ada"
    found = teams.from_file(text.encode())
    assert (len(found.teams), len(found.entries[-1].doubts)) == (2, 1)
    assert "already in row 2" in refusal(teams.from_file, text.replace("Nr.", "ID"))


def test_a_missing_player_is_not_made_of_another_column():
    assert "not clear which columns" in refusal(teams.from_file, written("Partner;Essen", "{b};Wurst"))
    assert "not clear which columns" in refusal(teams.from_file, written("Name und Tel.;Partner", "{a};{b}"))
    assert [team.players for team in read("Teamname;Essen\nHaube;Wurst")] == [("Haube",)]


def test_a_spare_line_is_named_if_it_holds_words():
    found = teams.from_file(b"Nr;Team;Bezahlt\n1;Ada / Bert\n2;noch offen\n3;;FALSE")
    assert [entry.row.line for entry in found.entries if entry.left_out] == [1, 3]


@pytest.mark.parametrize("pair", ["Ada Eichel und Bert Gras", "Ada Eichel;Bert Gras"])
def test_a_lone_name_above_the_first_pair_is_asked_about(pair):
    text = f"Emil Weli\n{pair}"
    assert "Row 1: Is “Emil Weli” a team?" in refusal(teams.from_file, text)
    assert [team.players for team in answered(text, "take")] == [("Emil Weli",), ("Ada Eichel", "Bert Gras")]
    assert len(answered(text, "leave")) == 1


def test_a_hidden_row_is_left_out_until_it_is_wanted():
    book = workbook(Liste=[["Spieler 1", "Spieler 2"], *PAIRS])
    book["Liste"].row_dimensions[2].hidden = True
    cells = grid.read(saved(book))
    assert [team.players for team in teams.read(cells, Decisions()).teams] == PAIRS[1:]
    assert [team.players for team in teams.read(cells, Decisions(left_out={2: False})).teams] == PAIRS


def test_every_row_is_shown_and_no_word_is_invented():
    rng = random.Random(4)
    for text in (mangled(rng) for _ in range(400)):
        if outcome(grid.from_text, text) == "read":
            found = teams.read(cells := grid.from_text(text), Decisions())
            assert tuple(entry.row for entry in found.entries) == cells.sheets[0].rows
            for entry in found.entries:
                words = " ".join(entry.team.players).split() if entry.team else []
                assert all(word in " ".join(entry.row.cells) for word in words)
