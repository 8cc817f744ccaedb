from random import Random

from watten_turnier.core.series import Earned, rank, tie_breaks


def earned(points, wins=0, scored=0, conceded=0, opponents=0):
    return Earned(points, wins, scored, conceded, opponents)


def test_ties_go_by_the_counted_evenings_alone_and_may_stay():
    people = {
        1: {0: earned(50, conceded=30), 1: earned(10, conceded=0)},
        2: {0: earned(50, conceded=40), 1: earned(50, conceded=20)},
        3: {1: earned(50, conceded=30)},
    }
    lines = rank(people, tie_breaks(["points", "direct", "conceded"]), best=1)
    assert [(line.place, line.person, line.dropped) for line in lines] == [
        (1, 2, [0]),
        (2, 1, [1]),
        (2, 3, []),
    ]


def test_the_opponents_points_are_summed():
    people = {1: {0: earned(5, opponents=9)}, 2: {0: earned(2, opponents=5), 1: earned(3, opponents=5)}}
    assert [line.person for line in rank(people, ["opponents"])] == [2, 1]


def test_everybody_has_the_sum_of_their_best_evenings():
    rng = Random(1)
    for best in range(6):
        people = {
            person: {at: earned(rng.randint(-5, 9)) for at in rng.sample(range(6), rng.randint(1, 6))}
            for person in range(30)
        }
        lines = rank(people, [], best)
        for line in lines:
            points = sorted((one.points for one in people[line.person].values()), reverse=True)
            assert line.points == sum(points[: best or None])
            assert line.place == 1 + sum(other.points > line.points for other in lines)
