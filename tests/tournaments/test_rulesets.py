from random import Random

import pytest
from django.utils import translation

from tests.core.playing import random_ruleset
from tests.evening import refusal
from watten_turnier import paths
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.rulesets import MOST_BYTES, load, parse, shaped, shipped, to_toml, validated
from watten_turnier.wording import explain
from watten_turnier.wording.ruleset_faults import REASONS, UNSUITABLE

RULES = shipped()
PREIS = RULES["preiswatten"]
TITLE = b'title = "Probe"\n'


def objections(function, *args, **kwargs):
    sentences = explain(refusal(function, *args, **kwargs))
    assert all(sentence.endswith(".") for sentence in sentences)
    return sentences


def outline(rules):
    def words(stage):
        rounds = f" {stage.rounds}x" if stage.format in ("lot", "rotation", "swiss") else " x"
        field = f" {stage.best_per_group}+{stage.best} {stage.seeding}" if stage != rules.stages[0] else ""
        return f"{stage.format}{rounds}{stage.games}{field}"

    return "; ".join(map(words, rules.stages))


def test_seven_rulesets_ship_with_the_default_first():
    assert [
        (name, rules.game.target, rules.game.gespannt_from, " ".join(rules.ranking), outline(rules))
        for name, rules in RULES.items()
    ] == [
        ("preiswatten", 15, 12, "points scored conceded", "lot 3x3"),
        ("preiswatten-summe", 15, 12, "points wins conceded", "lot 3x3"),
        ("bauernschnapsen", 24, 0, "points difference", "lot 3x1"),
        ("bayern", 11, 9, "points scored conceded", "lot 3x3"),
        ("josefi", 11, 9, "points difference", "tickets x1"),
        ("tirol", 15, 13, "points difference", "groups x1; knockout x1 2+0 groups"),
        ("wattkoenig", 15, 13, "points conceded", "rotation 4x1; knockout x1 0+8 lot"),
    ]
    assert RULES["tirol"].stages[0].group_size == 8


def test_the_regional_customs_are_in_their_rulesets():
    for custom, name in {
        "schoeneres": "tirol",
        "last_trick_limit": "tirol",
        "redeal_on_wrong_count": "wattkoenig",
    }.items():
        assert [other for other in RULES if getattr(RULES[other].cards, custom)] == [name]


def test_a_written_ruleset_reads_back_the_same():
    awkward = validated({"title": 'Größl "\\ 🂡', "house-rules": "a\r\n\t'''\"\"\"" + "." * 1900})
    for rules in (*RULES.values(), *map(random_ruleset, range(20)), awkward):
        assert parse(to_toml(rules).encode()) == validated(rules.model_dump(mode="json")) == rules


def test_a_file_is_loaded_by_its_path_even_from_a_windows_editor(tmp_path):
    (tmp_path / "club.toml").write_bytes(to_toml(PREIS).replace("\n", "\r\n").encode("utf-8-sig"))
    assert load(str(tmp_path / "club.toml")) == load("preiswatten") == PREIS


def test_an_unknown_name_gets_the_known_ones(tmp_path):
    for name in ("schafkopf", "", "a\0b", str(tmp_path)):
        assert "wattkoenig" in objections(load, name)[0]


