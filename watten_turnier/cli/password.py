"""`password`: whoever sits at this computer's command line may set an organiser's password."""

import argparse
from getpass import getpass

from django.conf import settings
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.models import User
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier import running
from watten_turnier.accounts import logins
from watten_turnier.core.problems import Refused

HELP = gettext_lazy("Reset a forgotten password, or add an organiser.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "username", nargs="?", metavar="USERNAME", help=_("whose password; the first organiser's if left out")
    )
    parser.add_argument(
        "--ask", action="store_true", help=_("type the password here instead of using a link")
    )
    parser.add_argument("--add", action="store_true", help=_("add USERNAME as a further organiser (hosted)"))


def run(args: argparse.Namespace) -> None:
    # Asked first, so that a refused password leaves no new account behind.
    password = _ask(args.username) if args.ask else None
    organiser = _add(args.username) if args.add else _find(args.username)
    if password:
        logins.set_password(organiser, password)
        print(_("The new password of %(name)s is saved.") % {"name": organiser.username})
    else:
        sentence = _("%(name)s can choose a password with this link, once, while the application is running:")
        print(sentence % {"name": organiser.username})
        print(running.last_url() + logins.password_path(organiser))


def _find(username: str | None) -> User:
    first = logins.first_organiser()
    if organiser := User.objects.filter(username=(username or first.username).lower()).first():
        return organiser
    names = ", ".join(User.objects.order_by("username").values_list("username", flat=True))
    raise Refused(
        _("There is no organiser %(name)s. These exist: %(names)s") % {"name": username, "names": names}
    )


def _add(username: str | None) -> User:
    if not settings.HOSTED:
        raise Refused(_("A laptop has one organiser. Further ones need hosting (WATTEN_PUBLIC_URL)."))
    if not username:
        raise Refused(_("Give the new organiser's user name."))
    return logins.add_organiser(username)


def _ask(username: str | None) -> str:
    try:
        typed = {"new_password1": getpass(_("New password: ")), "new_password2": getpass(_("Once more: "))}
    except EOFError:
        typed = {}
    if not typed or not all(typed.values()):
        raise Refused(_("No password was typed."))
    form = SetPasswordForm(User(username=username or ""), typed)
    if not form.is_valid():
        raise Refused(*dict.fromkeys(str(error) for errors in form.errors.values() for error in errors))
    return typed["new_password1"]
