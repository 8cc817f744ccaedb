import re
from datetime import UTC, date, datetime
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError

from tests.evening import Evening
from tests.web.previews import button, confirm, hidden_fields
from watten_turnier.imports.headings import Role
from watten_turnier.tournaments import state
from watten_turnier.tournaments.actions import changing, tournaments
from watten_turnier.tournaments.models import ResultEvent, Tournament
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db
AT = "/desk/abend/"


def numbers_shown(response):
    return [int(number) for number in re.findall(r'<td class="number num">(\d+)', response.text)]


def test_a_new_tournament_takes_its_shape_from_the_ruleset_unless_told(desk):
    details = {"name": "Watten beim Wirt", "date": "2027-01-06", "rules": "preiswatten-summe", "games": 2}
    assert desk.post("/club/new/", details).url == "/desk/watten-beim-wirt/prepare/host/"
    rules = state.find("watten-beim-wirt").rules
    assert (rules.points.loser_keeps_score, rules.stages[0].rounds, rules.stages[0].games) == (True, 3, 2)


def test_a_namesake_is_entered_with_a_notice(desk):
    Evening(2)
    sent = {"first": "Eichel 1", "second": "Weli", "token": "t"}
    assert "Eichel 1 ist schon bei Nr. 1 eingetragen" in desk.post(AT + "teams/", sent).text
    response = desk.post(AT + "teams/", sent | {"namesake": "on"}, follow=True)
    assert "Eingetragen: Nr. 3 Eichel 1 / Weli" in response.text
    assert "Derselbe Name steht auch bei Nr. 1" in response.text


def test_an_impossible_score_is_explained_and_what_was_typed_stays(desk):
    match = Evening(4).draw().match(table=1)
    response = desk.post(
        f"{AT}results/{match.key}/", {"seen": 0, "g1_0": 15, "g1_1": 1, "g2_0": 7, "g3_1": 4}
    )
    assert "Spiel 1:" in response.text
    assert re.findall(r'name="g\d_\d"\s+value="(\d+)"', response.text) == ["15", "1", "7", "4"]


def test_the_losers_scores_are_enough_and_the_winner_is_named(desk):
    evening = Evening(4).draw()
    match = evening.match(table=1)
    response = desk.post(
        f"{AT}results/{match.key}/", {"seen": 0, "g1_1": 9, "g2_0": 7, "g3_0": 0}, follow=True
    )
    assert f"15:9, 7:15, 0:15. Nr. {match.teams[1].number} {match.teams[1]} gewinnt mit 2:1" in response.text


def test_a_stale_form_shows_what_is_stored_before_it_can_overwrite(desk):
    evening = Evening(4, games=1).draw()
    match = evening.enter(evening.match(table=1), "15:4")
    response = desk.post(f"{AT}results/{match.key}/", {"seen": 0, "g1_1": 9})
    assert "15:4" in response.text
    assert evening.match(table=1).games == match.games
    confirm(
        desk, desk.post(f"{AT}results/{match.key}/", {"seen": hidden_fields(response)["seen"], "g1_1": 9})
    )
    assert evening.match(table=1).games[0].score == (15, 9)


def test_a_table_is_found_by_its_number_or_a_start_number(desk):
    evening = Evening(8).draw().draw()
    assert desk.get(AT + "results/?table=3").url == f"{AT}results/{evening.match(table=3).key}/"
    assert desk.get(AT + "results/?round=2&team=5").url == f"{AT}results/{evening.match(2, team=5).key}/"
    assert "keinen Tisch 9" in desk.get(AT + "results/?table=9", follow=True).text


def test_a_blocked_draw_links_to_the_tables_in_its_way(desk):
    evening = Evening(4, format="swiss").draw()
    page = desk.get(AT + "draw/").text
    assert "Tisch 1 und 2" in page
    assert all(f"{AT}results/{match.key}/" in page for match in evening.matches())


def test_the_standings_sort_and_search(desk):
    evening = Evening(12).play()
    assert numbers_shown(desk.get(AT + "standings/")) == [row.team.number for row in evening.standings]
    assert numbers_shown(desk.get(AT + "standings/?sort=-number")) == list(range(12, 0, -1))
    assert numbers_shown(desk.get(AT + "standings/?sort=number&q=schelle+1")) == [1, 10, 11, 12]