@pytest.mark.parametrize(
    ("text", "key", "reason"),
    [
        ("game.traget = 15", "game.traget", "extra_forbidden"),
        ("game.target = 51", "game.target", "less_than_equal"),
        ("game.target = 4", "game.target", "greater_than_equal"),
        ("game.target = '15'", "game.target", "int_type"),
        ("penalties.misdeal = true", "penalties.misdeal", "int_type"),
        ("cards.guter = 'ja'", "cards.guter", "bool_type"),
        ("game = 15", "game", "model_type"),
        ("house-rules = 1999-01-01", "house-rules", "string_type"),
        ('house-rules = "\\u0000"', "house-rules", "string_pattern_mismatch"),
        ("ranking = []", "ranking", "too_short"),
        ("ranking = 'points'", "ranking", "tuple_type"),
        ("ranking = ['luck']", "ranking[1]", "unknown-criterion"),
        ("ranking = ['wins', 'wins']", "ranking[2]", "repeated-criterion"),
        ("version = 3", "version", "newer-version"),
        ("penalties.own = 2", "penalties.own-name", "needs-a-name"),
        ("conduct = ['spicken']", "conduct[1]", "literal_error"),
        ("game.winner-only = true\nranking = ['wins', 'scored']", "ranking[2]", "needs-scores"),
        ("game.winner-only = true\npoints.schneider = 1", "points.schneider", "needs-scores"),
        ("game.target = 11", "game.gespannt-from", "gespannt-from-too-high"),
        ("game.gespannt-from = 0\npenalties.gespannt-bid = 2", "penalties.gespannt-bid", "needs-gespannt"),
        ("game.gespannt-from = 0\npoints.zruckschneider = 2", "points.zruckschneider", "needs-gespannt"),
        ("game.maschine = 2\ncards.kritische = false", "game.maschine", "needs-kritische"),
        ("cards = {duty = 'on-call', kritische = false}", "cards.duty", "needs-kritische"),
        ("cards.superguter = true", "cards.superguter", "needs-guter"),
        ("cards.weli-is-trumpf = true", "cards.weli-is-trumpf", "needs-weli"),
        ("cards = {deck = 'tyrolean', weli-is-trumpf = true}", "cards.weli-is-trumpf", "weli-is-kritisch"),
        ("stages = [{target = 4}]", "stages[1].target", "stage-target-too-low"),
        ("stages = [{best = 4}]", "stages[1].best", "first-stage-takes-all"),
        ("stages = [{}, {}]", "stages[2].best", "needs-a-field"),
        ("stages = [{}, {best = 1}]", "stages[2].best", "needs-a-field"),
        ("stages = [{}, {best-per-group = 2}]", "stages[2].best-per-group", "needs-groups"),
        ("stages = [{}, {best = 4, seeding = 'groups'}]", "stages[2].seeding", "needs-groups"),
        ("stages = [{format = 'knockout'}, {best = 2}]", "stages[2].format", "nothing-after-knockout"),
        ("stages = [{format = 'tickets'}, {best = 2}]", "stages[2].format", "tickets-stand-alone"),
        ("stages = [{}, {format = 'tickets', best = 2}]", "stages[2].format", "tickets-stand-alone"),
        ("stages = [{}, {}, {}, {}, {}]", "stages", "too_long"),
    ],
)
def test_a_fault_gets_its_key_and_its_reason(text, key, reason):
    (sentence,) = objections(parse, TITLE + text.encode())
    assert sentence.startswith(f"{key}: {REASONS[reason].partition('%')[0]}")


def test_all_faults_come_at_once_and_in_german():
    with translation.override("de"):
        assert objections(parse, b"farbe = 1\n[cards]\ndeck = 'skat'") == [
            "title: Dieser Schlüssel fehlt.",
            "cards.deck: Zur Wahl stehen: bavarian, tyrolean, none.",
            "farbe: Diesen Schlüssel gibt es nicht.",
        ]


def test_a_form_may_give_numbers_as_text_but_no_blank_title():
    assert validated({"title": "Probe", "game": {"target": "18"}}).game.target == 18
    reasons = objections(validated, {"title": " ", "game": {"target": "viel"}})
    assert reasons == [f"title: {REASONS['string_too_short']}", f"game.target: {REASONS['int_type']}"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        pytest.param(TITLE + b"target 15", "Line 2", id="syntax"),
        pytest.param(b'title = """Probe', "not valid TOML", id="unclosed"),
        pytest.param(b"a = " + b"[" * 5000, "not valid TOML", id="deep"),
        pytest.param(b"a = " + b"9" * 5000, "not valid TOML", id="long-number"),
        pytest.param('title = "Größl"'.encode("cp1252"), "UTF-8", id="encoding"),
        pytest.param(TITLE + b"#" * MOST_BYTES, "too large", id="large"),
        pytest.param(b"a." * 10_000 + b"a = 1", "too large", id="long-key"),
    ],
)
def test_an_unreadable_file_is_refused_in_one_sentence(data, words):
    with translation.override("en"):
        (sentence,) = objections(parse, data)
    assert words in sentence


