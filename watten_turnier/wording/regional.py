"""Each region's own words. Sentences are written once, in Bavaria's, and a glossary swaps those."""

import re

from watten_turnier.core.ruleset import Words

# Watten's terms, in whichever language a sentence has them. A capital letter is kept.
GLOSSARIES: dict[Words, dict[str, str]] = {
    "bavarian": {},
    "tyrolean": {
        "gespannt": "gestrichen",
        "ausschaffen": "bieten",
        "ausgeschafft": "geboten",
        "schafft niemand aus": "bietet niemand",
    },
}


def spoken(text: object, words: Words) -> str:
    """For the program's own text alone: what a user wrote stays as it is."""
    if not (glossary := GLOSSARIES[words]):
        return str(text)

    def swapped(found: re.Match[str]) -> str:
        word = glossary[found[0].lower()]
        return word.capitalize() if found[0][0].isupper() else word

    return re.sub(rf"\b(?:{'|'.join(glossary)})\b", swapped, str(text), flags=re.IGNORECASE)
