"""What reaches beyond the thing pointed at is shown first, and said afterwards."""

import re

import pytest

from tests.evening import BY, Evening
from tests.phones import text_of
from tests.web.previews import button, confirm, hidden_fields, shown
from watten_turnier.core.games import walkover
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.actions import prizes, results, rulings, teams, tickets, tournaments
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.models import Deduction, Tournament
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.web.desk import results as results_views

pytestmark = pytest.mark.django_db
AT = "/desk/abend/"


def type_in(desk, match, first, second):
    sent = {"seen": match.result.number, "g1_0": first, "g1_1": second}
    return desk.post(f"{AT}results/{match.key}/", sent, follow=True)


def lower_number_wins(evening):
    for match in evening.state.unsettled:
        first, second = match.teams
        evening.enter(match, "15:9" if first.number < second.number else "9:15")


def with_finals(rules="preiswatten", **shape):
    """All play all, no. 1 to 4 in that order, and the next stage is drawn."""
    evening = Evening(4, rules, games=1, **shape)
    for _ in range(3):
        lower_number_wins(evening.draw())
    return evening.draw()


def reverse(desk, evening, one, other):
    match = next(m for m in evening.state.matches.values() if {t.number for t in m.teams} == {one, other})
    return type_in(desk, match, *reversed(match.games[0].score))


def form_of(desk, page):
    """What a browser would send of the page's form as it is."""
    form = desk.get(AT + page).context["form"]
    return {field.html_name: field.value() for field in form if field.value() not in (None, False)}


def test_a_first_result_is_saved_at_once_and_a_second_only_after_both_are_shown(desk):
    evening = Evening(4, games=1).draw()
    assert "Runde 1, Tisch 1 gespeichert: 15:9" in text_of(type_in(desk, evening.match(table=1), 15, 9))
    preview = type_in(desk, evening.match(table=1), 4, 15)
    assert shown(preview)["results"][0].endswith("Bisher: 15:9. Neu: 4:15.")
    assert evening.match(table=1).games[0].score == (15, 9)
    assert "Bisher: 15:9. Neu: 4:15." in text_of(confirm(desk, preview))
    assert evening.match(table=1).games[0].score == (4, 15)


def test_going_back_from_a_preview_leads_to_where_the_click_came_from(desk):
    evening = Evening(4).draw()
    came_from = f"http://testserver{AT}teams/1/"
    preview = desk.post(AT + "teams/1/withdraw/", headers={"Referer": came_from})
    answer = desk.post(AT + "teams/1/withdraw/", hidden_fields(preview) | {"amend": ""})
    assert (answer.url, evening.state.teams[1].is_active) == (came_from, True)


def test_a_correction_names_who_would_now_go_on_and_offers_to_draw_anew(desk):
    evening = with_finals(format="round-robin", finals=2)
    preview = reverse(desk, evening, 2, 3)
    told = "Weiter kommt jetzt: Nr. 3 Eichel 3 / Schelle 3 statt Nr. 2 Eichel 2 / Schelle 2."
    assert shown(preview)["going-on"] == [told]
    confirm(desk, preview)

    standings = desk.get(AT + "standings/")
    assert told in text_of(standings)
    assert "wäre nach jetzigem Stand weiter" in standings.text
    redraw = desk.post(button(standings, "Finalrunde neu auslosen"), {"seen": evening.state.stage.id})
    confirm(desk, redraw)
    assert sorted(evening.pairs(4)[1]) == [1, 3]
    assert "jetzigem Stand" not in desk.get(AT + "standings/").text


def test_once_the_finals_have_a_result_the_draw_stands_with_a_remark(desk):
    evening = with_finals(format="round-robin", finals=2)
    lower_number_wins(evening)
    preview = desk.post(AT + "teams/2/deduct/", {"deduction-points": 30, "deduction-reason": "Spicken"})
    assert "Nr. 3" in shown(preview)["going-on"][0]
    confirm(desk, preview)
    standings = desk.get(AT + "standings/")
    assert not button(standings, "Finalrunde neu auslosen")
    assert "weiter nach dem Stand bei der Auslosung" in standings.text


