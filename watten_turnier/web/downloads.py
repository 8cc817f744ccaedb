"""A document as a response, for the desk and the hall. Who may have it is the caller's business."""

import re
from collections.abc import Callable
from functools import partial
from typing import get_args

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.problems import Refused
from watten_turnier.documents import DOCUMENTS, pdf, registry, series
from watten_turnier.documents.document import Document, Lists
from watten_turnier.documents.jobs import Busy, Job, Jobs
from watten_turnier.documents.selection import PAPER, Selection, Wifi
from watten_turnier.tournaments.codes import new_token
from watten_turnier.tournaments.queries.reprints import Part
from watten_turnier.tournaments.queries.series import Table
from watten_turnier.tournaments.state import State
from watten_turnier.wording import explain

from . import errors

MEDIA_TYPES = {
    "pdf": "application/pdf",
    "html": "text/html; charset=utf-8",
    "csv": "text/csv; charset=utf-8",
    "toml": "application/toml; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
BROWSER_PATIENCE = 1.0  # seconds
LONGEST_WIFI_NAME, LONGEST_WIFI_PASSWORD = 32, 64
# Apart, so that the desk never waits for a guest. Together they leave some of the server's threads free.
desk_jobs = Jobs(waiting_places=2)
guests_jobs = Jobs(waiting_places=1)


def document_response(
    request: HttpRequest, state: State, name: str, kind: str, jobs: Jobs = desk_jobs
) -> HttpResponse:
    """Reads `round`, `tables` and `teams` from the address. Only the document itself has status 200."""
    if name not in DOCUMENTS or kind not in (document := DOCUMENTS[name]).kinds:
        raise Http404

    def respond() -> HttpResponse:
        selection = _selection(request, document, kind)
        as_file = partial(_file, state=state, document=document, selection=selection)
        if kind != "pdf":
            return as_file(registry.write(state, document, selection))
        return _pdf(request, jobs, partial(jobs.order, state, document, selection), document.title, as_file)

    return _explaining(respond)


def series_response(request: HttpRequest, table: Table, kind: str) -> HttpResponse:
    if kind not in series.KINDS:
        raise Http404
    filename = f"{slugify(table.series.name) or series.NAME}.{kind}"
    as_file = partial(file_response, filename=filename, is_to_keep=kind not in PAPER)
    if kind != "pdf":
        return _explaining(lambda: as_file(series.write(table, kind)))
    # No one revision stands for a series, so each request gets a PDF of its own.
    order = partial(desk_jobs.start, new_token(), lambda: series.prepare(table))
    return _explaining(lambda: _pdf(request, desk_jobs, order, table.series.name, as_file))


def _explaining(respond: Callable[[], HttpResponse]) -> HttpResponse:
    try:
        response = respond()
    except pdf.Failed as failed:
        response = errors.page(503, _("That could not be done"), *explain(failed))
    except Refused as refused:
        response = errors.page(404, _("Nothing to print"), *explain(refused))
    add_never_cache_headers(response)
    return response


def file_response(content: bytes | str, filename: str, *, is_to_keep: bool = True) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(is_to_keep, filename)}
    return HttpResponse(content, MEDIA_TYPES[filename.rpartition(".")[2]], headers=headers)


def _selection(request: HttpRequest, document: Document, kind: str) -> Selection:
    round_ = min(_numbers(request, "round"), default=None) if document.takes_round else None
    if isinstance(document, Lists):
        return Selection(kind, round_)
    wifi = Wifi(request.POST.get("wifi_name", ""), request.POST.get("wifi_password", ""))
    if len(wifi.name) > LONGEST_WIFI_NAME or len(wifi.password) > LONGEST_WIFI_PASSWORD:
        raise Refused(_("The Wi-Fi's name or password is too long."))
    return Selection(
        kind,
        round_,
        tables=_numbers(request, "tables"),
        teams=_numbers(request, "teams"),
        wifi=wifi if wifi.name else None,
        parts=parts_asked(request),
        of_rounds=_numbers(request, "rounds"),
    )


def parts_asked(request: HttpRequest) -> tuple[Part, ...]:
    return tuple(part for part in get_args(Part) if part in request.GET.get("parts", "").split(","))


def _numbers(request: HttpRequest, key: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;]+", request.GET.get(key, ""))
    if len(words) > limits.TEAMS or not all(re.fullmatch(r"[0-9]{1,5}", word) for word in words):
        raise Refused(_("Give numbers with commas between them, as in 3,7."))
    return tuple(sorted(set(map(int, words))))


def _pdf(
    request: HttpRequest,
    jobs: Jobs,
    start: Callable[[], Job],
    title: object,
    as_file: Callable[[bytes], HttpResponse],
) -> HttpResponse:
    order = jobs.redeem(request.GET.get("claim", ""), request.path) or start()
    # A browser can be shown progress. Any other client expects the file.
    is_browser = "text/html" in request.headers.get("Accept", "")
    if order.is_private:
        # No address can stand for what was posted, and a second request may reach another server process.
        if not jobs.wait(order, None):
            jobs.forget(order)
            raise Busy
    elif not jobs.wait(order, BROWSER_PATIENCE if is_browser else None):
        return _come_back(request, title, jobs.claim(order, request.path), 202 if is_browser else 503)
    try:
        return as_file(jobs.collect(order))
    except pdf.Unavailable as unavailable:
        return HttpResponse(unavailable.page)


def _come_back(request: HttpRequest, title: object, claim: str, status: int) -> HttpResponse:
    query = request.GET.copy()
    query["claim"] = claim
    url = f"{request.path}?{query.urlencode()}"
    response = render(request, "documents/waiting.html", {"title": title, "url": url}, status=status)
    response.headers["Refresh"] = f"1; url={url}"
    response.headers["Retry-After"] = "1"
    return response


def _file(content: bytes, state: State, document: Document, selection: Selection) -> HttpResponse:
    words = (state.tournament.slug, document.title, selection.round or "")
    filename = f"{slugify(' '.join(map(str, words)))}.{selection.kind}"
    # Paper opens in the browser, ready to print. Anything else is a file to keep.
    is_to_keep = not selection.is_paper or "pdf" not in document.kinds
    return file_response(content, filename, is_to_keep=is_to_keep)
