"""A code's address: reading it shows the page, and posting to it speaks for the card or the sheet."""

from hashlib import sha256

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse, QueryDict
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import condition, require_http_methods

from watten_turnier.core.problems import Refused
from watten_turnier.core.results import Source
from watten_turnier.tournaments.actions import results
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.state import MatchInfo
from watten_turnier.wording import explain

from ..forms import cleaned
from . import news, page
from .answer_form import AnswerForm
from .gate import is_script, with_code
from .holder import Holder

AN_EVENING = 12 * 60 * 60


@with_code
@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, holder: Holder) -> HttpResponse:
    if request.method == "POST":
        response = _take(request, holder)
        add_never_cache_headers(response)
        return response
    response = _show(request, holder)
    # A phone whose script keeps the page up to date may open its own copy while the Wi-Fi is away.
    response["Cache-Control"] = (
        f"private, max-age={AN_EVENING}" if is_script(request) else "private, no-cache"
    )
    response["Vary"] = "Cookie"
    return response


@condition(etag_func=lambda request, holder: news.of(holder).etag_for(page.stays_with(request, holder)))
def _show(request: HttpRequest, holder: Holder) -> HttpResponse:
    return page.show(request, holder)


def _take(request: HttpRequest, holder: Holder) -> HttpResponse:
    data = request.POST
    try:
        if not (match := holder.match(data.get("match", ""))):
            raise Refused(_("This match is no longer on the pairings."))
        source = holder.source(match)
        if data.get("action") == "referee":
            with changing(holder.state.tournament, results.voice(match, source)) as change:
                results.call_referee(change, match.id)
            receipt, then = _("Received. The referee has been called."), "match"
        else:
            receipt, then = page.receipt(_store(holder, match, source, data)), "received"
    except Refused as refused:
        return _refuse(request, holder, explain(refused))
    if is_script(request):
        return JsonResponse({"receipt": receipt})
    return HttpResponseRedirect(f"{request.path}?{then}={match.key}")


def _store(holder: Holder, match: MatchInfo, source: Source, data: QueryDict) -> MatchInfo:
    form = AnswerForm(data) if "action" in data else page.games_form(match, data)
    seen = cleaned(form)["seen"]
    # Of all that was sent: other figures in a form that the back button brought up are no retry.
    token = sha256(repr((source, sorted(data.items()))).encode()).hexdigest()
    with changing(holder.state.tournament, results.voice(match, source)) as change:
        if not isinstance(form, AnswerForm):
            games = form.games()
            return results.report(change, match.id, source, games, seen=seen, token=token, phone=holder.phone)
        return results.answer(
            change,
            match.id,
            source,
            agrees=data["action"] == "confirm",
            shown=form.cleaned_data["shown"],
            slates=form.slates(match.ruleset),
            seen=seen,
            token=token,
        )


def _refuse(request: HttpRequest, holder: Holder, errors: list[str]) -> HttpResponse:
    about = page.about(holder, request.POST.get("match", ""))
    if is_script(request):
        return JsonResponse({"errors": errors, "about": about}, status=422)
    errors = [f"{about}: {error}" if about else error for error in errors]
    typed = None
    if "action" not in request.POST and (match := holder.match(request.POST.get("match", ""))):
        # The page shows what is stored by now, so sending the form again is no longer in ignorance of it.
        typed = request.POST.copy()
        typed["seen"] = str(match.result.number)
    return page.show(request, holder, typed=typed, errors=errors)
