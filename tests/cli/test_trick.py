import pytest

from watten_turnier.cli.main import main


@pytest.mark.parametrize(
    ("words", "why", "last"),
    [
        ("--schlag 10 --trumpf gras gras-10 Herz-König", "Der Max", "herz-koenig"),
        ("--schlag Sau --trumpf Laub herz-ass eichel-ass", "zuerst gespielte", "herz-ass"),
        ("--rules tirol --schlag 10 --trumpf gras herz-koenig gras-10 weli", "Der Rechte", "gras-10"),
        ("--rules josefi --schlag 6 --trumpf herz herz-ass schellen-6", "Weli macht den Stich", "weli"),
    ],
)
def test_the_last_line_is_only_the_winning_card(capsys, words, why, last):
    assert main(["trick", *words.split()]) == 0
    printed = capsys.readouterr().out
    assert why in printed
    assert printed.splitlines()[-1] == last


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--schlag 10 --trumpf gras weli", "weli spielt in diesem Regelwerk nicht mit"),
        ("--schlag 10 --trumpf gras gras-7 gras-7", "nur einmal"),
        ("--schlag 10 --trumpf pik gras-7", "keine Farbe"),
        ("--schlag 10 --trumpf gras joker", "keine Karte"),
        ("--rules bauernschnapsen --schlag 10 --trumpf gras gras-10", "nicht mit Wattkarten"),
    ],
)
def test_a_refusal_gives_the_reason_and_no_card(capsys, words, reason):
    assert main(["trick", *words.split()]) == 1
    printed = capsys.readouterr()
    assert reason in printed.err
    assert printed.out == ""
