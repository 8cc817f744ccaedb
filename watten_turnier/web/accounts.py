"""Logging in and out, and setting a password by a one-time link."""

from django import forms
from django.conf import settings
from django.contrib import auth
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from watten_turnier.accounts import logins, throttle
from watten_turnier.core.problems import Refused

from . import errors
from .forms import Form, posted, refusals_on


class LoginForm(Form):
    username = forms.CharField(label=gettext_lazy("Login name"), max_length=150)
    password = forms.CharField(label=gettext_lazy("Password"), strip=False, widget=forms.PasswordInput)

    def __init__(self, data: object = None) -> None:
        super().__init__(data, initial={"username": "" if settings.HOSTED else logins.FIRST_USERNAME})
        self.fields["username"].widget.attrs.update(autocomplete="username", autocapitalize="none")
        self.fields["password"].widget.attrs.update(autocomplete="current-password", autofocus=True)


def login(request: HttpRequest) -> HttpResponse:
    form = LoginForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            auth.login(request, _authenticated(request, **form.cleaned_data))
            return _onwards(request)
    return render(request, "accounts/login.html", {"form": form})


@require_POST
def logout(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("login")


def set_password(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    user = User.objects.filter(pk=user_id).first()
    if user is None or not default_token_generator.check_token(user, token):
        advice = _("Log in with your password. If you have forgotten it, the login page says what to do.")
        return errors.page(404, _("This link has been used"), advice)
    form = SetPasswordForm(user, posted(request), label_suffix="")
    form.fields["new_password1"].help_text = _("At least 8 characters.")
    form.fields["new_password1"].widget.attrs["autofocus"] = True
    form.fields["new_password2"].help_text = ""
    if form.is_valid():
        auth.login(request, form.save())
        return _onwards(request)
    return render(request, "accounts/password.html", {"form": form, "username": user.username})


def _onwards(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("next", "")
    is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None)
    return redirect(wanted if is_ours else "tournaments")


def _authenticated(request: HttpRequest, username: str, password: str) -> User:
    # By name too, so that a helper's own login does not wipe out its guesses at the organiser's.
    key = f"login:{request.META.get('REMOTE_ADDR')}:{username.lower()}"[:100]
    throttle.check(key)
    throttle.count_wrong(key)  # beforehand, so that tries sent side by side count too
    user = auth.authenticate(request, username=username.lower(), password=password)
    if not isinstance(user, User):
        raise Refused(_("The name or the password is wrong."))
    throttle.forget(key)
    return user


urlpatterns = [
    path("login/", login, name="login"),
    path("logout/", logout, name="logout"),
    path("password/<int:user_id>/<token>/", set_password, name="set-password"),
]
