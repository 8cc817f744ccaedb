import pytest

from watten_turnier.cli.main import main


@pytest.mark.parametrize(
    ("words", "shown", "last"),
    [
        ("a2 b3 a:misdeal", "Das Spiel läuft noch", "2:5"),
        ("a12 b3", "gespannt: a", "12:3"),
        ("b13 a2 a:overbid", "b: Punkte 20, Plus 15, Minus 2", "2:15"),
        ("17:9", "a gewinnt", "17:9"),
        ("9:20", "9:20 wird als 9:15 gelesen", "9:15"),
        ("15:2 a:misdeal", "a gewinnt", "15:2"),
        ("--rules preiswatten-summe 15:9", "b: Punkte 9", "15:9"),
        ("--players 3 a2 ac3 c2", "b spielt allein; a und c schreiben 3", "5:0:5"),
        ("--players 3 bc15", "geht an b und c", "0:15:15"),
        ("--rules tirol a13", "gestrichen: a", "13:0"),
        ("--rules bayern b:maschine", "b:maschine", "0:2"),
    ],
)
def test_the_last_line_is_only_the_score(capsys, words, shown, last):
    assert main(["score", *words.split()]) == 0
    printed = capsys.readouterr().out
    assert shown in printed
    assert printed.splitlines()[-1] == last


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("18:9", "nur auf 17"),
        ("15:2 a:misdeal a:misdeal", "Mit diesen Strafen"),
        ("15:9 a2", "keine Strafe"),
        ("15-9", "kein Endstand"),
        ("a2 15:9", "kein Eintrag"),
        ("a11 a6", "a:overbid"),
        ("a15 b2", "bei 15:0 aus"),
        ("--rules schafkopf a2", "preiswatten-summe"),
    ],
)
def test_a_refusal_gives_the_reason_and_no_score(capsys, words, reason):
    assert main(["score", *words.split()]) == 1
    printed = capsys.readouterr()
    assert reason in printed.err
    assert printed.out == ""


def test_a_clubs_own_file_is_used(capsys, tmp_path):
    file = tmp_path / "club.toml"
    file.write_text('title = "Bis 18"\n[game]\ntarget = 18\ngespannt-from = 15', encoding="utf-8")
    assert main(["score", "--rules", str(file), "18:16"]) == 0
    assert capsys.readouterr().out.endswith("\n18:16\n")
