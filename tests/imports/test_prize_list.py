from decimal import Decimal

import pytest

from tests.evening import refusal
from watten_turnier.imports import prize_list
from watten_turnier.wording import explain


@pytest.mark.parametrize(
    ("line", "places", "money", "goods"),
    [
        ("1. 100 €", [1], 100, ""),
        ("1. Preis: 1.000 € + Pokal", [1], 1000, "Pokal"),
        ("2) Pokal und 50,-", [2], 50, "Pokal"),
        ("3.Platz 12,50", [3], Decimal("12.50"), ""),
        ("Platz 4 - 50 €", [4], 50, ""),
        ("Platz 6–8: freie Wahl", [6, 7, 8], 0, "freie Wahl"),
        ("6.-7. Preis je 10 €", [6, 7], 10, ""),
        ("Plätze 6 bis 7 Brotzeit", [6, 7], 0, "Brotzeit"),
        ("5\tGutschein 50 €", [5], 0, "Gutschein 50 €"),
        ("- 2 Kisten Bier und 1 Brezn", [9], 0, "2 Kisten Bier und 1 Brezn"),
        ("1.000 €", [9], 1000, ""),
        ("50.-", [9], 50, ""),
        ("2 Preiselbeergläser", [9], 0, "2 Preiselbeergläser"),
        ("Letzter Platz: Brezn", [0], 0, "Brezn"),
    ],
)
def test_a_line_gives_its_places_and_what_they_win(line, places, money, goods):
    read = prize_list.read(line, next_place=9)
    assert [(one["place"], one["money"], one["goods"]) for one in read] == [(p, money, goods) for p in places]


@pytest.mark.parametrize(
    "line",
    ["4. Korb; 30 €; Wirt", "4\tKorb\tWirt\t30,-", "4. Korb (Wert 30 €), gestiftet vom Wirt"],
)
def test_a_value_and_a_donor_follow(line):
    [prize] = prize_list.read(line, 1)
    assert (prize["goods"], prize["money"], prize["value"], prize["donor"]) == ("Korb", 0, 30, "Wirt")


def test_lines_without_a_place_count_on():
    read = prize_list.read("Pokal\n\n5-6: Bier\nTrostpreis: Brezn\nWurst", 2)
    assert [(one["kind"], one["place"]) for one in read] == [
        *(("place", place) for place in (2, 5, 6)),
        ("last", 0),
        ("place", 7),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Platz 3",
        "0. Nichts",
        "Platz 9-6: Bier",
        "1. 50 %",
        "Unsere Preise:",
        "6-20 Bier",
        "Damenpreis: Sekt",
        "Beste Damen - Sekt",
        "1. Korb; 3; 4",
        "x" * 300,
    ],
)
def test_what_is_unclear_is_refused_by_its_row(line):
    [sentence] = explain(refusal(prize_list.read, f"1. Pokal\n{line}", 1))
    assert sentence.startswith("Row 2: ")