def test_a_deduction_counts_in_the_stage_being_played_unless_another_is_chosen(desk):
    stages = [{"format": "round-robin", "games": 1}, {"format": "round-robin", "games": 1, "best": 2}]
    evening = with_finals(rulesets.validated({"title": "Probe", "stages": stages}))
    lower_number_wins(evening)
    sent = {"deduction-points": 200, "deduction-reason": "Spicken"}
    assert "Nr. 1" in shown(desk.post(AT + "teams/1/deduct/", sent | {"deduction-stage": 0}))["going-on"][0]
    preview = desk.post(AT + "teams/1/deduct/", sent)
    assert shown(preview)["prizes"][0].startswith("1. Platz: Nr. 2")
    confirm(desk, preview)
    assert [row.team.number for row in evening.standings] == [2, 1, 3, 4]


def test_reversing_a_quarter_final_shows_the_semi_final_that_changes(desk):
    evening = Evening(8, format="knockout", games=1).draw()
    lower_number_wins(evening)
    winner, loser = sorted(evening.draw().pairs(1)[1])
    told = shown(reverse(desk, evening, winner, loser))
    assert f"Nr. {winner} " in told["cancelled"][0]
    assert f"Nr. {loser} " in told["reseated"][0]
    assert told["reseated"][0].startswith("Halbfinale")
    assert told["paper"] == ["Paarungen und Spielzettel."]


def test_with_tickets_a_deletion_and_a_withdrawal_are_shown_first(desk):
    evening = Evening(4, format="tickets", games=1)
    evening.do(tickets.close_sale)
    evening.draw()
    first, _second = evening.state.unsettled
    lower_number_wins(evening)
    (final,) = evening.state.unsettled
    revision = evening.state.revision
    void = desk.post(f"{AT}results/{first.key}/void/", {"seen": 1})
    assert f"Nr. {final.teams[0].number} " in shown(void)["cancelled"][0]
    assert "kampflos" in shown(desk.post(f"{AT}teams/{final.teams[0].number}/withdraw/"))["results"][0]
    assert evening.state.revision == revision


def test_a_corrected_name_offers_that_teams_papers_again(desk):
    evening = Evening(6).draw()
    evening.do(tournaments.update, printed_address="http://192.0.2.1:8000")
    preview = desk.post(AT + "teams/3/edit/", form_of(desk, "teams/3/edit/") | {"first": "Richtig"})
    assert shown(preview) == {"paper": ["Teamliste, Paarungen, Spielzettel und Teamkarten."]}
    paper = desk.get(button(confirm(desk, preview), "Neu drucken").replace(".pdf", ".html")).text
    assert re.findall(r"<h1[^>]*>\s*Tisch (\d)", paper) == [str(evening.match(team=3).table)]
    assert re.findall(r"<h1>Team (\d)", paper) == ["3"]
    assert "Geändert: die Spieler." in desk.get(AT + "log/").text


def test_the_withdrawal_of_the_team_with_the_bye_outdates_the_pairings(desk):
    evening = Evening(5).draw()
    assert shown(desk.post(f"{AT}teams/{evening.pairs()[0][0]}/withdraw/"))["paper"] == ["Paarungen."]


def test_another_format_shows_the_tickets_that_it_would_cost(desk):
    evening = Evening(4, format="tickets")
    evening.do(tickets.set_tickets, {2: 3})
    preview = desk.post(AT + "shape/", {"stage-0-format": "lot", "save": ""})
    assert shown(preview)["tickets"] == ["Nr. 2 Eichel 2 / Schelle 2 behält 1 von 3 Losen."]
    assert evening.state.sells_tickets


def test_a_form_stays_with_its_team_when_the_start_numbers_change(desk):
    evening = Evening(6)
    sent = form_of(desk, "teams/3/edit/") | {"club": "Au"}
    evening.do(teams.edit_team, 3, TeamRow(("Eichel 3", "Schelle 3"), 9))
    evening.do(teams.edit_team, 4, TeamRow(("Eichel 4", "Schelle 4"), 3))
    desk.post(AT + "teams/3/edit/", sent)
    desk.post(AT + "teams/3/remove/", {"team": evening.state.teams[1].uid})
    assert [
        (t.number, t.players[0], t.club) for t in evening.state.teams.values() if t.number in (1, 3, 9)
    ] == [
        (3, "Eichel 4", ""),
        (9, "Eichel 3", "Au"),
    ]


def test_two_people_editing_one_team_keep_both_changes_or_are_told(desk):
    evening, address = Evening(4), AT + "teams/3/edit/"
    opened = form_of(desk, "teams/3/edit/")
    desk.post(address, opened | {"first": "Resi"})
    desk.post(address, opened | {"club": "Au"})
    clash = desk.post(address, opened | {"first": "Rosi"})
    assert "„Resi“" in clash.context["form"]["first"].errors[0]
    assert (evening.state.teams[3].players[0], evening.state.teams[3].club) == ("Resi", "Au")
    desk.post(address, {field.name: field.value() or "" for field in clash.context["form"]})
    assert (evening.state.teams[3].players[0], evening.state.teams[3].club) == ("Rosi", "Au")


