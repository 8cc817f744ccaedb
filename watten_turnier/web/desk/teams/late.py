"""Asks how a team joins once the draw is made."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from watten_turnier.tournaments.queries.offers import Start, starts
from watten_turnier.tournaments.state import State
from watten_turnier.web.forms import Form

LABELS = {
    Start.FOR_STAND_IN: _("In the stand-in's seat, at once. The stand-in stops playing."),
    Start.FOR_STAND_IN_NEXT_ROUND: _("In the stand-in's seat, from the next round on."),
    Start.NOW: _("In addition, as soon as possible. No other table changes."),
    Start.NEXT_ROUND: _("In addition, from the next round on."),
    Start.SWAPPING_IN: _("As one team more, changing one table in each round that is published ahead."),
}


class StartForm(Form):
    """Shows nothing where there is no choice."""

    def __init__(self, state: State, data: QueryDict | None = None) -> None:
        super().__init__(data)
        offered = starts(state)
        # A stand-in who plays on beside a bye is seldom meant, so then nothing is chosen in advance.
        must_choose = Start.FOR_STAND_IN in offered
        of_a_player = _("The draw is made. How does the player join?")
        if offered:
            self.fields["start"] = forms.TypedChoiceField(
                label=of_a_player if state.team_size == 1 else _("The draw is made. How does the team join?"),
                choices=[(start.value, LABELS[start]) for start in offered],
                widget=forms.RadioSelect,
                coerce=Start,
                required=must_choose,
                initial=None if must_choose else Start.NOW.value,
                empty_value=Start.NOW,
            )
