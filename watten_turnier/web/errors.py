"""Error pages. They need no database, which may be the very thing that failed."""

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from watten_turnier.wording import failures


def page(status: int, title: str, *sentences: str) -> HttpResponse:
    return HttpResponse(
        render_to_string("errors/page.html", {"title": title, "sentences": sentences}), status=status
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(400, _("That did not work"), _("What was sent is too large or cannot be read."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(403, _("Not allowed"), _("Only the organiser can do this."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(404, _("Nothing here"), _("This page does not exist, or not any more."))


def server_error(request: HttpRequest) -> HttpResponse:
    return page(500, _("Something went wrong"), _("Everything saved so far is safe. Please try again."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _("Nothing was saved. Go back, reload the page and try again. Cookies must be allowed.")
    return page(403, _("The page was out of date"), advice)


def storage_failure(request: HttpRequest, error: OSError | DatabaseError) -> HttpResponse:
    advice = _("Everything saved before is safe. Once the cause is mended, reload this page to try again.")
    return page(503, _("That could not be done"), *failures.sentences(error), advice)
