"""A helper's page is open while the organiser restores an earlier state."""

import re

import pytest
from django.test import Client

from tests.backups.backup_aids import restore_bytes
from tests.evening import Evening, games
from tests.web.previews import hidden_fields
from watten_turnier.accounts import logins
from watten_turnier.backups import export
from watten_turnier.core.results import Source
from watten_turnier.tournaments.actions import results
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db
AT = "/desk/abend/"
TYPED = {"g1_1": "9", "g2_0": "7", "g3_0": "4", "g3_1": "15"}
SCORES = [(15, 9), (7, 15), (4, 15)]


@pytest.fixture
def helper(organiser):
    client = Client()
    client.force_login(logins.add_helper(organiser, "kasse"))
    return client


def open_table(helper, round=1):
    page = helper.get(f"{AT}results/?round={round}&table=1", follow=True)
    return page.request["PATH_INFO"], hidden_fields(page) | TYPED


def scores(evening, round=1):
    return [game.score for game in evening.match(round, table=1).games]


def restore(evening, backup):
    evening.tournament = restore_bytes(backup)[0].after.tournament


def test_a_result_is_saved_at_its_table(helper):
    evening = Evening(6).draw()
    (url, form), row_id = open_table(helper), evening.match(table=1).id
    restore(evening, export.everything())
    assert evening.match(table=1).id != row_id
    assert helper.post(url, form, follow=True).status_code == 200
    assert scores(evening) == SCORES


def test_a_correction_of_a_result_that_is_gone_stays_in_the_form(helper):
    evening = Evening(6).draw()
    backup = export.everything()
    evening.enter(evening.match(table=1), "15:2", "15:2", "15:2")
    url, form = open_table(helper)
    restore(evening, backup)
    again = helper.post(url, form)
    assert scores(evening) == []
    assert again.context["form"].rows[0]["1"].value() == "9"
    helper.post(url, hidden_fields(again) | TYPED)
    assert scores(evening) == SCORES


def test_scores_for_a_match_that_is_gone_are_shown_and_can_be_sent_again(helper):
    evening = Evening(6).play(until=1)
    earlier = export.everything()
    evening.draw()
    later, (url, form) = export.everything(), open_table(helper, round=2)
    restore(evening, earlier)
    answer = helper.post(url, form)
    assert answer.status_code == 409
    assert answer.context["typed"] == ["Spiel 1: – : 9", "Spiel 2: 7 : –", "Spiel 3: 4 : 15"]
    restore(evening, later)
    helper.post(url, form)
    assert scores(evening, round=2) == SCORES


def test_the_boards_reports_can_still_be_accepted(helper):
    evening = Evening(6).draw()
    match = evening.match(table=1)
    evening.do(results.report, match.id, Source.FIRST, games("15:9", "7:15", "4:15"), seen=0, token="a")
    shown = re.findall(r'name="all"\s+value="([^"]+)"', helper.get(AT + "results/").text)
    restore(evening, export.everything())
    helper.post(AT + "results/accept/", {"all": shown})
    assert evening.match(table=1).is_final


def test_a_corrected_name_is_saved_or_else_shown(helper):
    evening = Evening(2)
    backup = export.everything()
    evening.add(TeamRow(("Resi", "Sepp")))
    urls = [f"{AT}teams/{number}/edit/" for number in (2, 3)]
    forms = [hidden_fields(helper.get(url)) | {"first": "Vroni", "second": "Hias"} for url in urls]
    restore(evening, backup)
    saved, gone = map(helper.post, urls, forms)
    assert (saved.status_code, evening.state.teams[2].players) == (302, ("Vroni", "Hias"))
    assert (gone.status_code, gone.context["typed"]) == (409, ["Vroni", "Hias"])
