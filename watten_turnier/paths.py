"""Where the program's own files and the user's data are."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the checkout's data folders inside the package.
BUNDLED = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
RULESETS = BUNDLED / "rulesets"
TEMPLATES = BUNDLED / "templates"
FIXTURES = BUNDLED / "fixtures"
FONTS = PACKAGE / "web" / "static" / "fonts"


def data_dir() -> Path:
    default = platformdirs.user_data_dir("watten-turnier", appauthor=False)
    return Path(os.environ.get("WATTEN_DATA_DIR") or default).resolve()
