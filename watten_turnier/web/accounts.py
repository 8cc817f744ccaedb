"""Logging in and out, and setting a password by a one-time link."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth import forms, views
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import path
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext_lazy as _

from watten_turnier.accounts import invitations, logins, throttle
from watten_turnier.core.problems import Refused
from watten_turnier.transactions import writing
from watten_turnier.wording import explain


class LoginForm(forms.AuthenticationForm):
    request: HttpRequest
    error_messages = {"invalid_login": _("The name or the password is wrong.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.fields["username"].label = _("Login name")
        if not settings.HOSTED:
            self.fields["username"].initial = logins.FIRST_USERNAME
            self.fields["username"].widget.attrs["autofocus"] = False
            self.fields["password"].widget.attrs["autofocus"] = True

    def clean_username(self) -> str:
        return str(self.cleaned_data["username"]).lower()

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        # By name too, so that a helper's own login does not wipe out its guesses at the organiser's.
        key = f"login:{self.request.META.get('REMOTE_ADDR')}:{self.cleaned_data['username']}"[:100]
        try:
            throttle.check(key)
        except Refused as refused:
            raise ValidationError(explain(refused)) from refused
        throttle.count_wrong(key)  # beforehand, so that tries sent side by side count too
        cleaned = super().clean()
        throttle.forget(key)
        return cleaned


class Login(views.LoginView):
    form_class = LoginForm
    template_name = "accounts/login.html"
    next_page = "tournaments"

    def form_valid(self, form: forms.AuthenticationForm) -> HttpResponse:
        with writing():  # Django notes the time of the login
            return super().form_valid(form)


class PasswordForm(forms.SetPasswordForm):  # type: ignore[type-arg]
    user: User

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.fields["new_password1"].help_text = _("At least 8 characters.")
        self.fields["new_password1"].widget.attrs["autofocus"] = True
        self.fields["new_password2"].help_text = ""

    def save(self, commit: bool = True) -> User:
        logins.set_password(self.user, self.cleaned_data["new_password1"])
        return self.user


class SetPassword(views.RedirectURLMixin, views.PasswordResetConfirmView):
    form_class = PasswordForm
    template_name = "accounts/password.html"
    next_page = "tournaments"

    def dispatch(self, request: HttpRequest, user_id: int, token: str) -> HttpResponseBase:
        """Django's two steps in one. Its redirect between them would lose `?next=` and the link itself."""
        uidb64 = urlsafe_base64_encode(str(user_id).encode())
        response = super().dispatch(request, uidb64=uidb64, token=token)
        if self.validlink:
            return response
        if response.has_header("Location"):
            return super().dispatch(request, uidb64=uidb64, token=self.reset_url_token)
        response.status_code = 404
        return response

    def form_valid(self, form: "forms.SetPasswordForm[User]") -> HttpResponse:
        response = super().form_valid(form)
        with writing():
            auth.login(self.request, form.user)
        return response


def join(request: HttpRequest, code: str) -> HttpResponseBase:
    """A helper's link."""
    if invitation := invitations.find(code):
        return SetPassword.as_view()(request, user_id=invitation.user_id, token=invitation.token)
    return render(request, SetPassword.template_name, status=404)


urlpatterns = [
    path("login/", Login.as_view(), name="login"),
    path("logout/", views.LogoutView.as_view(next_page="login"), name="logout"),
    path("password/<int:user_id>/<token>/", SetPassword.as_view(), name="set-password"),
    path("join/<code>/", join, name="join"),
]
