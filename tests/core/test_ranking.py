from random import Random

import pytest

from watten_turnier.core.ranking import CRITERIA, Gap, Tally, add_up_opponents, by_entrant, decider, rank

SIMPLE = {
    "points": lambda tally, tied: tally.points,
    "wins": lambda tally, tied: tally.wins,
    "scored": lambda tally, tied: tally.scored,
    "conceded": lambda tally, tied: -tally.conceded,
    "difference": lambda tally, tied: tally.scored - tally.conceded,
    "quotient": lambda tally, tied: (
        tally.scored / tally.conceded if tally.conceded else 1e9 * bool(tally.scored)
    ),
    "opponents": lambda tally, tied: tally.opponents_points,
    "direct": lambda tally, tied: (
        all_met(tied) and sum(won for other, won in tally.meetings if other in {t.entrant for t in tied})
    ),
}


def all_met(tied):
    return all(a is b or b.entrant in dict(a.meetings) for a in tied for b in tied)


def meet(one, other, points, other_points):
    one.meetings.append((other.entrant, points))
    other.meetings.append((one.entrant, other_points))


def random_field(random):
    tallies = [Tally(n, *(random.randint(0, 2) for _ in range(4))) for n in range(random.randint(2, 9))]
    for _ in range(random.randint(0, 40)):
        meet(*random.sample(tallies, 2), random.randint(0, 2), random.randint(0, 2))
    add_up_opponents(tallies)
    for tally in tallies:
        assert tally.opponents_points == sum(tallies[other].points for other, _ in tally.meetings)
    return tallies


def simple_places(tallies, codes):
    keys = dict.fromkeys(tallies, ())
    for code in codes:
        keys = {t: (*keys[t], SIMPLE[code](t, [o for o in tallies if keys[o] == keys[t]])) for t in tallies}
    return {t.entrant: 1 + sum(key > keys[t] for key in keys.values()) for t in tallies}


def ranked(tallies, *codes, orders=()):
    return rank(tallies, [*(CRITERIA[code] for code in codes), decider(orders)])


def places(standings):
    return {entrant: standing.place for entrant, standing in by_entrant(standings).items()}


@pytest.mark.parametrize("code", CRITERIA)
def test_places_match_a_simple_sort_in_any_input_order(code):
    random = Random(code)
    for _ in range(100):
        tallies = random_field(random)
        codes = random.sample([code, *random.sample(sorted(CRITERIA.keys() - {code}), 2)], 3)
        for chosen in ([code], codes):
            standings = ranked(random.sample(tallies, len(tallies)), *chosen)
            assert places(standings) == simple_places(tallies, chosen)
            assert [s.place for s in standings] == sorted(s.place for s in standings)


def test_an_empty_field_has_no_standings():
    assert ranked([], "points") == []


def test_level_teams_share_a_place_until_a_decider_is_recorded():
    tallies = [Tally(1, 60), Tally(2, 40), Tally(3, 40), Tally(4, 20)]
    assert places(ranked(tallies, "points")) == {1: 1, 2: 2, 3: 2, 4: 4}
    assert places(ranked(tallies, "points", orders=[(4, 3, 2)])) == {1: 1, 3: 2, 2: 3, 4: 4}


def test_a_decider_parts_only_those_whom_nothing_else_does():
    standings = ranked([Tally(1, 60), Tally(2, 40), Tally(3, 40)], "points", orders=[(3, 2, 1)])
    assert places(standings) == {1: 1, 3: 2, 2: 3}
    assert standings[-1].gap == Gap(("points",), "decider", 1, 2)


def test_a_tally_begins_with_nothing_and_adds_up():
    tally = Tally(1)
    tally.add(points=40, wins=2, scored=34, conceded=33, games=3)
    tally.add(points=20, wins=1, scored=15, conceded=9, games=1)
    assert (tally.points, tally.wins, tally.scored, tally.conceded, tally.games) == (60, 3, 49, 42, 4)


def test_the_latest_decider_that_covers_all_the_tied_counts():
    tallies = [Tally(1), Tally(2), Tally(3)]
    assert places(ranked(tallies, "points", orders=[(2, 1)])) == {1: 1, 2: 1, 3: 1}
    assert places(ranked(tallies, "points", orders=[(1, 2, 3), (3, 1, 2), (2, 1)])) == {3: 1, 1: 2, 2: 3}


def test_a_gap_says_what_parts_a_team_from_the_one_above():
    sums = [(60, 45, 20), (60, 45, 22), (60, 45, 22), (60, 40, 9), (40, 50, 0), (40, 49, 0)]
    tallies = [Tally(n, points, 0, scored, conceded) for n, (points, scored, conceded) in enumerate(sums)]
    assert [standing.gap for standing in ranked(tallies, "points", "scored", "conceded")] == [
        None,
        Gap(("points", "scored"), "conceded", 20, 22),
        None,
        Gap(("points",), "scored", 45, 40),
        Gap((), "points", 60, 40),
        Gap(("points",), "scored", 50, 49),
    ]


def test_the_order_of_criteria_moves_prizes():
    tallies = [Tally(1, scored=130, conceded=110), Tally(2, scored=120, conceded=80)]
    assert places(ranked(tallies, "scored", "difference")) == {1: 1, 2: 2}
    assert places(ranked(tallies, "difference", "scored")) == {2: 1, 1: 2}


def test_direct_encounter_counts_only_when_all_the_tied_have_met():
    a, b, c = tallies = [Tally(1), Tally(2), Tally(3)]
    meet(a, b, 20, 40)
    meet(b, c, 60, 0)
    assert places(ranked(tallies, "direct")) == {1: 1, 2: 1, 3: 1}
    meet(a, c, 20, 40)
    assert places(ranked(tallies, "direct")) == {2: 1, 1: 2, 3: 2}


def test_a_bye_counts_as_an_average_opponent():
    lucky = Tally(1, games=9, from_byes=Tally(1, games=3), meetings=[(3, 0), (4, 0)])
    add_up_opponents([lucky, Tally(3, 100), Tally(4, 60)])
    only_a_bye = Tally(2, games=3, from_byes=Tally(2, games=3))
    assert CRITERIA["opponents"].measure([lucky, only_a_bye]) == [240, 0]
