from collections import Counter
from random import Random

import pytest
from django.db import IntegrityError, transaction

from tests.evening import Evening, refusal
from watten_turnier.core.problems import Problem
from watten_turnier.tournaments.actions import (
    by_hand,
    door,
    draws,
    late_changes,
    results,
    rules,
    teams,
    tickets,
    tournaments,
)
from watten_turnier.tournaments.models import Round, Seat
from watten_turnier.tournaments.queries import progress, replay
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.wording import explain

pytestmark = pytest.mark.django_db


def meetings(evening):
    return Counter(frozenset(team.number for team in m.teams) for m in evening.state.matches.values())


@pytest.mark.parametrize("seed", range(3))
def test_thirteen_teams_give_three_different_byes(seed):
    evening = Evening(13).play(seed=seed)
    assert len({evening.pairs(round)[0] for round in (1, 2, 3)}) == 3


@pytest.mark.parametrize("seed", range(5))
def test_six_teams_play_five_rounds_without_a_rematch(seed):
    met = meetings(Evening(6, rounds=5).play(seed=seed))
    assert (len(met), set(met.values())) == (15, {1})


def test_more_rounds_than_opponents_is_explained_before_round_one():
    notices = progress.notices_before_start(Evening(4, rounds=5).state)
    assert notices == [Problem("more-rounds-than-opponents", rounds=5, most=3)]


def test_the_club_wish_gives_way_before_a_rematch_and_the_organiser_is_told():
    evening = Evening(0)
    evening.add(*(TeamRow((f"Gras {n}",), club="Au" if n < 2 else "Berg") for n in range(4)))
    evening.do(tournaments.update, keep_clubs_apart=True)
    evening.play()
    assert set(meetings(evening).values()) == {1}
    assert [[notice["code"] for notice in r.notices] for r in evening.state.rounds] == [
        [],
        [],
        ["clubs-not-apart"],
    ]


def test_a_second_click_draws_nothing():
    evening = Evening(8)
    for _ in range(2):
        evening.do(draws.draw, number=1, publish=True)
    assert len(evening.state.rounds) == 1


def test_a_draft_counts_for_nothing_and_blocks_the_next_draw():
    evening = Evening(5)
    evening.do(draws.draw)
    assert evening.state.published_matches == []
    assert refusal(evening.draw).codes == ["draft-is-open"]


def test_a_page_cannot_publish_a_draft_that_it_never_showed():
    evening = Evening(8)
    evening.do(draws.draw)
    shown = evening.state.draft.id
    evening.do(draws.take_back, 1)
    evening.do(draws.draw)
    refusal(evening.do, draws.publish, 1, seen=shown)
    assert evening.state.draft.redraws == 1


def test_a_round_with_a_result_is_not_taken_back():
    evening = Evening(10).draw()
    evening.enter(evening.match(table=4), "15:9", "15:9", "15:9")
    refused = refusal(evening.do, draws.take_back, 1)
    assert refused.problems == [Problem("results-in-the-way", round=1, tables=(4,))]


def test_taking_back_a_round_with_a_bye_leaves_all_as_before():
    evening = Evening(7).play(until=1)
    before = evening.figures(), evening.state.field(evening.state.stage)
    evening.draw(seed=5)
    assert evening.figures() == before[0]
    evening.do(draws.take_back, 2)
    assert (evening.figures(), evening.state.field(evening.state.stage)) == before


def test_the_next_lot_can_be_drawn_while_tables_play():
    assert len(Evening(8).draw().draw().draw().state.published_rounds) == 3


def test_a_blocked_draw_names_the_missing_tables():
    evening = Evening(26, format="swiss").draw()
    for match in evening.matches():
        if match.table not in (7, 12):
            evening.enter(match, "15:9", "15:9", "15:9")
    assert refusal(evening.draw).problems == [Problem("results-missing", round=1, tables=(7, 12))]


def test_the_database_refuses_a_team_seated_twice():
    one, other = Evening(5).draw().matches()[::2]
    with pytest.raises(IntegrityError), transaction.atomic():
        Seat.objects.create(match_id=other.id, round_id=one.round.id, entrant_id=one.entrants[0].id, side=1)


def test_the_higher_start_number_deals_first():
    for match in Evening(8).draw().matches():
        assert match.teams[match.first_dealer].number == max(team.number for team in match.teams)


def test_a_pinned_team_stays_at_its_table():
    evening = Evening(10)
    evening.do(teams.edit_team, 7, TeamRow(("Herz",)), pinned_table=2)
    evening.play()
    assert [match.table for match in evening.state.matches_of(evening.state.teams[7])] == [2, 2, 2]


