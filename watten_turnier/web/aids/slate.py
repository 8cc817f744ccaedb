"""The slate for a game in the pub. The server keeps nothing of it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from watten_turnier.tournaments import rulesets
from watten_turnier.wording import rule_sheet

from .. import slate_table


@require_safe
def slate(request: HttpRequest) -> HttpResponse:
    shipped, chosen = rulesets.shipped(), request.GET.get("rules", rulesets.DEFAULT)
    if chosen not in shipped:
        raise Http404
    rules = shipped[chosen]
    context = {
        "shipped": shipped,
        "chosen": chosen,
        "rules": rules,
        "summary": rule_sheet.table_summary(rules),
        "table": slate_table.script(rules),
        "names": [pgettext("slate", "We"), pgettext("slate", "They")],
    }
    return render(request, "aids/slate.html", context)
