"""What to say when a command or a page cannot finish."""

import errno

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _

from watten_turnier.core.problems import Refused

from . import explain


def sentences(error: Exception) -> list[str]:
    if isinstance(error, Refused):
        return explain(error)
    if isinstance(error, OSError):
        return [_about_file(error)]
    return [_about_database(error)]


def _about_file(error: OSError) -> str:
    sentence = {
        errno.ENOSPC: _("The disk is full. Make room and try again."),
        errno.ENOENT: _("There is no file or folder %(path)s."),
        errno.EACCES: _("Access to %(path)s is denied. Is it write-protected, or open in another program?"),
        errno.EINVAL: _("%(path)s is not a possible name here. Leave out signs such as ? * and |."),
        errno.EROFS: _("%(path)s is on a drive that cannot be written."),
        errno.EISDIR: _("%(path)s is a folder, not a file."),
        errno.ENOTDIR: _("%(path)s cannot be used: a file stands where a folder should be."),
        errno.EEXIST: _("%(path)s cannot be used: a file stands where a folder should be."),
    }.get(error.errno or 0)
    path = error.filename2 or error.filename
    if sentence and (path or error.errno == errno.ENOSPC):
        return sentence % {"path": path}
    return _("The system reports an error: %(reason)s") % {"reason": error}


def _about_database(error: Exception) -> str:
    damaged = _(
        "The database %(path)s is damaged. Move it elsewhere, then restore the newest backup from %(folder)s."
    )
    unwritable = _("The database %(path)s cannot be written. Is it or its folder write-protected?")
    # Extended codes, such as SQLITE_IOERR_WRITE, begin with their main code.
    code = getattr(error.__cause__, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
    sentence = {
        "FULL": _("The disk is full. Make room and try again."),
        "IOERR": _("The database %(path)s could not be read or written. Is the disk full?"),
        "BUSY": _("Another program has locked the database %(path)s. Close it and try again."),
        "READONLY": unwritable,
        "CANTOPEN": unwritable,
        "CORRUPT": damaged,
        "NOTADB": damaged,
    }.get(code, _("The database cannot be used: %(reason)s"))
    reason = str(error).partition("\n")[0]
    return sentence % {
        "path": connection.settings_dict["NAME"],
        "folder": settings.DATA_DIR,
        "reason": reason,
    }
