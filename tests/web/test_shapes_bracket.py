from itertools import combinations
from xml.etree import ElementTree

import pytest

from tests.documents.reading import render
from tests.evening import Evening
from watten_turnier.core.problems import Refused
from watten_turnier.documents import bracket, bracket_picture
from watten_turnier.tournaments.rows import TeamRow

pytestmark = pytest.mark.django_db


def shapes(part, name):
    return ElementTree.fromstring(part.svg()).findall(f".//{{*}}{name}")


def texts(part):
    return [shape.text for shape in shapes(part, "text")]


@pytest.mark.parametrize("size", [2, 3, 5, 16, 33, 64])
def test_one_picture_holds_every_team_and_no_two_matches_overlap(size):
    [part] = bracket.parts(Evening(size, format="knockout").draw().state, bracket.ON_A_SCREEN)
    assert {f"Eichel {number}" for number in range(1, size + 1)} <= set(texts(part))
    boxes = [
        tuple(map(float, box.get("transform").removeprefix("translate(").removesuffix(")").split()))
        for box in shapes(part, "rect[@fill='#fff']/..")
    ]
    assert len(boxes) == 2 ** (size - 1).bit_length() - 1 + (size > 3)
    assert all(
        x != other_x or abs(y - other_y) >= bracket_picture.PITCH
        for (x, y), (other_x, other_y) in combinations(boxes, 2)
    )
    assert max(y for _, y in boxes) + 2 * bracket_picture.SEAT < int(
        ElementTree.fromstring(part.svg()).get("height")
    )


def test_it_shows_scores_the_winner_going_on_and_the_tables_still_playing():
    evening = Evening(4, format="knockout", games=1).draw()
    first, second = evening.matches()
    evening.enter(first, "9:15")
    [part] = bracket.parts(evening.state, 3)
    (loser, winner), shown = first.teams, texts(part)
    assert shown[1:9] == [str(loser.number), *loser.players, "9", str(winner.number), *winner.players, "15"]
    assert shown[shown.index("Finale") + 1 :] == [
        str(winner.number),
        *winner.players,
        "Um Platz 3",
        str(loser.number),
        *loser.players,
    ]
    assert [text for text in shown if "Tisch" in text] == [f"Tisch {second.table}"]


def test_a_long_name_is_cut_and_stays_text():
    evening = Evening(1, format="knockout")
    evening.add(TeamRow(("<b>" + "W" * 60, "Größl & Şahin")))
    [part] = bracket.parts(evening.draw().state, 3)
    assert {"<b>WWWWWWWWWWWW…", "Größl & Şahin"} <= set(texts(part))


def test_a_large_bracket_is_split_on_paper_and_cut_to_what_remains_on_the_projector():
    evening = Evening(64, format="knockout", games=1).draw()
    parts = bracket.parts(evening.state, bracket.ON_PAPER)
    assert [part.title for part in parts] == [
        *(f"Ab Runde 1, Teil {n} von 4" for n in range(1, 5)),
        "Turnierbaum",
    ]
    assert sum(text.startswith("Eichel") for part in parts for text in texts(part)) == 64
    assert render(evening.state, "bracket", "html").count(b"<svg") == 5
    counts = [len(bracket.parts(evening.play(until=n).state, 3, remaining=True)) for n in range(1, 7)]
    assert counts == [8, 4, 2, 1, 1, 1]


def test_the_desk_shows_one_part_at_a_time_or_says_that_there_is_no_bracket(desk):
    evening = Evening(70, format="knockout")
    assert "Den Turnierbaum gibt es, sobald" in desk.get("/desk/abend/standings/bracket/").text
    with pytest.raises(Refused):
        render(evening.state, "bracket", "html")
    evening.draw()
    page = desk.get("/desk/abend/standings/bracket/?part=2").text
    assert page.count("<svg") == 1
    assert "<h1>Ab Runde 1, Teil 2 von 2</h1>" in page
