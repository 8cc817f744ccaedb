from decimal import Decimal

import pytest
from django.utils import translation

from tests.evening import Evening, games, renew
from tests.tournaments.level import level_evening
from watten_turnier.core.problems import Refused
from watten_turnier.core.results import Source
from watten_turnier.documents import DOCUMENTS
from watten_turnier.documents.pairings import pairings_listing
from watten_turnier.documents.standings import standings_listing
from watten_turnier.imports import teams as team_files
from watten_turnier.tournaments.actions import door, draws, results, rulings, tickets, tournaments
from watten_turnier.tournaments.models import Prize, Round
from watten_turnier.tournaments.rows import IN_FULL, TeamRow

from .reading import csv_rows, render, workbook

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("language", ["de", "en"])
def test_csv_files_start_with_the_fixed_german_headings(language):
    state = Evening(5).play().state
    for name, headings in {
        "teams": "Nr.;Spieler 1;Spieler 2\r\n",
        "pairings": "Runde;Tisch;Team 1;Team 2;",
        "results": "Runde;Tisch;Team 1;Team 2;Spiel;Punkte 1;Punkte 2;Art;Strafen\r\n",
        "standings": "Platz;Nr.;Team;Punkte;Siege;Plus;Minus;",
    }.items():
        with translation.override(language):
            assert render(state, name, "csv").startswith(headings.encode("utf-8-sig"))


def test_a_refused_csv_file_is_explained_in_the_readers_language():
    with translation.override("en"), pytest.raises(Refused, match="No round has been published"):
        render(Evening(4).state, "seats", "csv")


def test_a_draft_is_in_no_document():
    evening = Evening(4).draw()
    evening.do(draws.draw)
    assert {row[0] for row in csv_rows(evening.state, "pairings")[1:]} == {"1"}
    assert "Runde 2" not in render(evening.state, "pack", "html").decode()
    for document in DOCUMENTS.values():
        for kind in document.kinds if document.takes_round else ():
            with pytest.raises(Refused, match="Entwurf"):
                render(evening.state, document.name, kind, round=2)


def test_files_hold_all_rounds_and_paper_the_latest():
    state = Evening(5).draw().draw().state
    rows = csv_rows(state, "pairings")[1:]
    assert [row[0] for row in rows] == ["1"] * 3 + ["2"] * 3
    assert (rows[2][1], rows[2][3], rows[2][5]) == ("", "", "Freilos")
    assert csv_rows(state, "pairings", round=1)[1:] == rows[:3]
    assert "Paarungen · Runde 2" in render(state, "pairings", "html").decode()


def test_every_team_finds_its_seat():
    evening = Evening(5).draw()
    rows = csv_rows(evening.state, "seats")[1:]
    assert [row[0] for row in rows] == list("12345")
    for number, _names, table, opponent, *_rest in rows:
        assert set(evening.pairs()[int(table or 0)]) == {int(number), int(opponent or number)}


def test_the_pairings_say_how_they_came_about():
    evening = Evening(4).draw(seed=77)
    assert pairings_listing(evening.state, evening.state.round(1)).note == "Loszahl: 77."
    Round.objects.update(seed=None, origin="hat", redraws=1, changed_by_hand=True, repaired=True)
    renew(evening.tournament)
    note = pairings_listing(evening.state, evening.state.round(1)).note
    assert all(mark in note for mark in ("Hut", "2. Auslosung", "Von Hand", "angepasst"))
    assert "Loszahl" not in note


def test_results_hold_only_what_counts_and_mark_reports():
    evening = Evening(5).draw()
    evening.enter(evening.match(table=1), "17:9", "3:15", "15:0")
    first = [str(number) for number in evening.pairs()[1]]
    assert csv_rows(evening.state, "results")[1] == ["1", "1", *first, "1", "17", "9", "gespielt", ""]
    assert len(csv_rows(evening.state, "results")) == 4
    reported = games("15:9", "15:9", "15:9")
    evening.do(results.report, evening.match(table=2).id, Source.SHEET, reported, seen=0, token="t")
    rows = csv_rows(evening.state, "results")
    assert {(row[1], row[-1]) for row in rows} == {
        ("Tisch", "Status"),
        ("", ""),
        ("1", ""),
        ("2", "vorläufig"),
    }
    bye = str(evening.pairs()[0][0])
    assert ["1", "", bye, "", "1", "15", "9", "Freilos", "", ""] in rows


