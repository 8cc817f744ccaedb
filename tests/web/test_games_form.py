import gzip
import json
import re
from random import Random

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils import translation

from tests.evening import Evening
from watten_turnier.core import reachable, slate
from watten_turnier.core.games import NOT_BEGUN, Game, Kind, walkover
from watten_turnier.core.problems import Refused
from watten_turnier.core.slate import Entry
from watten_turnier.tournaments import rulesets
from watten_turnier.web import slate_table
from watten_turnier.web.games_form import GamesForm
from watten_turnier.wording import explain, say

WHOLE = "a2 b3 a:misdeal a4 a3 a3 a3"  # 15:5


@pytest.fixture
def match(db):
    return Evening(2, rounds=1).draw().match(table=1)


def entries(text):
    return tuple(map(Entry.parse, text.split()))


def sent(match, **fields):
    data = QueryDict(mutable=True)
    data.update({"seen": "0", **fields})
    form = GamesForm(match, data, desk=True)
    assert form.is_valid()
    return form.games()


def refusal(match, **fields):
    with pytest.raises(Refused) as refused:
        sent(match, **fields)
    return " ".join(explain(refused.value))


def test_the_losers_score_is_enough(match):
    assert sent(match, g1_1="9", g2_0="0") == [Game((15, 9)), Game((0, 15))]


def test_a_gap_between_games_is_refused(match):
    assert "Spiel 1" in refusal(match, g2_0="9")


@pytest.mark.parametrize("scores", [{}, {"g1_0": "15", "g1_1": "5"}])
def test_a_finished_slate_stands_alone_or_with_its_own_scores(match, scores):
    assert sent(match, g1_slate=WHOLE, **scores) == [Game(slate=entries(WHOLE))]


@pytest.mark.parametrize("text", [WHOLE, "a2", "a9", "nonsense"])
def test_other_scores_typed_over_a_slate_replace_it(match, text):
    assert sent(match, g1_slate=text, g1_0="15", g1_1="7") == [Game((15, 7))]


def test_a_half_played_slate_is_refused_unless_the_clock_stopped_it(match):
    assert "Spiel 2: Die Tafel steht bei 2:3 und ist nicht fertig" in refusal(
        match, g1_0="9", g2_slate="a2 b3"
    )
    stopped = Game(kind=Kind.CLOCK, slate=entries("a2 b3"))
    assert sent(match, g1_slate="a2 b3", g1_kind="clock") == [stopped, NOT_BEGUN, NOT_BEGUN]


def test_an_illegal_slate_is_refused_with_its_game_and_rule(match):
    assert refusal(match, g1_slate="a2 b1").startswith("Spiel 1: ")
    assert "2:0" in refusal(match, g1_slate="a2 b1")


def test_a_penalty_noted_beside_a_slate_is_not_dropped_silently(match):
    assert "auf die Tafel" in refusal(match, g1_slate=WHOLE, g1_1_misdeal="1")
    assert sent(match, g1_slate=WHOLE, g1_0_misdeal="1") == [Game(slate=entries(WHOLE))]


def test_a_score_typed_over_a_walkover_is_not_dropped_silently(match):
    assert "kampflos" in refusal(match, g1_kind="absent-0", g1_0="7", g1_1="15")


def test_a_stored_score_gives_way_to_a_walkover_chosen_for_it(match):
    form = GamesForm(
        match, QueryDict("seen=0&g1_0=7&g1_1=15&g1_kind=absent-1"), games=[Game((7, 15))], desk=True
    )
    assert form.is_valid()
    assert form.games() == [walkover(1)]


def test_stored_games_come_back_unchanged_through_the_form(match):
    games = match.rules.checked(
        [Game(slate=entries(WHOLE)), Game((20, 9), penalties=entries("b:overbid")), walkover(1)]
    )
    rows = GamesForm(match, games=games, desk=True).rows
    shown = {field.html_name: field.value() for row in rows for field in row}
    typed = {name: str(value) for name, value in shown.items() if value is not None}
    assert match.rules.checked(sent(match, **typed)) == games


def test_what_was_typed_comes_back_as_text_and_marked(match):
    form = GamesForm(match, QueryDict('seen=0&g1_0="><b>&g1_1=0'))
    assert 'value="&quot;&gt;&lt;b&gt;"' in str(form.rows[0]["0"])
    assert 'aria-invalid="true"' in str(form.rows[0]["0"])
    assert 'value="0"' in str(form.rows[0]["1"])
    assert "value" not in str(form.rows[1]["0"])


@pytest.mark.parametrize(
    ("typed", "faulty"),
    [
        ("g1_0=7&g2_1=9&g3_0=1&g3_1=15", "g3_0"),
        ("g1_0=7&g2_0=9&g2_1=19", "g2_1"),
        ("g1_0=7&g2_0=15", "g2_1"),
        ("g1_0=7&g3_0=9", "g2_0"),
        ("g1_0=7&g2_1=x", "g2_1"),
    ],
)
def test_the_faulty_field_alone_is_marked_and_gets_the_cursor(desk, match, typed, faulty):
    page = desk.post(f"/desk/abend/results/{match.key}/", QueryDict(f"seen=0&{typed}").dict()).text
    for mark in ("autofocus", "aria-invalid"):
        assert re.findall(rf'name="(g\w+)"[^>]*{mark}', page) == [faulty]


def test_no_button_of_the_slate_comes_between_the_scores_or_sends_the_form(match):
    html = render_to_string("games/fields.html", {"form": GamesForm(match)})
    assert html.index('name="g3_1"') < html.index("<button")
    assert html.count("<button") == html.count('<button type="button"')


@pytest.mark.parametrize("name", rulesets.shipped())
def test_the_table_says_what_the_engine_says(name):
    rules = rulesets.shipped()[name]
    table = json.loads(json.dumps(slate_table.table(rules)))
    for (a, b), legal in reachable.moves(rules).items():
        menu = table["menus"][table["grid"][a][b]]
        assert {Entry.parse(text): (a + da, b + db) for text, (da, db) in menu["moves"].items()} == legal
        assert menu["gespannt"] == [slate.is_gespannt(rules, points) for points in (a, b)]
    for a, b in Random(1).sample(sorted(reachable.scores(rules)), 60):
        objections = table["menus"][table["grid"][a][b]]["objections"]
        for value in range(rules.game.target + 3):
            if problem := slate.objection(rules, (a, b), Entry(1, value)):
                _, sentence, penalty = [row for row in objections if row[0] <= value][-1]
                assert table["sentences"][sentence].format(a=a, b=b) == say(problem)
                assert penalty == problem.params.get("penalty")


@pytest.mark.parametrize("name", rulesets.shipped())
def test_the_table_is_small(name):
    assert len(gzip.compress(slate_table.script(rulesets.shipped()[name]).encode())) < 3000


def test_each_language_has_its_own_table():
    rules = rulesets.shipped()["preiswatten"]
    assert "Vergeben" in slate_table.script(rules)
    with translation.override("en"):
        assert "Misdeal" in slate_table.script(rules)
