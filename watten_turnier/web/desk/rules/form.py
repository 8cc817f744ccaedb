"""Everything in a ruleset but its stages, as a form. Each field is named as its setting."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from watten_turnier.core import limits
from watten_turnier.core.problems import Refused
from watten_turnier.core.ranking import CRITERIA
from watten_turnier.core.ruleset import (
    OFFENCES,
    Cards,
    Clubs,
    GameRules,
    Penalties,
    Points,
    Ruleset,
    Section,
    StageRules,
)
from watten_turnier.tournaments import rulesets
from watten_turnier.web.forms import add_refusal
from watten_turnier.web.ruleset_fields import BYES, DECKS, CardOptions, option
from watten_turnier.wording import score_text
from watten_turnier.wording.conduct import PARAGRAPHS
from watten_turnier.wording.rule_sheet import WHILE_GESPANNT, penalty_text
from watten_turnier.wording.rules import CRITERION_NAMES, OFFENCE_NAMES
from watten_turnier.wording.ruleset_faults import REASONS

SECTIONS: dict[str, type[Section]] = {
    "game": GameRules,
    "penalties": Penalties,
    "points": Points,
    "cards": Cards,
    "clubs": Clubs,
}
RANKING = [f"ranking{position}" for position in range(1, len(CRITERIA) + 1)]
PENALTY_AMOUNTS = (*range(1, 11), *range(-1, -11, -1))
USUAL_CRITERIA = 3
SCORE_TIE_BREAKS = ("scored", "conceded")
Group = tuple[str, str, list[forms.BoundField]]
NEVER = _("0 means never.")
NOT_PLAYED = _("0 if you do not play it.")


class RulesForm(CardOptions):
    """The ruleset itself knows the bounds of each setting, so the fields do not repeat them."""

    title = forms.CharField(label=_("Name of the ruleset"), max_length=limits.NAME_LENGTH)
    house_rules = forms.CharField(
        label=_("House rules"),
        help_text=_("Printed on the rule sheet as you write them. They change no calculation."),
        required=False,
        widget=forms.Textarea({"rows": 6}),
    )
    words = forms.ChoiceField(
        label=_("Words on the rule sheet and the slate"),
        choices={
            "bavarian": _("Bavarian: gespannt, ausschaffen"),
            "tyrolean": _("Tyrolean: gestrichen, bieten"),
        },
        widget=forms.RadioSelect,
    )
    conduct = forms.MultipleChoiceField(
        label=_("Printed on the rule sheet"),
        choices=PARAGRAPHS,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    target = forms.IntegerField(label=_("A game is won at"))
    gespannt_from = forms.IntegerField(label=_("Gespannt from"), help_text=NEVER)
    while_gespannt = forms.ChoiceField(
        label=_("What gespannt means"), choices=WHILE_GESPANNT, widget=forms.RadioSelect
    )
    open_at_four_behind = forms.IntegerField(
        label=_("A team may start the hand at 4 if it is behind by"), help_text=NEVER
    )
    fixed_values = forms.RegexField(
        r"^[0-9]{1,3}([ ,;]+[0-9]{1,3})*$",
        label=_("Fixed values of a hand"),
        help_text=_("Only for games without raising, as 1, 2, 3, 6. Leave it empty for Watten."),
        error_messages={"invalid": _("Please enter whole numbers with commas between them.")},
        required=False,
        strip=True,
    )
    maschine = forms.IntegerField(
        label=_("Three Kritische in one hand (Maschine) write"), help_text=NOT_PLAYED
    )
    winner_only = forms.BooleanField(
        label=_("Enter only who won each game, and no scores"),
        help_text=_("Criteria that need scores, such as Scored and Conceded, then leave the ranking."),
        required=False,
    )
    own_name = forms.CharField(label=_("Name of the offence"), required=False)

    win = forms.IntegerField(label=_("Points for a game won"))
    loser_keeps_score = option(_("The loser keeps its score as points"))
    schneider = forms.IntegerField(label=_("Extra points if the loser ends on 0 (Schneider)"))
    zruckschneider = forms.IntegerField(
        label=_("Extra points for winning from 0 against a gespannt team (Zruckschneider)")
    )
    count_overshoot = option(_("The winner's score counts in full: 17:9 is 17, not 15"))
    bye = forms.ChoiceField(label=_("A bye wins"), choices=BYES, widget=forms.RadioSelect)
    bye_percent = forms.IntegerField(
        label=_("A game won by a bye or walkover counts as"),
        help_text=_("With another target, this score changes in proportion."),
    )

    ranked = option(_("Show each team's club, and rank the clubs too"))
    best_teams = forms.IntegerField(
        label=_("Teams that count for each club"), help_text=_("0: as many as the smallest club has.")
    )

    deck = forms.ChoiceField(
        label=_("Deck"),
        choices=DECKS | {"none": _("Another game than Watten")},
        widget=forms.RadioSelect,
    )
    blind = option(_("Blind: only the two who name them know Schlag and Trumpf"))
    signs = forms.BooleanField(
        label=_("Partners may signal"),
        help_text=_("Without this tick the rule sheet forbids it."),
        required=False,
    )
    schoeneres = option(_("Schöneres: a new deal if both who name agree"))
    last_trick_limit = option(_("Raising in the last trick needs the led suit, a Trumpf or a Schlag"))
    redeal_on_wrong_count = option(_("A wrong number of cards means a new deal"))

    def __init__(self, data: QueryDict | None, rules: Ruleset) -> None:
        super().__init__(data, initial=_initial(rules))
        self.had_no_scores = rules.game.winner_only
        amounts = [
            (0, gettext("no penalty")),
            *((amount, penalty_text(amount)) for amount in PENALTY_AMOUNTS),
        ]
        for offence in OFFENCES:
            name = offence.replace("-", "_")
            self.fields[name] = forms.ChoiceField(label=OFFENCE_NAMES[offence], choices=amounts)
        self.fields["bye_percent"].widget = forms.Select(choices=_bye_scores(rules))
        # A form that is sent may have been filled in from another ruleset.
        offered = _usable(CRITERIA, winner_only=rules.game.winner_only and not self.is_bound)
        criteria = [("", "–"), *((code, CRITERION_NAMES[code]) for code in offered)]
        for position, name in enumerate(RANKING, 1):
            label = gettext("Criterion %(number)s") % {"number": position}
            self.fields[name] = forms.ChoiceField(label=label, choices=criteria, required=position == 1)

    def usual_groups(self) -> list[Group]:
        return self._groups(
            ("game", gettext("The game"), ("target", "gespannt_from", "while_gespannt")),
            ("penalties", gettext("Penalties"), ("misdeal", "overbid", "gespannt_bid", "early_look")),
            ("points", gettext("Points"), ("win", "loser_keeps_score", "schneider", "zruckschneider", "bye")),
            ("ranking", gettext("The ranking"), RANKING[:USUAL_CRITERIA]),
            ("sheet", gettext("Rule sheet"), ("title", "house_rules")),
        )

    def advanced_groups(self) -> list[Group]:
        return self._groups(
            ("counting", gettext("What is counted"), ("winner_only", "count_overshoot", "bye_percent")),
            ("clubs", gettext("Club ranking"), Clubs.model_fields),
            ("hand", gettext("A hand"), ("open_at_four_behind", "maschine", "fixed_values")),
            ("own", gettext("A penalty of your own"), ("own_name", "own")),
            ("ranking", gettext("Further criteria"), RANKING[USUAL_CRITERIA:]),
            ("conduct", gettext("Words and conduct"), ("words", "conduct")),
            ("cards", gettext("The cards"), Cards.model_fields),
        )

    @property
    def opens_advanced(self) -> bool:
        """For a fault there, and so that a ranking is never shown in part."""
        has_fault = any(field.errors for *_heading, fields in self.advanced_groups() for field in fields)
        return has_fault or any(self[name].value() for name in RANKING[USUAL_CRITERIA:])

    def _groups(self, *groups: tuple[str, str, Iterable[str]]) -> list[Group]:
        return [(key, title, [self[name] for name in names]) for key, title, names in groups]

    def clean(self) -> None:
        chosen = [self.cleaned_data.get(name) for name in RANKING]
        for position, name in enumerate(RANKING):
            if chosen[position] and chosen[position] in chosen[:position]:
                self.add_error(name, REASONS["repeated-criterion"])

    def ruleset(self, stages: Sequence[StageRules]) -> Ruleset | None:
        """None unless it was sent and is sound; the fields then say why."""
        if not self.is_valid():
            return None
        data: dict[str, Any] = self.cleaned_data | {
            "fixed_values": re.findall(r"\d+", self.cleaned_data["fixed_values"])
        }
        chosen = [data[name] for name in RANKING if data[name]]
        if self.had_no_scores and chosen == _usable(chosen, winner_only=True):
            chosen += SCORE_TIE_BREAKS  # the page could not offer them
        values = {
            "title": data["title"],
            "house-rules": "\n".join(self.cleaned_data["house_rules"].splitlines()),
            "ranking": _usable(chosen, winner_only=data["winner_only"]) or ["points"],
            "words": data["words"],
            "conduct": data["conduct"],
            "stages": stages,
            **{
                key: {name.replace("_", "-"): data[name] for name in section.model_fields}
                for key, section in SECTIONS.items()
            },
        }
        try:
            return rulesets.validated(values)
        except Refused as refused:
            add_refusal(self, refused)
            return None


def _bye_scores(rules: Ruleset) -> list[tuple[int, str]]:
    """A ruleset keeps a percentage of the target, and people think in scores."""
    target, kept = rules.game.target, rules.points.bye_percent
    percentages = {target * percent // 100: percent for percent in (*range(99, -1, -1), kept)}
    return [(percent, score_text((target, lost))) for lost, percent in sorted(percentages.items())]


def _usable(criteria: Iterable[str], *, winner_only: bool) -> list[str]:
    return [code for code in criteria if not (winner_only and CRITERIA[code].needs_scores)]


def _initial(rules: Ruleset) -> dict[str, Any]:
    return {
        **{name: value for key in SECTIONS for name, value in getattr(rules, key)},
        **dict(zip(RANKING, rules.ranking, strict=False)),
        "title": rules.title,
        "house_rules": rules.house_rules,
        "words": rules.words,
        "conduct": list(rules.conduct),
        "fixed_values": ", ".join(map(str, rules.game.fixed_values)),
    }