@pytest.mark.parametrize("format", ["lot", "swiss", "groups", "knockout"])
def test_a_draw_replays_from_its_seed_whatever_happened_since(format):
    state = Evening(13, format=format).play().state
    for round_ in state.rounds:
        assert all(table.is_same for table in replay.compare(state, round_, round_.seed))
    assert not all(table.is_same for table in replay.compare(state, state.rounds[0], 12345))


def test_a_swap_changes_two_tables_is_marked_and_warns_of_a_rematch():
    evening = Evening(8).draw().draw()
    one, former = evening.pairs(1)[1]
    opponent = evening.match(2, team=one).side_against(evening.state.teams[one]).number
    before = evening.pairs(2)
    warnings = evening.do(by_hand.swap, 2, (opponent, former))
    assert sum(before[table] != pair for table, pair in evening.pairs(2).items()) == 2
    assert {one, former} in [set(warning.params["teams"]) for warning in warnings]
    state = evening.state
    assert state.rounds[1].changed_by_hand
    assert sum(not table.is_same for table in replay.compare(state, state.rounds[1], 1)) == 2


def test_a_lot_from_the_hat_is_seated_in_its_order():
    evening = Evening(5)
    evening.do(by_hand.enter_lot, [4, 1, 5, 2, 3], number=1)
    assert evening.pairs() == {1: (4, 1), 2: (5, 2), 0: (3,)}


def test_a_lot_from_the_hat_names_all_its_faults():
    refused = refusal(Evening(4).do, by_hand.enter_lot, [1, 1, 2, 9], number=1)
    assert explain(refused) == [
        "Spielt nicht mit: Nr. 9.",
        "Doppelt genannt: Nr. 1.",
        "Es fehlt: Nr. 3 und 4.",
    ]


def test_with_check_in_the_draw_names_who_is_missing_and_can_go_without_them():
    evening = Evening(6)
    evening.do(tournaments.update, check_in=True)
    for number in (1, 2, 3, 5):
        evening.do(door.check_in, number, present=True)
    assert refusal(evening.draw).problems == [Problem("not-checked-in", teams=(4, 6))]
    evening.do(draws.draw, publish=True, leave_out_missing=True)
    assert sorted(sum(evening.pairs().values(), ())) == [1, 2, 3, 5]
    evening.do(door.check_in, 4, present=True)
    assert evening.pairs()[0] == (4,)


def test_the_emergency_pack_draws_every_round():
    evening = Evening(9, rounds=4)
    evening.do(draws.draw_all_ahead)
    assert len(evening.state.published_rounds) == 4
    assert {row.tally.points for row in evening.standings} == {0}


def test_what_a_draw_keeps_for_its_replay_does_not_grow_with_the_rounds():
    Evening(8, rounds=9, games=1).play()
    assert len({len(round_.basis) // 20 for round_ in Round.objects.filter(position__gt=1)}) <= 2


def test_a_draw_replays_although_earlier_rounds_came_from_a_hat_or_were_changed():
    evening = Evening(6, rounds=4).draw()
    evening.do(by_hand.enter_lot, [1, 2, 3, 4, 5, 6], number=2)
    evening.do(draws.publish, 2)
    for number in (1, 2):
        pairs = evening.draw().pairs(number)
        evening.do(by_hand.swap, number, (pairs[1][0], pairs[2][0]))
    state = evening.state
    for round_ in state.rounds[2:]:
        assert [table.is_same for table in replay.compare(state, round_, round_.seed)] == [True] * 3


@pytest.mark.parametrize("seeding", ["seeded", "number"])
def test_a_change_with_tickets_leaves_no_match_or_bye_still_to_be_called(seeding):
    evening = Evening(0, format="tickets", games=1)
    settings = evening.state.rules.stages[0].model_copy(update={"seeding": seeding})
    evening.do(rules.change_rules, evening.state.rules.model_copy(update={"stages": (settings,)}))
    evening.add(*(TeamRow((f"Eichel {at}",), tickets=count) for at, count in enumerate((6, 1, 1))))
    evening.do(tickets.close_sale)
    evening.draw()
    while not (state := evening.state).is_final:
        assert not state.stage.format.draw(state.field(state.stage), Random(0)).pairings
        match = state.unsettled[0]
        evening.enter(match, "15:9" if match.teams[0].number == 1 else "9:15")


def test_a_swap_seats_nobody_against_a_team_that_has_gone_home():
    evening = Evening(4, format="knockout", games=1).draw()
    (gone, _), (staying, _) = evening.pairs().values()
    evening.do(late_changes.withdraw, gone)
    match = evening.match(team=gone)
    evening.do(results.decide, match.id, (), seen=match.result.number)
    assert refusal(evening.do, by_hand.swap, 1, (gone, staying)).problems == [
        Problem("team-not-playing", team=gone)
    ]
