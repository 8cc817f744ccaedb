"""What a bye is worth: shown, and open to choice, with the round that has the first."""

from django import forms
from django.http import HttpResponseBase, QueryDict
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from watten_turnier.core.matches import MatchRules
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments.actions.rules import change_rules
from watten_turnier.tournaments.state import RoundInfo, State
from watten_turnier.web.forms import Form, cleaned, with_hint
from watten_turnier.web.ruleset_fields import BYES

from ..access import DeskRequest, back, tournament_page
from ..changes import desk_change


class ByeForm(Form):
    def __init__(self, data: QueryDict | None, rules: MatchRules) -> None:
        super().__init__(data, initial={"bye": rules.ruleset.points.bye})
        choices = [
            (bye, with_hint(label, worth(rules._replace(ruleset=_with_bye(rules.ruleset, bye)))))
            for bye, label in BYES.items()
        ]
        self.fields["bye"] = forms.ChoiceField(
            label=_("A bye wins"), choices=choices, widget=forms.RadioSelect
        )


def worth(rules: MatchRules) -> str:
    earned = rules.worth(rules.bye)[0]._asdict()
    return _("Games won with a bye: %(wins)s of %(games)s. Points: %(points)s.") % earned


def choice(state: State, round_: RoundInfo) -> ByeForm | None:
    """None in any other round, and where both choices come to the same."""
    byes = (match for match in state.matches.values() if match.is_bye and not match.rules.until_decided)
    rounds = [match.round for match in byes if match.rules.games > 1]
    is_first = round_ is min(rounds, key=lambda one: one.number, default=None)
    return ByeForm(None, round_.stage.match_rules) if is_first else None


def _with_bye(rules: Ruleset, bye: str) -> Ruleset:
    return rules.model_copy(update={"points": rules.points.model_copy(update={"bye": bye})})


@tournament_page()
@require_POST
def choose(request: DeskRequest, state: State) -> HttpResponseBase:
    with desk_change(request, _("Really change the rules?"), done=_("Saved.")) as change:
        bye = cleaned(ByeForm(request.POST, state.stage.match_rules))["bye"]
        change_rules(change, _with_bye(change.state.rules, bye))
    return back(request)


urlpatterns = [path("draw/bye/", choose, name="choose-bye")]
