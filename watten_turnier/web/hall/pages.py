"""Pages that a whole hall asks for at once: rendered and compressed once a revision, with no session."""

import gzip
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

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


def revalidated(view: View) -> View:
    """A browser may keep the page, but must ask before it shows it again. The cookie holds the language."""
    return cache_control(no_cache=True)(vary_on_headers("Accept-Encoding", "Cookie")(view))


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

    def compressed() -> bytes:
        values = {
            "state": state,
            "tournament": state.tournament,
            "page": name,
            **context(),
        }
        return gzip.compress(render_to_string(f"hall/{name}.html", values).encode(), QUICK_GZIP)

    body = state.remember((name, key, get_language()), compressed) if keep else compressed()
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(body, headers={"Content-Encoding": "gzip"})
    return HttpResponse(gzip.decompress(body))
