"""A tournament's rules, and the rulesets that a club can choose from."""

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from watten_turnier.core.problems import Refused
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.actions.rules import forget_for_club, keep_for_club
from watten_turnier.tournaments.queries.club_rulesets import CLUB, own_rulesets
from watten_turnier.tournaments.state import State
from watten_turnier.web.downloads import file_response
from watten_turnier.web.forms import refusals_on
from watten_turnier.web.lookups import or_404
from watten_turnier.wording import explain
from watten_turnier.wording.rule_sheet import summary

from ..access import DeskRequest, club_page, tournament_page
from ..pages import page
from .brought_stages import BroughtStagesForm
from .change import save_rules
from .form import RulesForm


@tournament_page()
def rules(request: DeskRequest, state: State) -> HttpResponse:
    """Another ruleset or a file only fills the form in: nothing changes before it is saved."""
    offered, start, faults = _offered(request), None, []
    is_sent = request.method == "POST" and "upload" not in request.POST
    if "upload" in request.POST:
        try:
            start = _uploaded(request)
        except Refused as refused:
            faults = explain(refused)
    elif "from" in request.GET:
        start = or_404(offered.get(request.GET["from"]))
    form = RulesForm(request.POST if is_sent else None, start or state.rules)
    other = start if start and start.stages != state.rules.stages else None
    is_ticked = "upload" in request.POST and not state.rounds
    brought = BroughtStagesForm(request.POST if is_sent else None, other, is_ticked=is_ticked)
    if new := form.ruleset(brought.wanted() or state.rules.stages):
        with refusals_on(form):
            if "keep" in request.POST:
                _keep(request, new)
                offered, start = _offered(request), new
            else:
                return save_rules(request, new)
    return page(
        request,
        "rules/form.html",
        form=form,
        brought=brought,
        offered=offered,
        unsaved=start if start != state.rules else None,
        faults=faults,
        summary=summary(state.rules),
    )


@require_safe
@tournament_page()
def rules_file(request: DeskRequest, state: State) -> HttpResponse:
    return _download(state.rules)


@club_page()
def club_rulesets(request: DeskRequest) -> HttpResponse:
    faults = []
    if request.method == "POST":
        try:
            _keep(request, _uploaded(request))
        except Refused as refused:
            faults = explain(refused)
        else:
            return redirect("club-rulesets")
    rows = [(key, found.title, summary(found)) for key, found in _offered(request).items()]
    return page(
        request,
        "rules/club.html",
        own=[(*row, row[0].removeprefix(CLUB)) for row in rows if row[0].startswith(CLUB)],
        shipped=[row for row in rows if not row[0].startswith(CLUB)],
        faults=faults,
    )


@require_safe
@club_page()
def ruleset_file(request: DeskRequest, key: str) -> HttpResponse:
    return _download(or_404(_offered(request).get(key)))


@require_POST
@club_page()
def remove_ruleset(request: DeskRequest, id: int) -> HttpResponse:
    title = or_404(_offered(request).get(f"{CLUB}{id}")).title
    forget_for_club(request.user, id)
    messages.success(request, _("“%(title)s” is removed.") % {"title": title})
    return redirect("club-rulesets")


def _offered(request: DeskRequest) -> dict[str, Ruleset]:
    return own_rulesets(request.user) | rulesets.shipped()


def _uploaded(request: DeskRequest) -> Ruleset:
    file = request.FILES.get("file")
    if not isinstance(file, UploadedFile):
        raise Refused(_("Please choose a file first."))
    return rulesets.parse(file.read(rulesets.MOST_BYTES + 1))


def _keep(request: DeskRequest, kept: Ruleset) -> None:
    keep_for_club(request.user, kept)
    messages.success(request, _("“%(title)s” is now one of your club's rulesets.") % {"title": kept.title})


def _download(wanted: Ruleset) -> HttpResponse:
    name = slugify(wanted.title, allow_unicode=True) or "rules"
    return file_response(rulesets.to_toml(wanted), f"{name}.toml")


urlpatterns = [
    path("rules/", rules, name="rules"),
    path("rules/file/", rules_file, name="rules-file"),
]
club_urlpatterns = [
    path("rulesets/", club_rulesets, name="club-rulesets"),
    path("rulesets/<slug:key>/file/", ruleset_file, name="ruleset-file"),
    path("rulesets/<int:id>/remove/", remove_ruleset, name="remove-ruleset"),
]
