"""The German catalog is complete, current and compiled."""

import re

import polib
import pytest

from tests import catalog

PLACEHOLDER = re.compile(r"%\(\w+\)s")


@pytest.fixture(scope="module")
def entries():
    return polib.pofile(str(catalog.GERMAN))


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def test_the_catalog_holds_exactly_the_texts_of_the_source(entries):
    used = {text for path in catalog.source_files() for text in catalog.texts_in(path)}
    assert {key(entry) for entry in entries.translated_entries()} == used


def test_no_translation_invents_a_placeholder(entries):
    for entry in entries:
        known = set(PLACEHOLDER.findall(entry.msgid + entry.msgid_plural))
        assert all(set(PLACEHOLDER.findall(text)) <= known for text in translations(entry)), entry.msgid


def test_the_compiled_catalog_is_the_written_one(entries):
    compiled = polib.mofile(str(catalog.GERMAN.with_suffix(".mo")))
    assert {key(e): translations(e) for e in compiled} == {key(e): translations(e) for e in entries}
