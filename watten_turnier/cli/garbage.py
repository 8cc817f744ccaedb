"""Keeps Python's garbage collector from walking the same objects again and again."""

import gc

# Python's 700 would have the collector walk each new ranking several times while it is being built.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def collect_seldom() -> None:
    """Call it once the program is loaded: what is there by then need never be searched for garbage."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
