"""The preview of a team list, worked as a browser without scripts does."""

from html.parser import HTMLParser
from unittest.mock import Mock

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.evening import Evening
from tests.imports.files import xlsx
from watten_turnier.accounts import logins
from watten_turnier.core import limits
from watten_turnier.imports import teams as lists
from watten_turnier.tournaments.actions import teams
from watten_turnier.tournaments.models import LogEntry
from watten_turnier.tournaments.queries import fees
from watten_turnier.tournaments.rows import TeamRow

URL = "/desk/abend/teams/import/"


class Page(HTMLParser):
    """What the form would send."""

    def __init__(self, desk, fields):
        super().__init__()
        self.desk, self.fields, self.plan, self.response = desk, {}, None, desk.post(URL, fields)
        self.feed(self.response.text)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if tag == "select":
            self.select = found["name"]
        elif tag == "option" and "selected" in found:
            self.fields.setdefault(self.select, []).append(found["value"])
        elif tag == "input" and ("checked" in found or found.get("type") not in ("checkbox", "radio")):
            self.fields.setdefault(found["name"], []).append(found["value"])
        elif found.get("name") == "store":
            self.plan = found["value"]

    @property
    def grid(self):
        return self.response.context["grid"]

    def send(self, changed=None, **more):
        return Page(self.desk, self.fields | (changed or {}) | more)

    def answer(self, line, choice):
        [doubt] = next(entry.doubts for entry in self.grid.page if entry.row.line == line)
        return self.send({f"ask-{doubt.key}": choice})

    def store(self):
        assert self.send(store=self.plan).response.status_code == 302


@pytest.fixture
def evening(desk):
    return Evening(0)


def names(evening):
    return [" / ".join(team.players) for team in evening.state.teams.values()]


def test_a_clean_list_takes_one_click_and_names_the_unused_column(desk, evening):
    page = Page(desk, {"text": 'Team;Essen\n"Ada Eichel\nBert Gras";Wurst'})
    assert page.grid.unused() == ["Essen"]
    page.store()
    assert names(evening) == ["Ada Eichel / Bert Gras"]


def test_doubts_come_first_and_an_edit_is_shown_before_it_is_stored(desk, evening):
    page = Page(desk, {"text": "1. Ada / Bert\n2. Cilli / Dolf / Emil <b>\n3. Fanni / Gustl"})
    assert ([entry.row.line for entry in page.grid.page], page.plan) == ([2, 1, 3], None)
    assert "Emil <b>" not in page.response.text
    page = page.send({"cell-2-0": "2. Cilli / Dolf"})
    page = page.send(out=["3"], store=page.plan)
    assert "Noch ist nichts gespeichert" in page.response.text
    assert not names(evening)
    page.store()
    assert names(evening) == ["Ada / Bert", "Cilli / Dolf"]


def test_a_row_that_was_left_out_can_be_taken_and_left_again(desk, evening):
    page = Page(desk, {"text": "Maiwatten\nAda Eichel / Bert Gras"})
    assert (page.fields["out"], page.grid.new_count) == (["1"], 1)
    page = page.send(out=[]).send()
    assert page.grid.new_count == 2
    assert page.send(out=["1"]).send().grid.new_count == 1


def test_like_questions_are_answered_at_once_and_one_of_them_otherwise(desk, evening):
    page = Page(desk, {"text": "1. Ada / Bert\nGeht klar\nEmil\nWann denn?\n2. Cilli / Dolf"})
    [(doubt, count)] = page.grid.alike()
    assert count == 3
    page.send({f"ask-{doubt.kind}": "leave"}).answer(3, "take").store()
    assert sorted(names(evening)) == ["Ada / Bert", "Cilli / Dolf", "Emil"]


def test_another_sheet_can_be_chosen(desk, evening):
    book = xlsx(Vorjahr=[["Team"], ["Ada / Bert"]], Heuer=[["Spiel", "Team"], ["x", "Cilli / Dolf"]])
    page = Page(desk, {"file": SimpleUploadedFile("liste.xlsx", book)})
    assert page.plan is None
    page.send(sheet="1").store()
    assert names(evening) == ["Cilli / Dolf"]


