"""Logins for helpers at a second laptop."""

from django import forms
from django.contrib import messages
from django.contrib.auth.password_validation import validate_password
from django.http import HttpResponseBase
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from watten_turnier.accounts import logins

from ..forms import Form, posted, refusals_on
from .access import DeskRequest, club_page
from .pages import page


class HelperForm(Form):
    username = forms.CharField(label=gettext_lazy("Login name"), max_length=150)
    password = forms.CharField(
        label=gettext_lazy("Password"),
        help_text=gettext_lazy("At least 8 characters."),
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


@club_page()
def helpers(request: DeskRequest) -> HttpResponseBase:
    form = HelperForm(posted(request))
    if form.is_valid():
        with refusals_on(form):
            helper = logins.add_helper(request.user, **form.cleaned_data)
            messages.success(request, _("“%(name)s” can log in now.") % {"name": helper.username})
            return redirect("helpers")
    return page(request, "helpers.html", form=form, helpers=logins.helpers_of(request.user))


@club_page()
@require_POST
def remove(request: DeskRequest, user_id: int) -> HttpResponseBase:
    logins.remove_helper(request.user, user_id)
    return redirect("helpers")


club_urlpatterns = [
    path("helpers/", helpers, name="helpers"),
    path("helpers/<int:user_id>/remove/", remove, name="remove-helper"),
]
