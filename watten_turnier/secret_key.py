"""The key that signs sessions and links: made once, readable by its owner alone."""

import secrets
import tempfile
from functools import cache
from pathlib import Path


@cache
def secret_key(data_dir: Path) -> str:
    file = data_dir / "secret-key"
    if not (file.exists() and file.stat().st_size):
        _create(file)
    return file.read_text(encoding="ascii").strip()


def _create(file: Path) -> None:
    # A temporary file is private from the start, and the rename never shows half a key.
    with tempfile.NamedTemporaryFile("w", encoding="ascii", dir=file.parent, delete=False) as draft:
        draft.write(secrets.token_urlsafe(50))
    Path(draft.name).replace(file)