def test_the_largest_list_keeps_its_edits_from_page_to_page(desk, evening):
    rows = (f"{n};Eichel {n};Gras {n};Au;0123;Damen;x" for n in range(1, limits.TEAMS + 1))
    page = Page(desk, {"text": "\n".join(["Nr;Spieler 1;Spieler 2;Ort;Telefon;Merkmale;Notiz", *rows])})
    page = page.send({"cell-2-1": "Weli"}, page="52").send({"cell-4097-2": "Haube"}, page="2")
    assert sum(map(len, page.fields.values())) < 1000
    page.store()
    found = names(evening)
    assert (len(found), found[0], found[-1]) == (limits.TEAMS, "Weli / Gras 1", "Eichel 4096 / Haube")


@pytest.mark.parametrize(
    "damaged",
    [{"decided": "{"}, {"cell-1-999": "x", "cell-9-0": "y"}, {"sheet": "7"}, {"out": "²"}, {"role": "x"}],
)
def test_a_damaged_form_gives_the_grid_again(desk, evening, damaged):
    assert len(Page(desk, {"text": "Ada / Bert"}).send(damaged).grid.page) == 1


def test_an_edit_that_is_refused_keeps_the_list(desk, evening):
    page = Page(desk, {"text": "Ada / Bert"}).send({"cell-1-0": ""})
    assert "Die Liste ist leer" in page.response.text
    assert page.fields["cell-1-0"] == ["Ada / Bert"]


@pytest.mark.parametrize(
    ("listed", "answer", "expected"),
    [
        ("Cilli Hertz;Dolf Schelle", "keep", ["Cilli Herz / Dolf Schelle"]),
        ("Cilli Hertz;Dolf Schele", "rename", ["Cilli Hertz / Dolf Schele"]),
        ("Cilli Herz;Emil Weli", "rename", ["Cilli Herz / Emil Weli"]),
        ("Cilli Herz;Emil Weli", "new", ["Cilli Herz / Dolf Schelle", "Cilli Herz / Emil Weli"]),
    ],
)
def test_a_second_import_asks_about_a_team_that_is_written_otherwise(desk, evening, listed, answer, expected):
    evening.add(TeamRow(("Cilli Herz", "Dolf Schelle")))
    page = Page(desk, {"text": f"Spieler 1;Spieler 2\n{listed}\nAda Eichel;Bert Gras"})
    assert page.plan is None
    page.answer(2, answer).store()
    assert names(evening) == [*expected, "Ada Eichel / Bert Gras"]


def test_a_second_import_without_new_teams_says_only_what_it_updated(desk, evening):
    evening.add(TeamRow(("Ada", "Bert")))
    Page(desk, {"text": "Spieler 1;Spieler 2;Ort\nAda;Bert;Au"}).store()
    said = desk.get(f"/desk/{evening.slug}/").text
    assert "aktualisiert" in said
    assert "0 Teams" not in said


def test_a_second_import_brings_payments_and_fills_gaps_but_overwrites_only_when_told(desk, evening):
    evening.do(lambda change: change.update(fee=20))
    text = "Spieler 1;Spieler 2;Ort;Bezahlt\nAda;Bert;{}\nCilli;Dolf;{}"
    Page(desk, {"text": text.format(";", "Au;x")}).store()
    evening.do(teams.edit_team, 2, TeamRow(("Cilli", "Dolf"), club="Berg"))
    page = Page(desk, {"text": text.format("Tal;überwiesen", "Au;")})
    assert (page.grid.new_count, page.grid.changed_count, page.grid.same_count) == (0, 1, 1)
    page.store()
    assert [team.club for team in evening.state.teams.values()] == ["Tal", "Berg"]
    assert fees.totals(evening.state).owed == 0
    page = Page(desk, {"text": text.format("Tal;überwiesen", "Au;")})
    assert page.plan is None
    page.answer(3, "list").store()
    assert evening.state.teams[2].club == "Au"


def test_a_team_entered_since_the_preview_is_not_doubled(desk, evening):
    page = Page(desk, {"text": "Ada / Bert\nCilli / Dolf"})
    evening.add(TeamRow(("Bert", "Ada")))
    page.send(store=page.plan).store()
    assert names(evening) == ["Bert / Ada", "Cilli / Dolf"]


