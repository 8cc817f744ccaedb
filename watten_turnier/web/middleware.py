"""What every request goes through."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from . import errors

Handler = Callable[[HttpRequest], HttpResponse]
log = logging.getLogger(__name__)


def language(get_response: Handler) -> Handler:
    """German unless somebody chose English here: a phone's own language says little about its owner."""
    known = dict(settings.LANGUAGES)

    def middleware(request: HttpRequest) -> HttpResponse:
        chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
        translation.activate(chosen if chosen in known else settings.LANGUAGE_CODE)
        return get_response(request)

    return middleware


class PlainErrors:
    """A full disk or a locked database gets a page that says so."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OSError | DatabaseError):
            return None
        log.error("%s failed", request.path, exc_info=error)
        return errors.storage_failure(request, error)
