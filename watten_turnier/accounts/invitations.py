"""The one-time links by which helpers choose a password, at first or after forgetting it."""

from textwrap import wrap

from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.utils.crypto import get_random_string

from watten_turnier.transactions import writing

from . import logins
from .models import Invitation

# None that can be taken for another. Twelve of them are too many to guess, so tries need no throttle.
CHARACTERS = "23456789abcdefghjkmnpqrstuvwxyz"
LENGTH = 12


def invite(helper: User) -> None:
    """The old password dies, and with it every earlier link and every browser that is logged in."""
    with writing():
        logins.set_password(helper, None)
        code, token = get_random_string(LENGTH, CHARACTERS), default_token_generator.make_token(helper)
        Invitation.objects.update_or_create(user=helper, defaults={"code": code, "token": token})


def open_codes(organiser: User) -> dict[User, str]:
    """Of the helpers whose link still works, in groups for typing."""
    sent = Invitation.objects.filter(user__in=logins.helpers_of(organiser)).select_related("user")
    return {
        invitation.user: "-".join(wrap(invitation.code, 4))
        for invitation in sent
        if default_token_generator.check_token(invitation.user, invitation.token)
    }


def find(typed: str) -> Invitation | None:
    """Whether it still works is for its token to say."""
    code = "".join(character for character in typed.lower() if character in CHARACTERS)
    return Invitation.objects.filter(code=code).first()
