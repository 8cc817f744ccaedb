"""One part of the benchmark at one size, on a fresh data folder and server."""

import os
import traceback
from importlib import import_module

import django


def run(folder, part, size, seed):
    """The figures, and whether they are all. A part that fails does not cost the others."""
    os.environ |= {"WATTEN_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "watten_turnier.settings"}
    django.setup()
    from .rig import rigged

    figures = []
    try:
        with rigged(size, seed) as rig:
            figures.extend(import_module(f"{__package__}.{part}").measure(rig))
    except Exception:
        traceback.print_exc()
        return figures, False
    return figures, True
