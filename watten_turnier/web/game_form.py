"""One game of a match as a form."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from watten_turnier.core import limits
from watten_turnier.core.games import NOT_BEGUN, Game, Kind, bare_win, walkover
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.ruleset import Offence, Ruleset
from watten_turnier.core.slate import SIDES, Entry, is_over, play
from watten_turnier.tournaments.state import MatchInfo
from watten_turnier.wording import explain, in_game, say, score_text
from watten_turnier.wording.rules import offence_name

from .forms import Form

ABSENT = {"absent-0": (0,), "absent-1": (1,), "absent-both": (0, 1)}
NOTHING_TYPED = (None, None)
Typed = tuple[int | None, int | None]


class GameForm(Form):
    """Each side's score is a field named 0 or 1, and each of its penalties one such as 0_misdeal."""

    slate = forms.CharField(required=False, max_length=4000, widget=forms.HiddenInput)
    kind = forms.ChoiceField(label=gettext_lazy("How it ended"), required=False)

    def __init__(
        self, *, match: MatchInfo, number: int, kinds: list[tuple[str, str]], **options: Any
    ) -> None:
        super().__init__(**options)
        self.number, self.ruleset = number, match.ruleset
        self.offences = self.ruleset.penalties.listed()
        self.fields["kind"].choices = kinds  # type: ignore[attr-defined]
        if self.ruleset.points.zruckschneider:
            self.fields["comeback"] = forms.BooleanField(label=_("Zruckschneider"), required=False)
        for side, team in enumerate(match.sides):
            label = _("Game %(number)s, %(team)s") % {"number": number, "team": team}
            self.fields[str(side)] = self._side_field(label)
            for offence in self.offences:
                # Most of a form's fields are these, and most reports fill in none of them.
                name = f"{side}_{offence}"
                if self.data.get(self.add_prefix(name)) or name in self.initial:
                    self._penalty(side, offence)

    def add_prefix(self, field_name: str) -> str:
        return f"{self.prefix}_{field_name}"

    @property
    def scores(self) -> list[forms.BoundField]:
        return [self[str(side)] for side in SIDES]

    def penalties(self) -> Iterator[tuple[str, list[forms.BoundField]]]:
        """Each offence's name, with a count for each side."""
        for offence in self.offences:
            yield offence_name(self.ruleset, offence), [self._penalty(side, offence) for side in SIDES]

    @property
    def has_details(self) -> bool:
        """Whether anything is filled in that does not stand in the game's own row."""
        details = (field for field in self.visible_fields() if field.name not in ("0", "1", "comeback"))
        return any(field.value() not in (None, "", "0", False, Kind.PLAYED) for field in details)

    def game(self) -> Game | None:
        """None if nothing is filled in. Raises Refused."""
        data, typed = self.cleaned_data, self._typed()
        if absent := ABSENT.get(data["kind"]):
            if typed != NOTHING_TYPED and any(score.name in self.changed_data for score in self.scores):
                raise self._refusal(_("A game cannot have a score and be a walkover too. Please choose one."))
            return walkover(*absent)
        kind = Kind(data["kind"] or Kind.PLAYED)
        if kind is Kind.NOT_BEGUN:
            if typed != NOTHING_TYPED or data["slate"]:
                raise self._refusal(say(Problem("begun-after-all")))
            return NOT_BEGUN
        penalties = [
            Entry(side, offence)
            for side in SIDES
            for offence in self.offences
            for _ in range(data.get(f"{side}_{offence}") or 0)
        ]
        if slate := self._standing_slate(typed, kind):
            if Counter(penalties) - Counter(slate):
                raise self._refusal(_("This game has a slate, so its penalties belong on the slate."))
            return Game(kind=kind, slate=slate)
        if typed == NOTHING_TYPED:
            return None
        comeback = data.get("comeback", False)
        return Game(self._completed(typed, kind), kind, penalties=tuple(penalties), comeback=comeback)

    def mark(self, problem: Problem) -> None:
        """Marks the score that the engine objects to. If that is open, the loser's is the likelier slip."""
        score = problem.params.get("score", (0, 0))
        self.mark_side(score.index(max(score) if problem.code == "score-too-high" else min(score)))

    def mark_side(self, side: int) -> None:
        self.fields[str(side)].widget.attrs["aria-invalid"] = "true"

    def faulty(self) -> list[forms.BoundField]:
        fields = self.visible_fields()
        return [field for field in fields if field.errors or "aria-invalid" in field.field.widget.attrs]

    def _side_field(self, label: str) -> forms.Field:
        return _number_field(label, 1000)

    def _typed(self) -> Typed:
        return self.cleaned_data["0"], self.cleaned_data["1"]

    def _penalty(self, side: int, offence: Offence) -> forms.BoundField:
        """Its field is made when it is first filled in or shown."""
        if (name := f"{side}_{offence}") not in self.fields:
            label = f"{self.fields[str(side)].label}, {offence_name(self.ruleset, offence)}"
            self.fields[name] = _number_field(label, limits.NOTED_PENALTIES)
        return self[name]

    def _standing_slate(self, typed: Typed, kind: Kind) -> tuple[Entry, ...]:
        """Figures typed over a slate's own are a correction, and win."""
        try:
            slate = tuple(map(Entry.parse, self.cleaned_data["slate"].split()))
            score = play(self.ruleset, slate)[-1]
        except Refused as refused:
            if typed == NOTHING_TYPED:
                raise self._refusal(*explain(refused)) from None
            return ()
        if typed not in (NOTHING_TYPED, score):
            return ()
        if slate and kind is not Kind.CLOCK and not is_over(self.ruleset, score):
            unfinished = _(
                "The slate stands at %(score)s and is not finished. "
                "Play it to the end, or mark the game as stopped by the clock."
            )
            raise self._refusal(unfinished % {"score": score_text(score)})
        return slate

    def _completed(self, typed: Typed, kind: Kind) -> tuple[int, int]:
        """The loser's score is enough: the other side has then reached the target."""
        target, (first, second) = self.ruleset.game.target, typed
        needs_both = kind is Kind.CLOCK or not is_losers_score_enough(self.ruleset)
        if None in typed and (needs_both or (first or second or 0) >= target):
            self.mark_side(typed.index(None))
            raise Refused(_("Game %(number)s: the other side's score is missing.") % {"number": self.number})
        return (target if first is None else first, target if second is None else second)

    def _refusal(self, *sentences: str) -> Refused:
        self.mark_side(0)
        return Refused(*(in_game(self.number, sentence) for sentence in sentences))


