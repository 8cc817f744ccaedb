import pytest

from tests.documents.reading import pdf_pages
from tests.evening import Evening
from watten_turnier.core.ruleset import Cards, GameRules, Penalties, Points
from watten_turnier.tournaments import rulesets
from watten_turnier.wording.rule_sheet import sections, summary

SHIPPED = rulesets.shipped()
PROSE = "Wer zu spät an den Tisch kommt, zahlt eine Runde in die Vereinskasse. "
OTHER_CHOICE = {"while_gespannt": "no-opening", "fixed_values": (1, 2), "deck": "bavarian", "duty": "none"}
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
    rules = SHIPPED["wattkoenig"]
    section = getattr(rules, key)
    value = getattr(section, name)
    other = OTHER_CHOICE.get(name) or (not value if isinstance(value, bool) else value + 10)
    assert text(rules.model_copy(update={key: section.model_copy(update={name: other})})) != text(rules)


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
