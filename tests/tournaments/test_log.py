from typing import get_args

from tests.backups.backup_aids import full_evening
from watten_turnier.tournaments.actions.happenings import Happening
from watten_turnier.tournaments.models import LogEntry
from watten_turnier.wording.log import SENTENCES, sentence


def test_every_code_has_a_sentence_and_every_sentence_a_code():
    assert set(SENTENCES) == set(get_args(Happening))


def test_an_evening_reads_as_sentences(db):
    first, second = (team.number for team in full_evening().match(2, table=1).teams)
    entries = list(LogEntry.objects.all())
    assert all(sentence(entry) != entry.what for entry in entries)
    assert {
        "Geändert: das Startgeld und das Trennen der Vereine.",
        "Runde 2 wurde mit der Loszahl 1 ausgelost.",
        "Punktabzug für Nr. 1: 2. (Geheimzeichen)",
        f"Runde 2, Tisch 1, Nr. {first} gegen Nr. {second}: 15:9, 7:15, 15:0 gemeldet.",
    } <= set(map(sentence, entries))


def test_an_entry_that_makes_no_sense_shows_its_code():
    assert sentence(LogEntry(what="result-decide", params={"games": 7})) == "result-decide"