def test_a_damaged_file_is_read_or_refused_with_a_known_reason():
    random = Random(1)
    files = [path.read_bytes() for path in sorted(paths.RULESETS.glob("*.toml"))]
    values = (
        b"0 -1 1.5 nan true '' [] [[]] [{}] {} {a=1} 07:32:00 99999999999999999999999 '%(x)s' \xff".split()
    )
    for _ in range(1000):
        lines = random.choice(files).splitlines()
        at = random.randrange(len(lines))
        new_value = lines[at].partition(b"=")[0] + b"=" + random.choice(values)
        lines[at] = random.choice([new_value, new_value, random.choice(lines), random.randbytes(3), b""])
        try:
            rules = parse(b"\n".join(lines))
        except Refused as refused:
            reasons = explain(refused)
        else:
            assert parse(to_toml(rules).encode()) == rules
            continue
        assert reasons
        assert not any(str(UNSUITABLE) in reason for reason in reasons)


@pytest.mark.parametrize(
    ("name", "shape", "expected"),
    [
        ("preiswatten", {"rounds": 5, "games": 1}, "lot 5x1"),
        ("preiswatten", {"format": "swiss"}, "swiss 3x3"),
        ("preiswatten", {"format": "groups"}, "groups x3"),
        ("preiswatten", {"format": "knockout", "finals": 0}, "knockout x3"),
        ("preiswatten", {"finals": 4}, "lot 3x3; knockout x1 0+4 seeded"),
        ("preiswatten", {"format": "groups", "finals": 4}, "groups x3; knockout x1 0+4 groups"),
        ("wattkoenig", {"format": "lot"}, "lot 4x1"),
        ("wattkoenig", {"games": 3, "finals": 4}, "rotation 4x3; knockout x1 0+4 lot"),
        ("wattkoenig", {"finals": 0}, "rotation 4x1"),
        ("tirol", {"finals": 8}, "groups x1; knockout x1 0+8 groups"),
        ("tirol", {"format": "swiss", "finals": 2}, "swiss 3x1; knockout x1 0+2 seeded"),
        ("josefi", {"format": "lot", "rounds": 2}, "lot 2x1"),
    ],
)
def test_a_shape_changes_the_stages_and_nothing_else(name, shape, expected):
    rules = shaped(RULES[name], **shape)
    assert outline(rules) == expected
    assert rules.model_copy(update={"stages": RULES[name].stages}) == shaped(RULES[name]) == RULES[name]


@pytest.mark.parametrize(
    ("shape", "words"),
    [
        ({"format": "poker"}, "round-robin"),
        ({"rounds": 0}, "1 to 100 rounds"),
        ({"rounds": 101}, "1 to 100 rounds"),
        ({"games": 0}, "1 to 15 games"),
        ({"games": 16}, "1 to 15 games"),
        ({"finals": 1}, "2 to 4096 teams"),
        ({"finals": -2}, "2 to 4096 teams"),
        ({"finals": 4097}, "2 to 4096 teams"),
        ({"format": "knockout", "finals": 4}, "its own final"),
        ({"format": "tickets", "finals": 4}, "its own final"),
    ],
)
def test_an_impossible_shape_is_refused(shape, words):
    with translation.override("en"):
        (sentence,) = objections(shaped, PREIS, **shape)
    assert words in sentence
