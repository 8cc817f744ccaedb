from random import Random

import pytest

from tests.core.playing import RULES
from watten_turnier.core import three
from watten_turnier.core.problems import Refused


def end(words, name="preiswatten"):
    return three.play(RULES[name], [three.Entry.parse(word) for word in words.split()])[-1]


@pytest.mark.parametrize(
    ("words", "name", "score"),
    [
        ("a2 ac3 c2", "preiswatten", (5, 0, 5)),
        ("CB2", "preiswatten", (0, 2, 2)),
        ("a:misdeal c:misdeal", "preiswatten", (0, 4, 2)),
        ("bc3 ac3 b:misdeal", "wattkoenig", (3, 1, 6)),
        ("b:maschine", "bayern", (0, 2, 2)),
    ],
)
def test_everyone_keeps_their_own_score(words, name, score):
    assert end(words, name).score == score


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("b2", "not-a-side"),
        ("ab2", "not-a-side"),
        ("aa2", "not-a-side"),
        ("a2 a2", "not-a-side"),
        ("d2", "unreadable-for-three"),
        ("abc2", "unreadable-for-three"),
        ("a:spicken", "unreadable-for-three"),
        ("a12 b4", "hand-while-gespannt"),  # through a, the other side is gespannt
        ("a15 b2", "game-is-over"),
    ],
)
def test_what_cannot_be_written_is_refused(words, code):
    with pytest.raises(Refused) as caught:
        end(words)
    assert caught.value.codes == [code]


def test_two_may_win_at_once():
    assert three.winners(RULES["preiswatten"], end("bc15")) == (1, 2)


@pytest.mark.parametrize("name", RULES)
def test_every_entry_on_offer_is_taken_and_reads_back_until_somebody_has_won(name):
    rng, rules, entries, at = Random(1), RULES[name], [], three.Position()
    while offered := three.legal_entries(rules, at):
        assert [three.Entry.parse(str(entry)) for entry in offered] == offered
        entries.append(rng.choice(offered))
        at = three.play(rules, entries)[-1]
    assert three.winners(rules, at)
