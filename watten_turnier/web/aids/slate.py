"""The slate for a game in the pub. The server keeps nothing of it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from watten_turnier.tournaments import rulesets
from watten_turnier.wording import rule_sheet

from .. import slate_table
from ..lookups import or_404
from . import three
from .origin import origin_of


@require_safe
def slate(request: HttpRequest) -> HttpResponse:
    shipped, origin = rulesets.shipped(), origin_of(request)
    if origin and "rules" not in request.GET:
        rules, title = origin.rules, origin.title
        # The browser keeps a slate under this name, and a game begun to 15 is none to 11.
        chosen = f"{origin.slug}:{rules.game.target}"
    else:
        chosen = request.GET.get("rules", rulesets.DEFAULT)
        rules = or_404(shipped.get(chosen))
        title = rules.title
    context = {
        "rules": rules,
        "shipped": shipped,
        "origin": origin,
        "chosen": chosen,
        "title": title,
        "summary": rule_sheet.table_summary(rules),
    }
    if request.GET.get("players") == "3":
        return render(request, "aids/slate_for_three.html", context | three.context(rules, request.GET))
    # Games of fixed contracts, such as Bauernschnapsen, are usually written from the target down to 0.
    counts_down = request.GET.get("count", "down" if rules.game.fixed_values else "up") == "down"
    context |= {
        "table": slate_table.script(rules),
        "names": [pgettext("slate", "We"), pgettext("slate", "They")],
        "counts_down_from": rules.game.target if counts_down else "",
    }
    return render(request, "aids/slate.html", context)
