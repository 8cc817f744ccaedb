"""Organisers and their helpers."""

from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.db.models import QuerySet

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.transactions import writing

from .models import Helper, Organiser

FIRST_USERNAME = "turnierleitung"


def organisers() -> QuerySet[User]:
    return User.objects.filter(organiser_identity__isnull=False).order_by("pk")


def first_organiser() -> User:
    """Owns what commands create. It has no password until somebody opens its one-time link."""
    if organiser := organisers().first():
        return organiser
    with writing():
        return organisers().first() or add_organiser(FIRST_USERNAME)


def add_organiser(username: str) -> User:
    with writing():
        user = _add_user(username)
        Organiser.objects.create(user=user)
    return user


def add_helper(organiser: User, username: str) -> User:
    with writing():
        user = _add_user(username)
        Helper.objects.create(user=user, organiser=organiser)
    return user


def helpers_of(organiser: User) -> QuerySet[User]:
    helpers = Helper.objects.filter(organiser=organiser)
    return User.objects.filter(pk__in=helpers.values("user")).order_by("username")


def remove_helper(organiser: User, pk: int) -> None:
    with writing():
        helpers_of(organiser).filter(pk=pk).delete()


def organiser_id(user: User) -> int:
    """Whose tournaments this login works on: its own, unless it is a helper's."""
    return Helper.objects.filter(user=user).values_list("organiser_id", flat=True).first() or user.pk


def set_password(user: User, password: str | None) -> None:
    user.set_password(password)  # slow on purpose, so results must not wait for it
    with writing():
        user.save(update_fields=["password"])


def password_path(user: User) -> str:
    """The token dies as soon as the password changes, so the link works once."""
    return f"/password/{user.pk}/{default_token_generator.make_token(user)}/"


def _add_user(username: str) -> User:
    user = User(username=username.strip().lower())
    user.set_unusable_password()
    try:
        user.full_clean()
    except ValidationError as error:
        if User.objects.filter(username=user.username).exists():
            raise Refused(Problem("login-taken", name=user.username)) from error
        raise Refused(Problem("login-malformed")) from error
    user.save()
    return user
