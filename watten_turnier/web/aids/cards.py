"""The referee's aid. The whole case is in the address, so it needs no script and can be passed on."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from watten_turnier.core import tricks
from watten_turnier.core.cards import WELI, Card, parse_cards
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.ruleset import Cards
from watten_turnier.tournaments import rulesets
from watten_turnier.wording import explain
from watten_turnier.wording.cards import DUTY_REASONS, RANK_NAMES, ROLE_NAMES, TAKING_REASONS, card_name

from ..lookups import or_404
from .case import OPTIONS, CaseForm
from .origin import Origin, origin_of

START = {"schlag": "10", "trumpf": "gras", "player": "2", "players": "4"}
KEPT_FOR_THE_NEXT_CASE = (*OPTIONS, "schlag", "trumpf", "players", "tournament")
OWN = "tournament"  # the preset with the tournament's own rules


class Preset(NamedTuple):
    title: str
    options: dict[str, str]


class Face(NamedTuple):
    """A card as aids/card.html draws it."""

    name: str
    suit: str
    rank: str
    role: str


@require_safe
def cards(request: HttpRequest) -> HttpResponse:
    origin, asked = origin_of(request), request.GET.dict()
    presets = _presets(origin)
    if "deck" in asked:
        asked.setdefault("duty", "none")
    else:
        asked |= or_404(presets.get(asked.pop("rules", OWN if origin else rulesets.DEFAULT))).options
    form = CaseForm(START | asked)
    rules = form.card_rules() if form.is_valid() else None
    case = {name: asked[name] for name in (*form.fields, "tournament") if asked.get(name)}
    laid = {name: value for name, value in case.items() if name not in OPTIONS}
    fitting = [preset.title for preset in presets.values() if rules and preset.options == _as_query(rules)]
    context = {
        "form": form,
        "origin": origin,
        "fitting": fitting,
        "strays": origin and origin.title not in fitting,
        "rules": rules,
        "presets": [(preset.title, urlencode({"rules": name, **laid})) for name, preset in presets.items()],
        "afresh": urlencode({name: value for name, value in case.items() if name in KEPT_FOR_THE_NEXT_CASE}),
    }
    return render(request, "aids/cards.html", context | (_findings(form, rules) if rules else {}))


def _presets(origin: Origin | None) -> dict[str, Preset]:
    offered = [(OWN, origin.title, origin.rules)] if origin else []
    offered += [(name, rules.title, rules) for name, rules in rulesets.shipped().items()]
    return {
        name: Preset(title, _as_query(rules.cards))
        for name, title, rules in offered
        if rules.cards.deck != "none"
    }


def _as_query(rules: Cards) -> dict[str, str]:
    values = {name: getattr(rules, name) for name in OPTIONS}
    return {name: "on" if value is True else value for name, value in values.items() if value}


def _findings(form: CaseForm, rules: Cards) -> dict[str, Any]:
    """As far as they go: an objection to the hand leaves the order and the trick on the page."""
    found: dict[str, Any] = {}
    unanswered = ["order", "trick", "hand"]
    try:
        order = tricks.order(rules, form.cleaned_data["schlag"], form.cleaned_data["trumpf"])
        found["tiers"] = [
            (ROLE_NAMES[tier.role], tier.role, [_face(order, card) for card in tier.cards])
            for tier in order.tiers()
        ]
        unanswered.remove("order")
        if trick := form.trick():
            taken = order.taker(trick)
            found["trick"] = [(_face(order, card), card == taken.card) for card in trick]
            found["taken"] = {
                "card": card_name(taken.card),
                "reason": TAKING_REASONS[taken.reason],
                "is_final": len(trick) == form.cleaned_data["players"],
            }
        unanswered.remove("trick")
        if ruling := form.ruling(order):
            found["hand"] = [(_face(order, card), card in ruling.allowed.cards) for card in ruling.held]
            found["duty"] = DUTY_REASONS[ruling.allowed.reason]
            found["played"] = ruling.played and card_name(ruling.played)
            found["is_foul"] = ruling.played and ruling.played not in ruling.allowed.cards
    except Refused as refused:
        found["objections"] = dict.fromkeys(
            unanswered, explain(Refused(*map(_with_card_name, refused.reasons)))
        )
    return found


def _face(order: tricks.CardOrder, card: Card) -> Face:
    rank = ROLE_NAMES["weli"] if card == WELI else RANK_NAMES[card.rank]
    return Face(card_name(card), card.suit, str(rank), str(ROLE_NAMES[order.role(card)]))


def _with_card_name(reason: Problem | str) -> Problem | str:
    """The core writes a card as it is typed on the command line."""
    if isinstance(reason, str) or "card" not in reason.params:
        return reason
    return Problem(reason.code, card=card_name(parse_cards([reason.params["card"]])[0]))