def test_more_tickets_in_a_second_list_are_only_offered(desk):
    evening = Evening(0, format="tickets")
    evening.add(TeamRow(("Ada", "Bert"), tickets=1))
    page = Page(desk, {"text": "Spieler 1;Spieler 2;Lose\nAda;Bert;3"})
    assert (page.plan, page.grid.same_count) == (None, 1)
    page.answer(2, "list").store()
    assert [*evening.state.tickets.values()] == [3]


def test_a_helper_neither_sees_nor_replaces_a_stored_contact(client, organiser, evening):
    client.force_login(logins.add_helper(organiser, "Hias"))
    evening.add(TeamRow(("Ada", "Bert"), contact="0171 555"))
    page = Page(client, {"text": "Spieler 1;Spieler 2;Telefon\nAda;Bert;0999"})
    assert "0171" not in page.response.text
    assert (page.plan, page.grid.same_count) == (None, 1)


def test_storing_reads_the_list_again_only_if_the_tournament_has_changed(desk, evening, monkeypatch):
    pages = [Page(desk, {"text": text}) for text in ("Ada Eichel / Bert Gras", "Cilli Herz / Dolf Weli")]
    monkeypatch.setattr(lists, "read", read := Mock(wraps=lists.read))
    pages[1].store()
    assert read.call_count == 0
    pages[0].store()
    assert (read.call_count, names(evening)) == (1, ["Cilli Herz / Dolf Weli", "Ada Eichel / Bert Gras"])


@pytest.mark.parametrize(
    ("answer", "teams"),
    [
        ("two", ["Ada Eichel / Bert Gras", "Cilli Herz"]),
        ("one", ["Ada Eichel", "Bert Gras", "Cilli Herz"]),
    ],
)
def test_a_list_of_lone_names_is_asked_about(desk, evening, answer, teams):
    page = Page(desk, {"text": "Ada Eichel\nBert Gras\n\nCilli Herz"})
    assert page.plan is None
    page.send({f"ask-{page.grid.found.whole.doubts[0].key}": answer}).store()
    assert names(evening) == teams


def test_either_of_two_sheets_can_be_the_answer(desk, evening):
    data = xlsx(Vorjahr=[["Team"], ["Ada / Bert"]], Heuer=[["Team"], ["Cilli / Dolf"]])
    page = Page(desk, {"file": SimpleUploadedFile("liste.xlsx", data)})
    [doubt] = page.grid.found.whole.doubts
    assert doubt.choices == {"0": "Vorjahr", "1": "Heuer"}
    page.send({f"ask-{doubt.key}": "1"}).store()
    assert names(evening) == ["Cilli / Dolf"]


def test_undoing_an_import_blames_no_team_by_guess_and_can_itself_be_undone(desk, evening):
    def undo(what):
        entry = LogEntry.objects.filter(what=what).latest("pk")
        return desk.post(f"/desk/abend/log/{entry.pk}/undo/", follow=True).text

    Page(desk, {"text": "Ada / Bert\nCilli / Dolf"}).store()
    undo("teams-added")
    assert "Wieder ausgeführt: Eingetragen: Nr. 1 und 2." in undo("undone")
    evening.draw()
    assert "etwa eine Zahlung oder eine Auslosung" in undo("undone")


def test_lone_names_stay_in_their_order_and_leaving_one_out_asks_anew(desk, evening):
    page = Page(desk, {"text": "Ada Eichel\nBert Gras\nCilli Herz\nDolf Weli\nEmil Sau"})
    page = page.send({f"ask-{page.grid.found.whole.doubts[0].key}": "two"})
    assert [entry.row.line for entry in page.grid.page] == [1, 2, 3, 4, 5]
    assert "Der Partner zu Zeile 1." in page.response.text
    assert page.plan
    assert page.send(out=["1"]).plan is None


def test_a_refused_undo_does_not_blame_the_one_team_that_an_import_updated(desk, evening):
    Page(desk, {"text": "Ada Eichel / Bert Gras"}).store()
    Page(desk, {"text": "Ada Eichel / Bert Gras (Au)\nCilli Herz / Dolf Weli"}).store()
    entry = LogEntry.objects.exclude(way_back=None).latest("pk")
    assert entry.params["teams"] == [1]
    evening.draw()
    assert "etwa eine Zahlung" in desk.post(f"/desk/abend/log/{entry.pk}/undo/", follow=True).text