def test_a_deduction_or_a_copy_sent_twice_happens_once(desk):
    Evening(4)
    deduction = {"deduction-points": 5, "deduction-reason": "Spicken"}
    for page, target, sent in (
        ("teams/1/", "teams/1/deduct/", deduction),
        ("more/copy/", "more/copy/", {"name": "Kopie", "date": "2031-01-06"}),
    ):
        once = hidden_fields(desk.get(AT + page))["once"][0]
        desk.post(AT + target, sent | {"once": once})
        assert "doppelt abgeschickt" in desk.post(AT + target, sent | {"once": once}, follow=True).text
    assert (Deduction.objects.count(), Tournament.objects.count()) == (1, 2)


def test_a_tournament_deleted_in_the_middle_of_a_request_gives_no_server_error(desk, monkeypatch):
    evening = Evening(4, games=1).draw()
    match, decide = evening.match(table=1), results_views._decide

    def after_the_deletion(*args, **kwargs):
        evening.do(tournaments.delete, "Probeabend")
        return decide(*args, **kwargs)

    monkeypatch.setattr(results_views, "_decide", after_the_deletion)
    assert type_in(desk, match, 15, 9).status_code == 404


@pytest.mark.parametrize(
    ("absent", "logged"), [((0,), "kampflos für Nr. {}"), ((0, 1), "kampflos für niemanden")]
)
def test_an_undo_names_what_it_takes_back_and_a_walkover_who_got_it(desk, absent, logged):
    evening = Evening(4, games=1).draw()
    match = evening.match(table=1)
    with changing(evening.tournament, BY, undoable=True) as change:
        results.decide(change, match.id, [walkover(*absent)], seen=0)
    assert "Unentschieden" not in desk.get(f"{AT}results/{match.key}/").text
    preview = text_of(desk.post(f"{AT}log/{change.entries[0].pk}/undo/"))
    assert "Das rückgängig machen? Runde 1, Tisch 1" in preview
    assert logged.format(match.teams[1].number) in preview


def test_another_winner_outdates_the_papers_of_the_ceremony_and_a_decider(desk):
    evening = Evening(4, rounds=1, games=1).draw()
    lower_number_wins(evening)
    evening.do(prizes.save, place=1, goods="Ein Schinken")
    first, second = (row.entrant for row in evening.standings[:2])
    evening.do(rulings.settle_tie, 0, [first.number, second.number], "game")
    assert "entscheidet jetzt nichts" not in desk.get(AT + "ties/").text
    match = evening.match(team=second.team.number)
    preview = type_in(desk, match, *(15 if score == 15 else 2 for score in match.games[0].score))
    assert "zählt nicht mehr" in shown(preview)["prizes"][-1]
    assert shown(preview)["paper"] == ["Rangliste, Liste zum Vorlesen, Preisliste und Urkunden."]
    paper = desk.get(button(confirm(desk, preview), "Neu drucken").replace(".pdf", ".html")).text
    titles = re.findall(r"<h1>\s*(\w+)", paper)
    assert [*dict.fromkeys(titles)] == ["Rangliste", "Liste", "Preisliste", "Urkunde"]
    assert "nach Stechen" not in paper
    assert "entscheidet jetzt nichts" in desk.get(AT + "ties/").text


def test_a_teams_page_shows_a_walkover_as_it_counts_for_that_team(desk):
    evening = Evening(2, games=1).draw()
    match = evening.match(table=1)
    evening.do(results.decide, match.id, [walkover(0)], seen=0)
    absent, present = (desk.get(f"{AT}teams/{team.number}/").text for team in match.teams)
    assert ("0:15 kampflos" in absent, "15:9 kampflos" in present) == (True, True)


@pytest.mark.parametrize(("sent", "byes"), [({}, 3), ({"stand_in": ""}, 0)])
def test_drawing_all_ahead_offers_a_stand_in_for_an_odd_field(desk, sent, byes):
    evening = Evening(5)
    assert 'name="stand_in"' in desk.get(AT + "print/").text
    desk.post(AT + "print/draw-ahead/", sent)
    assert len(evening.state.published_rounds) == 3
    assert sum(match.is_bye for match in evening.state.matches.values()) == byes
