"""Windows gives the Microsoft Store's Python a hidden folder in place of the data folder.

What `run.bat` kept there is copied, since that folder is deleted along with that Python.
"""

import os
import shutil
from pathlib import Path

from django.conf import settings
from django.utils.translation import gettext as _

from watten_turnier import running
from watten_turnier.core.problems import Refused

HIDDEN = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/watten-turnier/watten.sqlite3"


def fetch() -> None:
    """Only while there is no data folder yet."""
    folder: Path = settings.DATA_DIR
    if folder.exists() or os.environ.get("WATTEN_DATA_DIR"):
        return
    if databases := list(folder.parent.glob(HIDDEN)):
        newest = max(databases, key=lambda database: database.stat().st_mtime).parent
        if running.is_running(newest):
            raise Refused(_("Another release of Watten-Turnier is running. Quit that one first."))
        # Whole or not at all, so that a copy that was cut short is made again.
        copy = shutil.copytree(newest, folder.with_suffix(".new"), dirs_exist_ok=True)
        copy.rename(folder)