def test_the_workbook_is_ready_to_work_with_and_to_print():
    evening = Evening(6).play()
    book = workbook(evening.state, "standings")
    assert book.sheetnames == ["Rangliste", "Ergebnisse", "Teamliste"]
    sheet, best = book.worksheets[0], evening.standings[0]
    assert [cell.value for cell in sheet[2][:4]] == [1, best.team.number, best.team.label, best.tally.points]
    assert (sheet.freeze_panes, sheet.auto_filter.ref, sheet.print_title_rows) == ("A2", "A1:J7", "$1:$1")
    assert sheet.column_dimensions["C"].width > len(best.team.label)
    assert sheet.sheet_properties.pageSetUpPr.fitToPage


def test_groups_have_their_own_tables():
    state = Evening(16, format="groups", games=1).draw().state
    assert workbook(state, "standings").sheetnames[3:] == ["Gruppe A", "Gruppe B"]
    assert "<h2>Gruppe B</h2>" in render(state, "standings", "html").decode()


def test_what_people_typed_stays_text():
    evening = Evening(0)
    evening.add(TeamRow(("=1+1", "<b>Weli</b>"), club="#REF!"))
    evening.state.teams[1].name = "Ha\x07ube"
    assert csv_rows(evening.state, "teams")[1][1] == "'=1+1"
    cells = workbook(evening.state, "teams").active[2][1:]
    assert [cell.value for cell in cells] == ["=1+1", "<b>Weli</b>", "Haube", "#REF!"]
    assert {cell.data_type for cell in cells} == {"s"}


def test_only_the_door_list_knows_contacts_and_fees():
    evening = Evening(0, format="tickets")
    renew(evening.tournament, fee=Decimal("7.50"))
    evening.add(
        TeamRow(("Resi", "Sepp"), contact="0123 456", tickets=3), TeamRow(("Zenzi", "Lenz"), tickets=2)
    )
    evening.do(door.set_paid, 1, paid=True)
    assert "0123" not in str(csv_rows(evening.state, "teams"))
    assert [row[-2:] for row in csv_rows(evening.state, "door")[1:]] == [["22,50", ""], ["", "15,00"]]
    assert list(workbook(evening.state, "door").active.values)[-1][-2:] == (22.5, 15)
    again = team_files.from_file(render(evening.state, "door", "xlsx")).teams
    found = [(row.contact, row.payment, row.tickets) for row in again]
    assert found == [("0123 456", IN_FULL, 3), ("", None, 2)]


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_blank_workbook_imports_once_it_is_filled_in(language, tmp_path):
    with translation.override(language):
        book = workbook(Evening(0).state, "teams-template")
    book.active.append([7, "Resi", "Sepp", "Die Hauben", "Au", "Damen", "0123", "x"])
    book.save(path := tmp_path / "teams.xlsx")
    expected = TeamRow(("Resi", "Sepp"), 7, "Die Hauben", "Au", "0123", ("Damen",), payment=IN_FULL, line=2)
    assert team_files.from_file(path.read_bytes()).teams == [expected]


def test_prizes_and_certificates_name_the_winners():
    evening = Evening(6).play()
    assert render(evening.state, "certificates", "html").count(b'class="certificate ') == 3 * 2
    Prize.objects.create(tournament=evening.tournament, place=1, money=100)
    Prize.objects.create(tournament=evening.tournament, kind="last", goods="Breze")
    renew(evening.tournament)
    best, last = (str(evening.standings[at].team.number) for at in (0, -1))
    rows = [(row[0], row[1], *row[3:]) for row in csv_rows(evening.state, "prizes")[1:]]
    assert rows == [("1. Platz", best, "100,00", ""), ("Trostpreis", last, "", "Breze")]
    assert render(evening.state, "certificates", "html").count(b'class="certificate ') == 4 * 2
    fourth = evening.standings[3].team.number
    assert "4. Platz" in render(evening.state, "certificates", "html", teams=[fourth]).decode()


def test_the_standings_are_provisional_until_a_tie_for_a_prize_is_settled_or_left_to_stand():
    evening = level_evening()
    assert standings_listing(evening.state).provisional
    evening.do(tournaments.set_locked, locked=True)
    assert not standings_listing(evening.state).provisional
    evening.do_despite_lock(tournaments.set_locked, locked=False)
    evening.do(rulings.settle_tie, 0, [row.entrant.number for row in evening.standings[2:4]], "lot")
    listing = standings_listing(evening.state)
    assert not listing.provisional
    assert [row["remark"] for row in listing.records()[1:5]] == ["", "nach Stechen", "nach Stechen", ""]


def test_ticket_standings_tell_a_teams_tickets_apart():
    evening = Evening(6, "josefi")
    evening.do(tickets.set_tickets, {1: 3})
    rows = standings_listing(evening.play().state).records()
    assert sorted(row["ticket"] for row in rows if row["number"] == 1) == [1, 2, 3]
    assert [row["level"] for row in rows] == [3, 3, 2, 2, 1, 1, 1, 1]
