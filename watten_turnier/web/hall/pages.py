"""Pages that a whole hall asks for at once: rendered and compressed once a revision, with no session."""

import gzip
from collections.abc import Callable, Hashable
from functools import wraps
from hashlib import blake2s
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseNotModified
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from watten_turnier.tournaments.state import State

from ..lookups import state_or_404
from ..table import seen

View = Callable[..., HttpResponseBase]
Context = Callable[[], dict[str, Any]]
QUICK_GZIP = 4  # twice as fast as the default, and a tenth larger


def public(view: View) -> View:
    """Calls the view with the tournament's state in place of its slug."""

    @require_safe
    @wraps(view)
    def with_state(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        seen.note(request)
        return view(request, state_or_404(slug), **kwargs)

    return with_state


def page(
    request: HttpRequest,
    state: State,
    name: str,
    context: Context,
    *,
    key: Hashable = None,
    keep: bool = True,
) -> HttpResponse:
    """`key` holds whatever the page depends on beside the revision and the language."""
    identity = (name, key, get_language())
    etag = f'W/"{state.revision}-{blake2s(repr(identity).encode(), digest_size=6).hexdigest()}"'

    def compressed() -> bytes:
        values = {"state": state, "tournament": state.tournament, "page": name, "etag": etag, **context()}
        html = render_to_string(f"hall/{name}.html", values)
        return gzip.compress(html.encode(), QUICK_GZIP)

    response: HttpResponse
    if request.META.get("HTTP_IF_NONE_MATCH") == etag:
        response = HttpResponseNotModified()
    else:
        body = state.remember(identity, compressed) if keep else compressed()
        if "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", ""):
            response = HttpResponse(body, headers={"Content-Encoding": "gzip"})
        else:
            response = HttpResponse(gzip.decompress(body))
    response["ETag"] = etag
    response["Cache-Control"] = "no-cache"
    response["Vary"] = "Accept-Encoding, Cookie"
    return response
