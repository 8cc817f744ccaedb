"""How the backups are doing. The worker notes it in memory, so a page can tell without touching any disk."""

import errno
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from uuid import UUID

from django.utils.translation import gettext as _

from . import worker
from .shelf import local_root

SECONDS_UNTIL_HANGING = 10
log = logging.getLogger(__name__)


@dataclass
class Place:
    failure: Exception | None = None

    @contextmanager
    def noting_failure(self) -> Iterator[None]:
        """Whatever goes wrong with a snapshot, play goes on."""
        try:
            yield
        except Exception as error:
            if not self.failure:
                log.exception("A snapshot could not be written")
            self.failure = error
        else:
            self.failure = None


@dataclass
class Status:
    here: Place = field(default_factory=Place)
    saved: dict[UUID, str] = field(default_factory=dict)  # each tournament's revision on its shelf
    next_erasure_try: float = 0
    stick: Place = field(default_factory=Place)
    stick_folder: Path | None = None
    stick_is_missing: bool = False
    stick_is_checked: bool = False  # since it was last plugged in


def current() -> Status:
    return _of(local_root())


@cache
def _of(root: Path) -> Status:
    return Status()


def warnings() -> list[str]:
    now, found = current(), []
    if now.here.failure:
        sentence = _("The automatic backup to %(path)s has failed. %(cause)s You can play on.")
        found.append(sentence % {"path": local_root(), "cause": cause(now.here.failure)})
    if not now.stick_folder:
        return found
    where = {"path": now.stick_folder}
    if worker.busy_seconds() > SECONDS_UNTIL_HANGING:
        found.append(_("The stick %(path)s does not answer. Plug it in anew. You can play on.") % where)
    elif now.stick_is_missing:
        found.append(_("The backup folder %(path)s is missing. Plug the stick in. You can play on.") % where)
    elif now.stick.failure:
        sentence = _("The copy in %(path)s is behind. %(cause)s You can play on.")
        found.append(sentence % (where | {"cause": cause(now.stick.failure)}))
    return found


def cause(failure: Exception) -> str:
    code = getattr(failure, "errno", None)
    if code in (errno.ENOSPC, errno.EDQUOT):
        return _("There is no room left.")
    if code in (errno.EACCES, errno.EPERM, errno.EROFS):
        return _("The folder is write-protected, or another program such as a virus scanner holds it.")
    return _("The cause is in the file watten.log.")
