"""Finds every translatable text in the source, without the gettext programs."""

import io
import re

from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

from watten_turnier import paths

GERMAN = paths.PACKAGE / "locale" / "de" / "LC_MESSAGES" / "django.po"
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}


def as_python(path):
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        return source
    # A template becomes gettext calls among filler, whose indentation would trip the tokenizer.
    return re.sub(r"(?m)^[ \t]+", "", templatize(source, origin=str(path)))


def texts_in(path):
    """(context, singular, plural) of each text."""
    for _, text, _, context in extract("python", io.BytesIO(as_python(path).encode()), KEYWORDS):
        yield (context, text, "") if isinstance(text, str) else (context, *text)


def source_files():
    templates = (path for path in paths.TEMPLATES.rglob("*") if path.is_file())
    return sorted([*paths.PACKAGE.rglob("*.py"), *templates])