class WinnerForm(GameForm):
    """Where no scores are entered, each side has a box to tick."""

    def _side_field(self, label: str) -> forms.Field:
        widget = forms.CheckboxInput({"aria-label": label})
        return forms.BooleanField(label=label, required=False, widget=widget)

    def _typed(self) -> Typed:
        # A page from before the rule was changed sends the loser's score, which is anything but a tick.
        if any(str(self.data.get(box.html_name, "")).strip().isdecimal() for box in self.scores):
            raise self._refusal(_("No scores are entered any more. Please load the page again."))
        ticked = [side for side in SIDES if self.cleaned_data[str(side)]]
        if len(ticked) > 1:
            raise self._refusal(_("Only one side can have won."))
        return bare_win(ticked[0]) if ticked else NOTHING_TYPED


def is_losers_score_enough(rules: Ruleset) -> bool:
    return not (rules.points.count_overshoot or rules.game.winner_only)


def initial_for(rules: Ruleset, game: Game) -> dict[str, Any]:
    """What the form's fields hold for a stored game."""
    if game.kind is Kind.NOT_BEGUN:
        return {"kind": game.kind.value}
    if game.absent:
        return {"kind": next(key for key, sides in ABSENT.items() if sides == game.absent)}
    if rules.game.winner_only:
        return {"kind": game.kind.value, str(game.winner): True}
    values: dict[str, Any] = {
        "kind": game.kind.value,
        "slate": " ".join(map(str, game.slate)),
        "comeback": game.comeback,
    }
    for side in SIDES:
        values[str(side)] = game.written if game.written and side == game.winner else game.score[side]
    for entry in () if game.slate else game.penalties:
        values[f"{entry.side}_{entry.what}"] = game.penalties.count(entry)
    return values


class FigureInput(forms.TextInput):
    """Not type=number, whose arrow keys and mouse wheel change a score unnoticed."""

    template_name = "games/figure.html"


def _number_field(label: str, most: int) -> forms.IntegerField:
    faults = dict.fromkeys(
        ("invalid", "min_value", "max_value"), _("Please enter a number from 0 to %(most)s.") % {"most": most}
    )
    widget = FigureInput({"aria-label": label})
    return forms.IntegerField(
        label=label, required=False, min_value=0, max_value=most, widget=widget, error_messages=faults
    )