def test_a_late_team_is_previewed_then_seated_and_its_sheet_offered(desk):
    evening = Evening(5).draw()
    preview = desk.post(AT + "teams/", {"first": "Spät", "token": "t"})
    assert "Tisch 3" in preview.text
    assert len(evening.state.teams) == 5
    reprint = button(confirm(desk, preview), "Neu drucken").replace(".pdf", ".html")
    assert re.findall(r"<h1[^>]*>\s*Tisch (\d)", desk.get(reprint).text) == ["3"]
    assert evening.pairs()[3][1] == 6


def test_a_preview_that_a_new_result_has_overtaken_is_shown_again(desk):
    evening = Evening(6).draw()
    url = f"{AT}teams/{evening.pairs()[1][0]}/withdraw/"
    preview = desk.post(url, {"no_show": ""})
    evening.enter(evening.match(table=1), "15:4")
    assert "15:4, 9:15 kampflos" in desk.post(url, hidden_fields(preview)).text
    assert len(evening.state.active_teams) == 6


def test_a_list_is_stored_as_the_preview_showed_it_with_columns_reassigned(desk):
    evening, url = Evening(0), AT + "teams/import/"
    file = SimpleUploadedFile("liste.csv", "Spieler 1;Spieler 2;Wohnhaft\nGrößl;Höß;Au\n".encode("cp1252"))
    text = hidden_fields(desk.post(url, {"file": file}))["text"]
    roles = [Role.PLAYER_2, Role.PLAYER_1, Role.CLUB]
    again = desk.post(url, {"text": text, "role": roles, "store": "stale"})
    assert not evening.state.teams
    desk.post(
        url, {"text": text, "role": roles, "store": re.search(r'name="store" value="([^"]*)', again.text)[1]}
    )
    assert [(team.players, team.club) for team in evening.state.teams.values()] == [(("Höß", "Größl"), "Au")]


def test_markup_in_names_stays_text_on_every_desk_page(desk):
    evening = Evening(0)
    evening.add(*[TeamRow(("<b>", "=1+1"), club="<i>x", tags=("<u>x",), contact="<s>x")] * 4)
    match = evening.play(until=1).draw().match(table=1)
    for page in (
        "",
        "teams/",
        "teams/1/",
        "teams/door/",
        "draw/",
        "draw/1/replay/",
        "results/",
        f"results/{match.key}/",
        "standings/",
    ):
        text = desk.get(AT + page).text.replace("\N{NO-BREAK SPACE}", " ")
        assert "&lt;b&gt; / =1+1" in text, page
        assert not re.search(r"<b> /|<[ius]>x", text), page


def test_a_live_page_is_told_when_nothing_is_new(desk):
    evening = Evening(4).draw()
    url = f"{AT}results/"
    known = {"If-None-Match": unescape(re.search('data-etag="(.*?)"', desk.get(url).text)[1])}
    assert desk.get(url, headers=known).status_code == 304
    evening.enter(evening.match(table=1), "15:4")
    assert desk.get(url, headers=known).status_code == 200


def test_play_past_midnight_keeps_the_date_and_shows_local_time(desk):
    evening = Evening(4).draw()
    evening.do(tournaments.update, date=date(2027, 1, 5))
    match = evening.enter(evening.match(table=1), "15:4")
    ResultEvent.objects.update(at=datetime(2027, 1, 5, 23, 40, tzinfo=UTC))
    assert "06.01. 00:40" in desk.get(f"{AT}results/{match.key}/").text
    assert "5. Januar 2027" in desk.get(AT).text


def test_deleting_asks_for_the_name(desk):
    Evening(5).play()
    assert "nichts gelöscht" in desk.post(AT + "more/delete/", {"name": "abend"}).text
    desk.post(AT + "more/delete/", {"name": "Probeabend"})
    assert not Tournament.objects.exists()


def test_a_failing_database_gives_a_plain_page_and_stores_nothing(desk, monkeypatch):
    evening = Evening(4, games=1).draw()

    def fail(*args, **kwargs):
        raise OperationalError("disk I/O error")

    monkeypatch.setattr(changing, "follow_up", fail)
    response = desk.post(f"{AT}results/{evening.match(table=1).key}/", {"seen": 0, "g1_1": 9})
    assert (response.status_code, "disk I/O error" in response.text) == (503, True)
    assert not ResultEvent.objects.exists()
