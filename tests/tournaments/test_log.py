import ast
from pathlib import Path

from tests.backups.backup_aids import full_evening
from watten_turnier.backups import restore
from watten_turnier.backups.erasure import ERASERS
from watten_turnier.core.results import Verb
from watten_turnier.tournaments import actions
from watten_turnier.tournaments.models import LogEntry
from watten_turnier.wording.log import SENTENCES, sentence


def constants(node):
    if isinstance(node, ast.IfExp):
        return constants(node.body) | constants(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def codes_in_actions():
    """What is passed to `changed`, or goes by the name of `what`."""
    for path in [*Path(actions.__file__).parent.glob("*.py"), Path(restore.__file__)]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case (
                    ast.Call(func=ast.Name("changed"), args=[_, _, what])
                    | ast.keyword("what", what)
                    | ast.Assign([ast.Name("what")], what)
                ):
                    yield from constants(what)


def test_every_code_has_a_sentence_and_every_sentence_a_code():
    put_together = {f"result-{verb}" for verb in Verb} | {f"{what}-erased" for what in ERASERS}
    assert set(SENTENCES) == set(codes_in_actions()) | put_together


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
