"""What can be wrong with a login."""

from django.utils.translation import gettext_lazy as _

SENTENCES = {
    "login-taken": _("The name %(name)s is taken."),
    "login-malformed": _("A login name is one word of letters and digits."),
    "too-many-tries": _("Too many wrong tries. Please wait %(seconds)s seconds."),
}
