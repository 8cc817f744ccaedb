"""A card's yes or no to a report."""

from django import forms
from django.utils.translation import gettext as _

from watten_turnier.core import notation
from watten_turnier.core.agreement import Games
from watten_turnier.core.games import Game, checked
from watten_turnier.core.problems import Refused
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.core.slate import Entry

LONGEST = 4000


class AnswerForm(forms.Form):
    seen = forms.IntegerField(min_value=0, max_value=10**6)
    shown = forms.CharField(max_length=10 * LONGEST)
    action = forms.ChoiceField(choices=[("confirm", ""), ("object", "")])

    def clean_shown(self) -> Games:
        try:
            return notation.read(self.cleaned_data["shown"])
        except (ValueError, Refused):
            raise forms.ValidationError(_("Please reload the page.")) from None

    def slates(self, rules: Ruleset) -> list[Game | None]:
        """For each game shown, the slate that this phone kept of it, if it was kept to the end."""
        shown = enumerate(self.cleaned_data["shown"], 1)
        return [_finished(rules, game, self.data.get(f"g{number}_slate", "")) for number, game in shown]


def _finished(rules: Ruleset, reported: Game, text: str) -> Game | None:
    try:
        slate = tuple(map(Entry.parse, text[:LONGEST].split()))
        return checked(rules, Game(kind=reported.kind, slate=slate)) if slate else None
    except Refused:
        return None
