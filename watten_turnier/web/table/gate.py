"""Getting in with a code. It is the only credential, so no view here needs a session or a CSRF token."""

import re
from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from watten_turnier.core.problems import Refused
from watten_turnier.tournaments import codes
from watten_turnier.wording import explain

from . import guesses, seen
from .holder import Holder, find_holder

WELL_FORMED = re.compile(f"[0-9A-Z]{{{codes.LENGTH}}}")
PASS = "pass"
PHONE = "phone"  # tells apart those who share a sheet
PASS_SECONDS = 3 * 24 * 60 * 60


def enter_code(request: HttpRequest) -> HttpResponse:
    seen.note(request)
    if "code" in request.GET:
        return _as_meant(request, request.GET["code"])
    return render(request, "table/code.html")


def with_code(view: Callable[[HttpRequest, Holder], HttpResponse]) -> Callable[..., HttpResponse]:
    """A phone that got in keeps a pass for its code, and then not even a guesser beside it holds it up."""

    @csrf_exempt
    @wraps(view)
    def guarded(request: HttpRequest, code: str) -> HttpResponse:
        seen.note(request)
        if not WELL_FORMED.fullmatch(code) or code != codes.as_meant(code):
            return _as_meant(request, code)
        own_pass = salted_hmac("table pass", code, algorithm="sha256").hexdigest()
        has_pass = constant_time_compare(request.COOKIES.get(PASS, ""), own_pass)
        try:
            holder = find_holder(code) if has_pass else _try(request, code)
        except Refused as refused:
            return _turned_away(request, 429, codes.as_printed(code), *explain(refused))
        if not holder:
            gone = _("This code is no longer valid. The desk will give you a new card or sheet.")
            wrong = _("This code is wrong or has been replaced. Check it, or ask at the desk.")
            return _turned_away(request, 404, codes.as_printed(code), gone if has_pass else wrong)
        cookies = {PASS: own_pass}
        if not holder.team:
            holder.phone = cookies[PHONE] = _phone(request)
        response = view(request, holder)
        for name, value in cookies.items():
            if request.COOKIES.get(name) != value:
                path = reverse("table", args=[code])
                response.set_cookie(
                    name, value, PASS_SECONDS, path=path, secure=settings.HOSTED, httponly=True
                )
        return response

    return guarded


def is_script(request: HttpRequest) -> bool:
    return request.META.get("HTTP_X_REQUESTED_WITH") == "fetch"


def _phone(request: HttpRequest) -> str:
    known = request.COOKIES.get(PHONE, "")
    return known if WELL_FORMED.fullmatch(known) else codes.new_code()


def _try(request: HttpRequest, code: str) -> Holder | None:
    """A guesser's right code is refused too, or the answer would tell that it was right."""
    if guesses.are_too_many(request):
        raise Refused(_("Somebody in this network is trying out codes. Use mobile data, or go to the desk."))
    holder = find_holder(code)
    if not holder:
        guesses.note(request, code)
    return holder


def _as_meant(request: HttpRequest, typed: str) -> HttpResponse:
    if WELL_FORMED.fullmatch(code := codes.as_meant(typed)):
        return redirect("table", code)
    fault = _("A code has %(length)s letters and digits.") % {"length": codes.LENGTH}
    return _turned_away(request, 404, typed[:20], fault)


def _turned_away(request: HttpRequest, status: int, typed: str, *errors: str) -> HttpResponse:
    response = (
        JsonResponse({"errors": errors}, status=status)
        if is_script(request)
        else render(request, "table/code.html", {"typed": typed, "errors": errors}, status=status)
    )
    add_never_cache_headers(response)
    return response
