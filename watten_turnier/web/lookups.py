"""From what a request names to the thing itself, or to the page that says there is none."""

from typing import TypeVar

from django.http import Http404, HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme

from watten_turnier.tournaments.models import Tournament
from watten_turnier.tournaments.state import State, find

T = TypeVar("T")


def number_in(text: str | None) -> int | None:
    text = (text or "").strip()
    return int(text) if text.isdecimal() and len(text) < 10 else None


def or_404(found: T | None) -> T:
    if found is None:
        raise Http404
    return found


def state_or_404(slug: str) -> State:
    try:
        return find(slug)
    except Tournament.DoesNotExist:
        raise Http404 from None


def page_before(request: HttpRequest) -> str:
    """The address that the click came from, or nothing if that is not one of ours."""
    # A preview stands between the two, and passes on where its own click came from.
    before = request.POST.get("origin") or request.headers.get("Referer", "")
    return before if url_has_allowed_host_and_scheme(before, allowed_hosts={request.get_host()}) else ""
