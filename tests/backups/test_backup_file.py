import gzip
import threading
from copy import deepcopy
from random import Random

import pytest
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from tests.evening import Evening, do
from watten_turnier.accounts import logins
from watten_turnier.backups import export, file, upgrades
from watten_turnier.backups.capture import capture
from watten_turnier.backups.contents import Section, sections
from watten_turnier.core.formats import FORMATS
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.actions import rules, tournaments
from watten_turnier.tournaments.models import ClubRuleset, KeptStandings, LogEntry, Tournament
from watten_turnier.tournaments.queries import replay
from watten_turnier.tournaments.rows import TeamRow
from watten_turnier.wording.log import sentence

from .backup_aids import document, full_evening, packed, restore_bytes, table_of

pytestmark = pytest.mark.django_db


def without_ids(content):
    """Each id becomes its row's position."""
    at = {name: {None: None} | {row["id"]: n for n, row in enumerate(rows)} for name, rows in content.items()}
    target = {
        (one.name, key): model.__name__.lower() for one in sections() for key, model in one.links.items()
    }
    return {
        name: [
            {k: at[target[name, k]][v] if (name, k) in target else v for k, v in row.items() if k != "id"}
            for row in rows
        ]
        for name, rows in content.items()
    }


def test_every_model_is_in_the_backup_or_left_out_on_purpose():
    apart = {ClubRuleset, KeptStandings}
    assert {section.model for section in sections()} == set(
        apps.get_app_config("tournaments").get_models()
    ) - apart


def test_each_upgrade_step_mirrors_a_migration():
    names = {name for app, name in MigrationLoader(None).disk_migrations if app == "tournaments"}
    assert set(upgrades.STEPS) <= names
    assert upgrades.newest_schema() == upgrades.schema_of(max(names))


def test_an_upgrade_step_runs_on_files_from_before_its_migration_alone(monkeypatch):
    def rename(content):
        for tournament in content.get("tournament", []):
            tournament["place"] = tournament.pop("inn")

    evening, older, newest = Evening(2), document(), upgrades.newest_schema()
    newer = document() | {"schema_number": newest + 1}
    older["tournaments"][0]["tournament"][0]["inn"] = "Alter Wirt"
    monkeypatch.setattr(upgrades, "newest_schema", lambda: newest + 1)
    monkeypatch.setitem(upgrades.STEPS, f"{newest + 1:04}_inn_to_place", rename)
    restore_bytes(packed(newer))
    restore_bytes(packed(older))
    assert evening.state.tournament.place == "Alter Wirt"


def test_every_value_of_every_table_comes_back_under_new_ids_and_tokens():
    evening = full_evening()
    old, (before,) = evening.state.tournament, document()["tournaments"]
    assert all(before.values()), "the test's evening needs a row in every table"
    restore_bytes(export.everything())
    new, (after,) = evening.state.tournament, document()["tournaments"]
    assert after["logentry"].pop()["what"] == "restored"
    assert without_ids(after) == without_ids(before)
    assert not {new.pk, new.revision, new.layout} & {old.pk, old.revision, old.layout}


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_restores_in_mid_play_and_ends_the_same(name):
    evening = Evening(9 if name == "groups" else 5, format=name).play(until=1)
    data, table = export.everything(), table_of(evening)
    end = table_of(evening.play(seed=2))
    finished = export.everything()
    evening.tournament = restore_bytes(data)[0].after.tournament
    assert table_of(evening) == table
    assert table_of(evening.play(seed=2)) == end
    restore_bytes(finished)
    assert evening.state.is_final
    first = evening.state.rounds[0]
    assert not replay.can_replay(first) or replay.compare(evening.state, first, first.seed)[0].is_same


def test_a_backup_holds_no_password_and_no_secret_key(organiser):
    Evening(2)
    text = gzip.decompress(export.everything()).decode()
    assert organiser.password not in text
    assert str(settings.SECRET_KEY) not in text


def test_other_tournaments_stay_and_the_command_keeps_each_owner(organiser):
    other = logins.add_organiser("nachbar")
    Evening(2, slug="bleibt", owner=other)
    gone = Evening(2, slug="weg", owner=other)
    data = export.everything()
    gone.do(tournaments.delete, "Probeabend")
    later = Evening(2, slug="neu").state.revision
    restore_bytes(data)
    owners = dict(Tournament.objects.values_list("slug", "owner"))
    assert owners == {"bleibt": other.pk, "weg": organiser.pk, "neu": organiser.pk}
    assert Tournament.objects.get(slug="neu").revision == later


@pytest.mark.parametrize("stolen", ["uid", "card", "sheet"])
def test_an_organiser_cannot_take_over_anothers_tournament_or_codes(organiser, stolen):
    theirs = Evening(2, slug="fremd", owner=logins.add_organiser("nachbar")).draw()
    Evening(2, slug="eigen")
    doctored, revision = document(), theirs.state.revision
    (own,) = doctored["tournaments"] = doctored["tournaments"][:1]
    if stolen == "uid":
        own["tournament"][0]["uid"] = str(theirs.tournament.uid)
    else:
        own["team"][0]["code"] = theirs.state.teams[1].code if stolen == "card" else theirs.matches()[0].code
    with pytest.raises(Refused):
        restore_bytes(packed(doctored), organiser)
    assert theirs.state.revision == revision


