import json
import re
from pathlib import Path

import pytest

from tests.documents.reading import pdf_pages
from tests.evening import Evening
from watten_turnier.core.ruleset import PARAGRAPHS, Cards, GameRules, Penalties, Points, Ruleset
from watten_turnier.tournaments import rulesets
from watten_turnier.wording import conduct
from watten_turnier.wording.rule_sheet import WHILE_GESPANNT, sections, summary

SHIPPED = rulesets.shipped()
REWORDED = {  # since the first release, with the same meaning
    "Blatt": "Einzelspiel",
    "Eine Begegnung hat": "Gegen jeden Gegner gibt es",
    "Die Teams dürfen": "Beide Seiten dürfen",
    "Gibt ein Team auf, schreibt das andere": "Gibt eine auf, schreibt die andere",
    "ein Team gespannt": "eine Seite gespannt",
    "Jedes Team schreibt": "Jede Seite schreibt",
    "Das Team mit der höheren": "Die höhere",
    "Teams rücken von Tisch zu Tisch weiter": "Weiterrücken von Tisch zu Tisch",
}
FIRST_RELEASE = json.loads(
    re.sub(
        "|".join(REWORDED),
        lambda found: REWORDED[found[0]],
        (Path(__file__).parents[1] / "releases/rule_sheets_1.0.0.json").read_text("utf-8"),
    )
)
PROSE = "Wer zu spät an den Tisch kommt, zahlt eine Runde in die Vereinskasse. "
OTHER_CHOICE = {"while_gespannt": "no-opening", "fixed_values": (1, 2), "deck": "bavarian", "duty": "none"}
OTHER_CHOICE |= {"bye": "half", "own_name": "Spicken"}
SETTINGS = [
    (key, name)
    for key, section in {"game": GameRules, "penalties": Penalties, "points": Points, "cards": Cards}.items()
    for name in section.model_fields
]


def text(rules):
    return " ".join(line for section in sections(rules) for line in section.lines)


def printed_pages(rules):
    return pdf_pages(Evening(0, rules).state, "rules")


def test_every_shipped_ruleset_has_a_summary_of_its_own():
    assert len({summary(rules) for rules in SHIPPED.values()}) == len(SHIPPED)
    assert "der Verlierer bekommt nichts" in summary(SHIPPED["preiswatten"])
    assert "der Verlierer behält seinen Spielstand" in summary(SHIPPED["preiswatten-summe"])


@pytest.mark.parametrize(("key", "name"), SETTINGS)
def test_every_setting_shows_on_the_sheet(key, name):
    rules = SHIPPED["wattkoenig"].model_copy(update={"penalties": Penalties(own=1, own_name="Reden")})
    section = getattr(rules, key)
    value = getattr(section, name)
    other = OTHER_CHOICE.get(name) or (not value if isinstance(value, bool) else value + 10)
    assert text(rules.model_copy(update={key: section.model_copy(update={name: other})})) != text(rules)


@pytest.mark.parametrize("name", FIRST_RELEASE)
def test_a_stored_ruleset_of_the_first_release_reads_as_it_did(name):
    rules = Ruleset.model_validate(FIRST_RELEASE[name]["rules"])
    assert {section.title: section.lines for section in sections(rules)} == FIRST_RELEASE[name]["sheet"]
    assert (rules.points.bye, rules.model_dump()["version"]) == ("won", 2)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_sheet_reads_right_for_single_players_too(name):
    assert "Team" not in text(SHIPPED[name].model_copy(update={"conduct": tuple(PARAGRAPHS)}))


@pytest.mark.parametrize("paragraph", PARAGRAPHS)
def test_each_paragraph_of_conduct_has_a_tick_of_its_own(paragraph):
    silent, ticked = (text(Ruleset(title="Probe", conduct=ticks)) for ticks in ((), (paragraph,)))
    assert str(conduct.PARAGRAPHS[paragraph]) in ticked
    assert str(conduct.PARAGRAPHS[paragraph]) not in silent


def test_the_conduct_of_the_preiswatten_is_on_no_other_sheet():
    for phrase in ("Startnummer gibt", "Schlecken", "Deckkarte"):
        assert [name for name in SHIPPED if phrase in text(SHIPPED[name])] == list(SHIPPED)[:2]


@pytest.mark.parametrize("while_gespannt", WHILE_GESPANNT)
def test_a_tyrolean_sheet_has_no_bavarian_word_but_the_organisers_own(while_gespannt):
    rules = Ruleset(
        title="Probe",
        words="tyrolean",
        conduct=PARAGRAPHS,
        house_rules="Wir sind gespannt.",
        game=GameRules(while_gespannt=while_gespannt, open_at_four_behind=4),
        penalties=Penalties(overbid=2, gespannt_bid=2),
        points=Points(zruckschneider=5),
        cards=Cards(last_trick_limit=True),
    )
    assert re.findall(r"(?i)\w* \w*(?:gespannt|schaff)", text(rules)) == ["sind gespannt"]
    assert "Gestrichen geboten: " in text(rules)
    assert "Gestrichen" in [section.title for section in sections(rules)]


def test_the_title_changes_no_line():
    assert text(SHIPPED["tirol"].model_copy(update={"title": "Preiswatten"})) == text(SHIPPED["tirol"])


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        (
            "preiswatten",
            ["3 Runden", "3 Spiele bis 15", "Ab 12", "Vergeben: Der Gegner schreibt 2", "15:9 gewonnen"],
        ),
        ("bayern", ["Maschine", "11:6 gewonnen", "Trumpf oder Kritisch"]),
        ("tirol", ["jede Gruppe bis Platz 2", "Schneider", "Schöneres", "Punkte und Differenz"]),
        ("wattkoenig", ["die besten 8", "Vergeben: 2 weniger", "mit 4 beginnen"]),
        ("bauernschnapsen", ["1, 2, 3, 4, 6, 9, 12, 18, 24"]),
    ],
)
def test_the_sheet_gives_the_rulesets_figures(name, phrases):
    assert [phrase for phrase in phrases if phrase not in text(SHIPPED[name])] == []


def test_a_game_without_watten_cards_gets_no_sections_about_them():
    keys = {section.key for section in sections(SHIPPED["bauernschnapsen"])}
    assert not keys & {"gespannt", "penalties", "cards", "conduct", "house-rules"}


@pytest.mark.parametrize("name", SHIPPED)
def test_the_printed_sheet_is_one_a4_page(db, name):
    (page,) = printed_pages(SHIPPED[name])
    assert (round(page.mediabox.width), round(page.mediabox.height)) == (595, 842)


@pytest.mark.parametrize("unit", [PROSE, PROSE.upper(), f"{PROSE * 3}\n", "x\n", "W"])
def test_the_longest_house_rules_still_fit_on_the_page(db, unit):
    house_rules = (unit * 2000)[:1994] + " Ende."
    (page,) = printed_pages(SHIPPED["wattkoenig"].model_copy(update={"house_rules": house_rules}))
    assert "Ende." in page.extract_text()
