"""One part of the benchmark at one size, on a fresh data folder and server."""

import os
from importlib import import_module

import django


def run(folder, part, size, seed):
    os.environ |= {"WATTEN_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "watten_turnier.settings"}
    django.setup()
    from .rig import rigged

    with rigged(size, seed) as rig:
        return list(import_module(f"{__package__}.{part}").measure(rig))
