"""The games of one match as a form: the same for the desk and the phones."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django import forms
from django.forms.utils import flatatt
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from watten_turnier.core import limits
from watten_turnier.core.games import Game, Kind, walkover
from watten_turnier.core.problems import Refused
from watten_turnier.core.ruleset import Offence
from watten_turnier.core.slate import SIDES, Entry, is_over, play
from watten_turnier.tournaments.codes import new_token
from watten_turnier.tournaments.state import MatchInfo
from watten_turnier.wording import explain, in_game, score_text
from watten_turnier.wording.rules import OFFENCE_NAMES

from . import slate_table
from .forms import Form

ABSENT = {"absent-0": (0,), "absent-1": (1,), "absent-both": (0, 1)}
NOTHING_TYPED = (None, None)
Typed = tuple[int | None, int | None]


class GameFields(NamedTuple):
    number: int
    scores: list[forms.BoundField]
    slate: forms.BoundField
    kind: forms.BoundField
    penalties: list[tuple[str, list[forms.BoundField]]]  # an offence's name, and a count for each side
    comeback: forms.BoundField | None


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
        self.match, self.rules = match, match.ruleset
        self.numbers = range(1, match.rules.most_games + 1)
        self.offences = self.rules.penalties.listed()
        kinds = [(Kind.PLAYED.value, _("played out")), (Kind.CLOCK.value, _("stopped by the clock"))]
        if desk:
            kinds += [
                (f"absent-{s}", _("no. %(team)s absent") % {"team": match.sides[s].number}) for s in SIDES
            ]
            kinds.append(("absent-both", _("both absent")))
        for number, game in enumerate(games, 1):
            self.initial = {**self.initial, **self._values(number, game)}
        for number in self.numbers:
            self._add_fields(number, kinds)

    def rows(self) -> Iterator[GameFields]:
        for n in self.numbers:
            yield GameFields(
                number=n,
                scores=[self[f"g{n}_{side}"] for side in SIDES],
                slate=self[f"g{n}_slate"],
                kind=self[f"g{n}_kind"],
                penalties=[
                    (str(OFFENCE_NAMES[offence]), [self._penalty(n, side, offence) for side in SIDES])
                    for offence in self.offences
                ],
                comeback=self[f"g{n}_comeback"] if self.rules.points.zruckschneider else None,
            )

    @property
    def has_details(self) -> bool:
        """Whether anything beyond the scores is filled in, so that the page shows it unfolded."""
        details = [
            name for name in self.fields if name.count("_") == 2 or name.endswith(("kind", "comeback"))
        ]
        return any(self[name].value() not in (None, "", "0", 0, False, Kind.PLAYED) for name in details)

    def slate_table(self) -> str:
        return slate_table.script(self.rules)

    def games(self) -> list[Game]:
        """Raises Refused. The engine has not seen them yet: the action does that."""
        typed = [self._game(number) for number in self.numbers]
        while typed and typed[-1] is None:
            typed.pop()
        if None in typed:
            raise Refused(_("Game %(number)s is missing.") % {"number": typed.index(None) + 1})
        return [game for game in typed if game]

    def _add_fields(self, n: int, kinds: list[tuple[str, str]]) -> None:
        for side, team in enumerate(self.match.sides):
            label = _("Game %(number)s, %(team)s") % {"number": n, "team": team}
            self.fields[f"g{n}_{side}"] = _number_field(label, 1000)
            for offence in self.offences:
                # Most of a form's fields are these, and most reports fill in none of them.
                if self.data.get(name := f"g{n}_{side}_{offence}") or self.initial.get(name):
                    self._penalty(n, side, offence)
        self.fields[f"g{n}_slate"] = forms.CharField(
            required=False, max_length=4000, widget=forms.HiddenInput
        )
        self.fields[f"g{n}_kind"] = forms.ChoiceField(label=_("How it ended"), choices=kinds, required=False)
        if self.rules.points.zruckschneider:
            self.fields[f"g{n}_comeback"] = forms.BooleanField(label=_("Zruckschneider"), required=False)

    def _penalty(self, n: int, side: int, offence: Offence) -> forms.BoundField:
        """Its field is made when it is first filled in or shown."""
        if (name := f"g{n}_{side}_{offence}") not in self.fields:
            label = f"{self.fields[f'g{n}_{side}'].label}, {OFFENCE_NAMES[offence]}"
            self.fields[name] = _number_field(label, limits.NOTED_PENALTIES)
        return self[name]

    def _values(self, n: int, game: Game) -> dict[str, Any]:
        if game.absent:
            return {f"g{n}_kind": next(key for key, sides in ABSENT.items() if sides == game.absent)}
        values: dict[str, Any] = {
            f"g{n}_kind": game.kind.value,
            f"g{n}_slate": " ".join(map(str, game.slate)),
            f"g{n}_comeback": game.comeback,
        }
        for side in SIDES:
            values[f"g{n}_{side}"] = (
                game.written if game.written and side == game.winner else game.score[side]
            )
        for entry in () if game.slate else game.penalties:
            values[f"g{n}_{entry.side}_{entry.what}"] = game.penalties.count(entry)
        return values

    def _game(self, n: int) -> Game | None:
        data = self.cleaned_data
        if absent := ABSENT.get(data[f"g{n}_kind"]):
            return walkover(*absent)
        kind = Kind(data[f"g{n}_kind"] or Kind.PLAYED)
        typed = (data[f"g{n}_0"], data[f"g{n}_1"])
        penalties = [
            Entry(side, offence)
            for side in SIDES
            for offence in self.offences
            for _ in range(data.get(f"g{n}_{side}_{offence}") or 0)
        ]
        if slate := self._standing_slate(n, typed, kind):
            if Counter(penalties) - Counter(slate):
                raise _refused(n, _("This game has a slate, so its penalties belong on the slate."))
            return Game(kind=kind, slate=slate)
        if typed == NOTHING_TYPED:
            return None
        comeback = data.get(f"g{n}_comeback", False)
        return Game(self._completed(n, typed, kind), kind, penalties=tuple(penalties), comeback=comeback)

    def _standing_slate(self, n: int, typed: Typed, kind: Kind) -> tuple[Entry, ...]:
        """Figures typed over a slate's own are a correction, and win."""
        try:
            slate = tuple(map(Entry.parse, self.cleaned_data[f"g{n}_slate"].split()))
            score = play(self.rules, slate)[-1]
        except Refused as refused:
            if typed == NOTHING_TYPED:
                raise _refused(n, *explain(refused)) from None
            return ()
        if typed not in (NOTHING_TYPED, score):
            return ()
        if slate and kind is not Kind.CLOCK and not is_over(self.rules, score):
            unfinished = _(
                "The slate stands at %(score)s and is not finished. "
                "Play it to the end, or mark the game as stopped by the clock."
            )
            raise _refused(n, unfinished % {"score": score_text(score)})
        return slate

    def _completed(self, n: int, typed: Typed, kind: Kind) -> tuple[int, int]:
        """The loser's score is enough: the other side has then reached the target."""
        target, (first, second) = self.rules.game.target, typed
        if None in typed and (kind is Kind.CLOCK or (first or second or 0) >= target):
            raise Refused(_("Game %(number)s: the other side's score is missing.") % {"number": n})
        return (target if first is None else first, target if second is None else second)


class _NumberInput(forms.TextInput):
    """Written without a template, which is quicker: a match has dozens of these."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        given = {"name": name, "value": self.format_value(value), **self.build_attrs(self.attrs, attrs)}
        return format_html('<input type="text"{}>', flatatt(given))


def _refused(n: int, *sentences: str) -> Refused:
    return Refused(*(in_game(n, sentence) for sentence in sentences))


def _number_field(label: str, most: int) -> forms.IntegerField:
    # Not type=number: its arrow keys and mouse wheel change a score unnoticed.
    widget = _NumberInput({"inputmode": "numeric", "autocomplete": "off", "aria-label": label})
    faults = dict.fromkeys(
        ("invalid", "min_value", "max_value"), _("Please enter a number from 0 to %(most)s.") % {"most": most}
    )
    return forms.IntegerField(
        label=label, required=False, min_value=0, max_value=most, widget=widget, error_messages=faults
    )