def test_missing_rulesets_are_added_and_present_ones_stay(organiser):
    shipped = rulesets.shipped()
    rules.keep_for_club(organiser, shipped["tirol"])
    rules.keep_for_club(organiser, shipped["bayern"])
    data = export.everything(organiser.pk)
    ClubRuleset.objects.all().delete()
    rules.keep_for_club(organiser, shipped["josefi"].model_copy(update={"title": shipped["tirol"].title}))
    edited = ClubRuleset.objects.get().rules
    restore_bytes(data, organiser)
    kept = dict(ClubRuleset.objects.values_list("title", "rules"))
    assert kept == {
        shipped["tirol"].title: edited,
        shipped["bayern"].title: shipped["bayern"].model_dump(mode="json"),
    }


def test_a_column_that_an_older_release_lacked_gets_its_default():
    evening, older = Evening(2), document()
    del older["tournaments"][0]["tournament"][0]["team_size"], older["tournaments"][0]["logo"]
    restore_bytes(packed(older))
    assert evening.state.tournament.team_size == 2


@pytest.mark.django_db(transaction=True)
def test_a_capture_shows_one_moment_while_others_write(monkeypatch):
    evening, fetch = Evening(2), Section.read_of

    def add_a_team():
        evening.add(TeamRow(("Spät", "Dran")))
        connection.close()

    def interrupted(section, *arguments):
        if section.name == "player":
            writer = threading.Thread(target=add_a_team)
            writer.start()
            writer.join()
        return fetch(section, *arguments)

    monkeypatch.setattr(Section, "read_of", interrupted)
    content = capture(evening.tournament.pk).content
    assert (len(content["team"]), len(content["player"]), len(evening.state.teams)) == (2, 4, 3)


BAD_FILES = {
    "empty": (lambda data: b"", "keine Sicherung"),
    "a list": (lambda data: b"Nr.;Spieler 1", "keine Sicherung"),
    "other JSON": (lambda data: packed({"version": 1}), "keine Sicherung"),
    "deep": (lambda data: gzip.compress(b"[" * 100_000), "keine Sicherung"),
    "cut short": (lambda data: data[:-1], "beschädigt"),
    "a wrong checksum": (lambda data: data[:-8] + bytes([data[-8] ^ 1]) + data[-7:], "beschädigt"),
    "newer": (lambda data: packed(document() | {"version": file.VERSION + 1}), "neueren Version"),
    "of newer models": (lambda data: packed(document() | {"schema_number": 9999}), "neueren Version"),
    "oversized": (lambda data: data + bytes(file.MOST_BYTES), "zu groß"),
    "a bomb": (lambda data: gzip.compress(bytes(file.MEGABYTE)) * 4096, "zu groß"),
    "empty lists": (lambda data: gzip.compress(b"[]," * file.MEGABYTE) * 2, "zu groß"),
}


@pytest.mark.parametrize(("spoil", "words"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused_and_changes_nothing(spoil, words):
    evening = Evening(2)
    revision = evening.state.revision
    with pytest.raises(Refused, match=words):
        restore_bytes(spoil(export.everything()))
    assert evening.state.revision == revision


SENSELESS = [
    ("resultevent", "games", "99:99"),
    ("resultevent", "number", 7),
    ("seat", "entrant_id", 10**6),
    ("seat", "side", 2),
    ("stage", "position", 1),
    ("round", "position", 5),
    ("round", "notices", [{"code": "unheard-of"}]),
    ("team", "status", "asleep"),
    ("tournament", "slug", "../up"),
    ("tournament", "owner_id", 1),
    ("tournament", "rules", {}),
]


def test_values_that_make_no_sense_are_refused():
    evening = Evening(4).play(until=1)
    revision, sound = evening.state.revision, document()
    for table, column, value in SENSELESS:
        doctored = deepcopy(sound)
        doctored["tournaments"][0][table][0][column] = value
        with pytest.raises(Refused, match="beschädigt"):
            restore_bytes(packed(doctored))
    assert evening.state.revision == revision


FUZZ_ROUNDS = 50
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    2,
    10**30,
    1.5,
    "",
    "x" * 300,
    "\0",
    "\ud800",
    "0001-01-01T00:00Z",
    [],
    [[]],
    {},
]


def mutate(rng, node):
    """Replaces, drops or doubles something, usually deep down."""
    key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if isinstance(node[key], dict | list) and node[key] and rng.random() < 0.9:
        mutate(rng, node[key])
    elif (roll := rng.random()) < 0.15:
        del node[key]
    elif roll < 0.3 and isinstance(node, list):
        node.append(node[key])
    else:
        node[key] = rng.choice(ODD_VALUES)


def test_a_fuzzed_backup_is_refused_or_gives_a_tournament_that_works():
    evening, rng = full_evening(), Random(1)
    data, sound, refused = export.everything(), document(), 0
    for _ in range(FUZZ_ROUNDS):
        at, doctored = rng.randrange(10, len(data)), deepcopy(sound)
        with pytest.raises(Refused):
            restore_bytes(data[:at] + rng.choice([b"", b"\xff\x00\xff" + data[at:]]))
        mutate(rng, doctored if rng.random() < 0.1 else doctored["tournaments"][0])
        revision = evening.state.revision
        try:
            restored = restore_bytes(packed(doctored))
        except Refused:
            refused += 1
            assert evening.state.revision == revision
            continue
        for _before, after in restored:
            do(after.tournament, tournaments.update, announcement="Weiter")
            for entry in LogEntry.objects.filter(tournament=after.tournament):
                assert isinstance(sentence(entry), str)
    assert FUZZ_ROUNDS / 3 < refused < FUZZ_ROUNDS
