"""What can be wrong with a login."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

SENTENCES = {
    "login-taken": _("The name %(name)s is taken."),
    "login-malformed": _("A login name is one word of letters and digits."),
    "too-many-tries": ngettext_lazy(
        "Too many wrong tries. Please wait %(seconds)s second.",
        "Too many wrong tries. Please wait %(seconds)s seconds.",
        "seconds",
    ),
}
