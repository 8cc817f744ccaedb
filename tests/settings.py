"""The real settings, on a throw-away data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["WATTEN_DATA_DIR"] = tempfile.mkdtemp(prefix="watten-test-")
atexit.register(shutil.rmtree, os.environ["WATTEN_DATA_DIR"], ignore_errors=True)
os.environ["WATTEN_DRIVES"] = ""  # no test looks at this computer's own sticks
for name in ("WATTEN_PUBLIC_URL", "WATTEN_LANGUAGE"):
    os.environ.pop(name, None)

from watten_turnier.settings import *  # noqa: E402, F403
from watten_turnier.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
TIME_ZONE = "Europe/Berlin"

database = DATABASES["default"]
# A live server's threads come and go; a connection that outlived one would keep the database open.
database["CONN_MAX_AGE"] = 0
if "sqlite" in database["ENGINE"]:
    # A file, because threads cannot share a database in memory. Tests need not survive a power cut.
    database["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    database["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
