"""The guided start: three short forms that may all be skipped, and the invitation that comes of them."""

from itertools import pairwise

from django.http import HttpResponseBase
from django.urls import path

from watten_turnier.documents import DOCUMENTS
from watten_turnier.documents.beforehand import sign_up_from_home
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import posted, refusals_on
from watten_turnier.web.lookups import or_404
from watten_turnier.wording import invitation

from ..access import DeskRequest, to, tournament_page
from ..changes import desk_change
from ..pages import page
from .guide_forms import FeeAndPrizesForm, HostForm, PhonesForm, Step

STEPS: dict[str, type[Step]] = {"host": HostForm, "prizes": FeeAndPrizesForm, "phones": PhonesForm}
TITLES = [(name, form.title) for name, form in STEPS.items()]
PAPERS = ("invitation", "sign-up-sheet", "notice")


@tournament_page()
def guide(request: DeskRequest, state: State, step: str) -> HttpResponseBase:
    form = or_404(STEPS.get(step))(posted(request), state)
    following = dict(pairwise(STEPS)).get(step)
    onward = to(state, "guide", following) if following else to(state, "invite")
    if form.is_valid():
        with refusals_on(form):
            with desk_change(request) as change:
                form.store(change)
            return onward
    return page(request, f"guide/{step}.html", form=form, steps=TITLES, step=step, onward=onward.url)


@tournament_page()
def invite(request: DeskRequest, state: State) -> HttpResponseBase:
    return page(
        request,
        "guide/invite.html",
        steps=TITLES,
        papers=[DOCUMENTS[name] for name in PAPERS],
        message=invitation.message(state, sign_up_from_home(state)),
    )


urlpatterns = [
    path("prepare/<slug:step>/", guide, name="guide"),
    path("invite/", invite, name="invite"),
]
