"""A list shows what it is ranked by, and rounds go by their names."""

import pytest

from tests.evening import Evening, games, refusal
from watten_turnier.documents.pairings import pairings_listing
from watten_turnier.documents.standings import group_listings, standings_listing
from watten_turnier.tournaments.actions import draws, results, teams, tickets
from watten_turnier.tournaments.models import LogEntry
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.web.hall.slides import slides
from watten_turnier.wording import explain, log
from watten_turnier.wording.consequences import topics

pytestmark = pytest.mark.django_db
DOCUMENTED = ["Platz", "Nr.", "Team", "Punkte", "Siege", "Plus", "Minus"]


def headings(listing):
    return [column.heading for column in listing.columns]


def test_the_plain_evening_has_no_further_column():
    assert headings(standings_listing(Evening(6).play().state)) == [*DOCUMENTED, "R1", "R2", "R3"]


def test_groups_and_finals_show_every_figure_after_the_documented_columns():
    state = Evening(32, "tirol").play().state
    listing = standings_listing(state)
    assert headings(listing)[:8] == [*DOCUMENTED, "Erreicht"]
    assert headings(listing.for_reading())[3:7] == ["Erreicht", "Vorrunde", "Gruppe", "Pl."]
    rows = listing.records()
    assert [row["reached"] for row in rows[1:9:2]] == ["Finale", "Um Platz 3", *["Viertelfinale"] * 2]
    assert [row["seed"] for row in rows[4:8]] == sorted(row["seed"] for row in rows[4:8])
    assert [row["group_place"] for row in rows[8:16]] == [3] * 4 + [4] * 4
    assert all(row["difference"] == row["scored"] - row["conceded"] for row in rows)
    assert "Platz aus der Vorrunde" in listing.note
    assert "Differenz" in headings(group_listings(state)[0])


def test_the_projector_shows_the_first_tie_break():
    state = Evening(8, "tirol").play(until=2).state
    assert [slide.legend for slide in slides(state) if slide.key == "groups"] == [
        ("Platz", "Punkte · Differenz")
    ]


def test_third_place_is_told_from_the_final():
    state = Evening(4, format="knockout").play().state
    rows = pairings_listing(state, state.rounds[-1]).records()
    assert [row["title"] for row in rows] == ["Finale", "Um Platz 3"]


def test_a_ticket_that_ends_unbeaten_is_announced_and_listed_on_its_level(desk):
    evening = Evening(0, "josefi")
    evening.do(teams.add_teams, [TeamRow(("Ass",), tickets=2), TeamRow(("Ober",), tickets=2)])
    evening.do(tickets.close_sale)
    for _ in range(2):
        (match,) = evening.draw().state.unsettled
        score = "11:5" if match.teams[0].number == 1 else "5:11"
        said = {
            topic.key for topic in topics(evening.preview(results.decide, match.id, games(score), seen=0))
        }
        evening.enter(match, score)
        assert ("unbeaten" in said) == evening.state.is_final
    second = standings_listing(evening.state).records()[1]
    assert (second["level"], second["remark"]) == (2, "ungeschlagen beendet")
    assert "endet ungeschlagen" in desk.get(f"/c/{evening.state.teams[1].code}", follow=True).text


def test_the_log_and_refusals_call_rounds_by_their_names():
    evening = Evening(4, format="knockout").play()
    said = " ".join(map(log.sentence, LogEntry.objects.all()))
    assert all(name in said for name in ("Halbfinale, Tisch 1", "Finale, Tisch 1", "Um Platz 3, Tisch 2"))
    assert "Runde" not in said
    assert explain(refusal(evening.do, draws.take_back, 2))[0].startswith("Finale hat schon Ergebnisse")


def test_a_ticket_that_waits_for_its_next_match_is_listed_on_that_level():
    evening = Evening(0, "josefi")
    evening.do(teams.add_teams, [TeamRow((f"Ass {number}",), tickets=1) for number in range(4)])
    evening.do(tickets.close_sale)
    evening.enter(evening.draw().state.unsettled[0], "11:5")
    assert [row["level"] for row in standings_listing(evening.state).records()] == [2, 1, 1, 1]
