"""The games of one match as a form: the same for the desk and the phones."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from watten_turnier.core import reachable
from watten_turnier.core.games import NOT_BEGUN, Game, Kind
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.codes import new_token
from watten_turnier.tournaments.state import MatchInfo

from . import slate_table
from .forms import Form
from .game_form import GameForm, WinnerForm, initial_for, is_losers_score_enough


class BaseGameFormSet(forms.BaseFormSet):  # type: ignore[type-arg]
    """The fields of game 1 are g1_0, g1_kind and so on. Phones keep their drafts under these names."""

    def add_prefix(self, index: int | str) -> str:
        return f"g{int(index) + 1}"

    def get_form_kwargs(self, index: int | None) -> dict[str, Any]:
        return {**super().get_form_kwargs(index), "number": (index or 0) + 1}


GameFormSet = forms.formset_factory(GameForm, BaseGameFormSet, extra=0)
WinnerFormSet = forms.formset_factory(WinnerForm, BaseGameFormSet, extra=0)


class GamesForm(Form):
    seen = forms.IntegerField(min_value=0, max_value=10**6, widget=forms.HiddenInput)
    token = forms.CharField(max_length=64, required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        match: MatchInfo,
        data: QueryDict | None = None,
        *,
        games: Sequence[Game] = (),
        desk: bool = False,
    ) -> None:
        """`games` fills the fields in. Only the `desk` can say that a side was absent."""
        super().__init__(data, initial={"seen": match.result.number, "token": new_token()})
        self.match, self.ruleset, self.shown = match, match.ruleset, games
        self.kinds = [
            (Kind.PLAYED.value, _("played out")),
            (Kind.CLOCK.value, _("stopped by the clock")),
            (Kind.NOT_BEGUN.value, _("not begun")),
        ]
        if desk:
            for side, team in enumerate(match.sides):
                self.kinds.append((f"absent-{side}", _("no. %(team)s absent") % {"team": team.number}))
            self.kinds.append(("absent-both", _("both absent")))

    @cached_property
    def rows(self) -> "forms.BaseFormSet[GameForm]":
        count = self.match.rules.most_games
        # The match says how many games there are, whatever is sent.
        management = {"form-TOTAL_FORMS": count, "form-INITIAL_FORMS": count}
        formset: Any = WinnerFormSet if self.ruleset.game.winner_only else GameFormSet
        rows: forms.BaseFormSet[GameForm] = formset(
            dict(self.data.items()) | management if self.is_bound else None,
            initial=[initial_for(self.ruleset, game) for game in self.shown]
            + [{}] * (count - len(self.shown)),
            auto_id=str(self.auto_id),
            form_kwargs={"match": self.match, "kinds": self.kinds},
        )
        return rows

    @property
    def rows_template(self) -> str:
        return "games/winners.html" if self.ruleset.game.winner_only else "games/rows.html"

    @property
    def is_losers_score_enough(self) -> bool:
        return is_losers_score_enough(self.ruleset)

    def clean(self) -> None:
        for row in self.rows:
            for name, errors in row.errors.items():
                self.add_error(None, [f"{row[name].label}: {error}" for error in errors])

    @property
    def has_details(self) -> bool:
        """If so, the page shows them unfolded."""
        return any(row.has_details for row in self.rows)

    @property
    def highest_figure(self) -> int:
        """The most that a score's field can hold: a winner may write its points in place of its score."""
        return max(reachable.highest_score(self.ruleset), self.ruleset.points.win)

    def slate_table(self) -> str:
        return slate_table.script(self.ruleset)

    def games(self) -> list[Game]:
        """Raises Refused, with the fields at fault marked."""
        typed = [row.game() for row in self.rows]
        while typed and typed[-1] is None:
            typed.pop()
        if None in typed:
            self.rows[typed.index(None)].mark_side(0)
            raise Refused(_("Game %(number)s is missing.") % {"number": typed.index(None) + 1})
        games = [game for game in typed if game]
        if games and games[-1].kind in (Kind.CLOCK, Kind.NOT_BEGUN):  # the time is up for the rest too
            games = list(self.match.rules.filled(games, NOT_BEGUN))
        try:
            self.match.rules.checked(games)
        except Refused as refused:
            for problem in refused.problems:
                self.rows[problem.params["game"] - 1].mark(problem)
            raise
        return games

    def focus(self) -> None:
        """Puts the cursor into the first field at fault, or else into the first of all."""
        faulty = (field for row in self.rows for field in row.faulty())
        next(faulty, self.rows[0].scores[0]).field.widget.attrs["autofocus"] = True
