"""The form for a tournament's shape. It only has the fields that the chosen shape needs."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from watten_turnier.core import limits
from watten_turnier.core.formats import FORMATS
from watten_turnier.core.ruleset import HIGHEST_TARGET, LOWEST_TARGET, Ruleset, StageRules
from watten_turnier.tournaments import rulesets
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import Form, with_hint
from watten_turnier.wording.format_words import WORDS, Words

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

SEEDINGS = {
    "groups": _("group winners against runners-up"),
    "seeded": _("first against last"),
    "lot": _("by lot"),
}
USUAL_TEAMS, USUAL_TICKETS_A_TEAM, USUAL_MINUTES, USUAL_FINALISTS, USUAL_PER_GROUP = 24, 4, 20, 8, 2


def _number(label: "StrOrPromise", least: int, most: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most)


class ShapeForm(Form):
    shape = forms.ChoiceField(label=_("How is it played?"), widget=forms.RadioSelect)
    rounds = _number(_("Rounds"), 1, limits.ROUNDS)
    group_size = _number(_("Teams in a group"), 2, limits.ROUNDS)
    games = _number(_("Games in a match"), 1, limits.GAMES)
    tables = _number(_("Tables in the hall (0: enough)"), 0, limits.TEAMS)

    finals = forms.BooleanField(label=_("Then finals for the best, as a knockout"), required=False)
    best = _number(_("Teams in the finals"), 2, limits.TEAMS)
    best_per_group = _number(_("Going on from each group"), 0, limits.ROUNDS)
    further = _number(_("Further best across the groups"), 0, limits.TEAMS)
    final_games = _number(_("Games in a match"), 1, limits.GAMES)
    final_target = forms.IntegerField(
        label=_("A target of their own"),
        help_text=_("Empty: as in the ruleset."),
        min_value=LOWEST_TARGET,
        max_value=HIGHEST_TARGET,
        required=False,
    )
    seeding = forms.ChoiceField(label=_("Who meets whom"), choices=list(SEEDINGS.items())[1:])
    group_seeding = forms.ChoiceField(label=_("Who meets whom"), choices=list(SEEDINGS.items()))

    teams = _number(_("Teams"), 2, limits.TEAMS)
    tickets = _number(_("Tickets sold"), 2, limits.TEAMS)
    minutes = _number(_("Minutes a game"), 1, 120)

    FIRST = ("rounds", "group_size", "games", "tables")
    FINALS = ("best", "best_per_group", "further", "final_games", "final_target", "seeding", "group_seeding")
    TRIAL = ("teams", "tickets", "minutes")

    def __init__(self, sent: QueryDict | None, state: State) -> None:
        """Always bound, as it always shows an outline. A field new to the page starts as stored."""
        self.state = state
        self.first, self.final = state.rules.stages[0], state.rules.finals
        stored = self._stored()
        values = stored | ({"finals": False} | sent.dict() if sent else {})
        super().__init__(values, initial=stored)
        self.fields["shape"].choices = [  # type: ignore[attr-defined]
            (name, with_hint(WORDS[name].name, WORDS[name].hint)) for name in FORMATS
        ]
        for name in ("shape", "group_size") if state.rounds else ():
            self.fields[name].disabled = True
        shape = self["shape"].value()
        self.format = shape if shape in FORMATS else self.first.format
        self._keep_what_applies(wants_finals=bool(values["finals"]))

    def _stored(self) -> dict[str, Any]:
        state, first = self.state, self.first
        final = self.final or StageRules().usual_finals()
        after_groups = self.final and FORMATS[first.format].has_groups
        teams = len(state.active_teams) if len(state.active_teams) > 1 else USUAL_TEAMS
        sold = sum(state.tickets[team] for team in state.active_teams) if state.sells_tickets else 0
        return {
            **first.model_dump(include={"rounds", "group_size", "games"}, by_alias=False),
            "shape": first.format,
            "tables": state.tournament.tables,
            "finals": self.final is not None,
            "best": final.best if self.final and not after_groups else USUAL_FINALISTS,
            "best_per_group": final.best_per_group if after_groups else USUAL_PER_GROUP,
            "further": final.best if after_groups else 0,
            "final_games": final.games,
            "final_target": final.target or "",
            "seeding": "seeded" if after_groups else final.seeding,
            "group_seeding": final.seeding if after_groups else "groups",
            "teams": teams,
            "tickets": sold if sold > 1 else min(limits.TEAMS, teams * USUAL_TICKETS_A_TEAM),
            "minutes": USUAL_MINUTES,
        }

    def _keep_what_applies(self, *, wants_finals: bool) -> None:
        format = FORMATS[self.format]
        groups, can_go_on = format.has_groups, not format.why_nothing_follows
        # Groups lead to a knockout, unless the tournament was already set up without one.
        must = groups and (self.final is not None or not FORMATS[self.first.format].has_groups)
        self.has_finals = must or (wants_finals and can_go_on)
        applies = dict.fromkeys(self.FINALS, self.has_finals) | {
            **{name: name in format.settings for name in ("rounds", "group_size", "tables")},
            "finals": can_go_on and not must,
            "tickets": format.most_entries > 1,
            **dict.fromkeys(("best", "seeding"), self.has_finals and not groups),
            **dict.fromkeys(("best_per_group", "further", "group_seeding"), self.has_finals and groups),
        }
        self.fields = {name: field for name, field in self.fields.items() if applies.get(name, True)}

    @property
    def words(self) -> Words:
        return WORDS[self.format]

    def sections(self) -> dict[str, list[forms.BoundField]]:
        names = {"first": self.FIRST, "finals": self.FINALS, "trial": self.TRIAL}
        return {key: [self[name] for name in own if name in self.fields] for key, own in names.items()}

    def drops_stages(self) -> bool:
        return len(self.state.rules.stages) > 1 + (self.final is not None)

    def drops_tickets(self) -> bool:
        return max(self.state.tickets.values(), default=0) > FORMATS[self.format].most_entries

    def ruleset(self) -> Ruleset:
        """Raises Refused."""
        values, rules = self.cleaned_data, self.state.rules
        first = {name: values[name] for name in ("rounds", "group_size", "games") if name in values}
        stages = [self.first.model_copy(update=first | {"format": self.format})]
        if self.has_finals:
            final = {
                "games": values["final_games"],
                "target": values["final_target"] or 0,
                "best": values.get("best") or values["further"],
                "best_per_group": values.get("best_per_group", 0),
                "seeding": values.get("seeding") or values["group_seeding"],
            }
            stages.append((self.final or stages[0].usual_finals()).model_copy(update=final))
        return rulesets.validated(rules.model_dump() | {"stages": [stage.model_dump() for stage in stages]})
