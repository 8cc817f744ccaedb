"""The server's side of a page that follows changes; parts/follow.html is the browser's."""

from hashlib import blake2b

from django.conf import settings
from django.utils.translation import get_language
from django.views.decorators.http import condition

from watten_turnier.tournaments.state import State


def etag(state: State, *other_facts: object) -> str:
    return f'W/"{digest(state.revision, *other_facts)}"'


def digest(*facts: object) -> str:
    """Stands for the facts as told in the reader's language, on a page with this release's scripts."""
    return blake2b(repr((get_language(), settings.STATIC_URL, facts)).encode(), digest_size=8).hexdigest()


# For a view of a state: answers 304 in its place for as long as the tournament is unchanged.
unless_unchanged = condition(etag_func=lambda request, state, **_named: etag(state))
