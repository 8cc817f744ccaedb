"""Sentences about slates, scores and results."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from watten_turnier.core.ruleset import Ruleset

from .regional import spoken

SENTENCES = {
    "unreadable-entry": _(
        "“%(text)s” is no entry for the slate. Write a side and a value, as a2 or b3, "
        "or a side and an offence, as a:misdeal."
    ),
    "unreadable-for-three": _(
        "“%(text)s” is no entry for three. Write who writes and the value, as a2 or ac3, "
        "or a player and an offence, as a:misdeal."
    ),
    "not-a-side": _(
        "“%(text)s” does not fit: at %(score)s %(lone)s plays alone, so either %(lone)s or %(pair)s writes."
    ),
    "game-is-over": _("The game ended at %(score)s. Nothing more goes on the slate."),
    "not-gespannt": _(
        "%(what)s can only be charged to a side that is gespannt. At %(score)s this one is not."
    ),
    "not-in-ruleset": _("%(what)s does not count in this ruleset."),
    "no-such-hand": _("No hand is worth that. At %(score)s the possible values are: %(values)s."),
    "hand-while-gespannt": _("Gespannt limits the raising: at %(score)s a hand is worth %(most)s at most."),
    "hand-is-overbid": _(
        "That would be an overbid: nobody may raise once the stake would win them the game. "
        "At %(score)s a hand is worth %(most)s at most."
    ),
    "hand-above-target": _("Raising stops at the target: a hand is worth %(most)s at most."),
    "slate-too-long": _("A slate holds %(most)s entries at most."),
    "negative-score": _("%(score)s is impossible: a score never falls below 0."),
    "both-at-target": _("%(score)s is impossible: the game ends as soon as one side has %(target)s."),
    "nobody-at-target": _("%(score)s is no final score: the game goes on until one side has %(target)s."),
    "finished-before-clock": _(
        "At %(score)s one side has reached %(target)s, so the clock did not stop this game."
    ),
    "level-at-clock": _("Level at %(score)s when time ran out: one more hand must decide the game."),
    "score-too-high": _(
        "%(score)s is impossible: even the dearest last hand takes the winner only to %(most)s."
    ),
    "no-such-score": _("%(score)s is impossible: no hands or penalties add up to %(points)s."),
    "unreachable-score": _("%(score)s is impossible: no run of allowed hands and penalties ends there."),
    "nobody-absent": _("An unplayed game must say which side was absent."),
    "not-a-penalty": _("“%(text)s” is no penalty. Only penalties can be noted with a final score."),
    "too-many-penalties": _("At most %(most)s penalties can be noted with a final score."),
    "penalties-do-not-fit": _("With these penalties on the slate, the game cannot have ended %(score)s."),
    "no-comeback": _(
        "%(score)s cannot be a Zruckschneider: the winner must have stood on 0 while the loser was gespannt."
    ),
    "only-the-winner": _("Without a score, no penalty or Zruckschneider can be noted."),
    "too-many-games": _("Too many games: the most that this match can have is %(most)s."),
    "already-decided": _("The match was already decided before this game."),
    "already-final": _("This result is already final. Only the desk can change it."),
    "nothing-to-confirm": _("No report is waiting to be confirmed. Please enter the scores."),
    "begun-after-all": _("A game that was not begun has no score."),
    "not-begun-too-early": _("Only the last games of a match can be left out for lack of time."),
    "needs-a-winner": _("This match needs a winner, so this game must be played although the time is up."),
    "own-report": _("Nobody confirms their own report. The other team does that with its team card."),
}

OFFENCE_NAMES = {
    "misdeal": pgettext_lazy("offence", "Misdeal"),
    "overbid": pgettext_lazy("offence", "Overbid"),
    "gespannt-bid": pgettext_lazy("offence", "Raising while gespannt"),
    "early-look": pgettext_lazy("offence", "Looking too early"),
    "own": pgettext_lazy("offence", "The club's own penalty"),
    "maschine": pgettext_lazy("offence", "Maschine"),
}

CRITERION_NAMES = {
    "points": pgettext_lazy("criterion", "Points"),
    "wins": pgettext_lazy("criterion", "Wins"),
    "scored": pgettext_lazy("criterion", "Scored"),
    "conceded": pgettext_lazy("criterion", "Conceded"),
    "difference": pgettext_lazy("criterion", "Difference"),
    "quotient": pgettext_lazy("criterion", "Quotient"),
    "direct": pgettext_lazy("criterion", "Direct encounter"),
    "opponents": pgettext_lazy("criterion", "Strength of the opponents"),
    "decider": pgettext_lazy("criterion", "Decider"),
    "reached": pgettext_lazy("criterion", "Round reached"),
    "placement": pgettext_lazy("criterion", "Placement match"),
    "seed": pgettext_lazy("criterion", "Seeding"),
    "group-place": pgettext_lazy("criterion", "Place in the group"),
}


def offence_name(rules: Ruleset, what: str) -> str:
    """As these rules call it."""
    if what == "own" and rules.penalties.own_name:
        return rules.penalties.own_name
    return spoken(OFFENCE_NAMES[what], rules.words)
