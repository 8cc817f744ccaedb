"""`score`: tries a slate or a final score against a ruleset."""

import re
from argparse import ArgumentParser, Namespace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from watten_turnier.core import games, slate, three
from watten_turnier.core.games import Game
from watten_turnier.core.problems import Refused
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.core.slate import LETTERS, SIDES, Entry, Score
from watten_turnier.tournaments import rulesets
from watten_turnier.wording import listing, score_text
from watten_turnier.wording.regional import spoken
from watten_turnier.wording.rules import offence_name

HELP = gettext_lazy("Tries a slate or a final score against a ruleset.")
NEEDS_DATABASE = False


def add_rules_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules", default=rulesets.DEFAULT, metavar="R", help=_("a ruleset's name, or a TOML file")
    )


def add_arguments(parser: ArgumentParser) -> None:
    add_rules_option(parser)
    parser.add_argument(
        "--players",
        type=int,
        choices=(2, 3, 4),
        default=4,
        help=_("with 3, each keeps their own score, as a2 ac3 c2"),
    )
    parser.add_argument(
        "entries",
        nargs="+",
        metavar="ENTRY",
        help=_("a slate, as a2 b3 a:misdeal, or a final score and its penalties, as 15:2 a:misdeal"),
    )


def run(args: Namespace) -> None:
    rules = rulesets.load(args.rules)
    first, *rest = args.entries
    score: tuple[int, ...]
    if args.players == len(three.PLAYERS):
        score = _show_three(rules, [three.Entry.parse(text) for text in args.entries])
    elif first[:1].isdigit():
        score = _show_final_score(rules, Game(_parse_score(first), penalties=tuple(map(Entry.parse, rest))))
    else:
        score = _show_slate(rules, tuple(map(Entry.parse, args.entries)))
    print(score_text(score))


def _parse_score(text: str) -> Score:
    if found := re.fullmatch(r"(\d{1,4}):(\d{1,4})", text):
        return int(found[1]), int(found[2])
    raise Refused(_("“%(text)s” is no final score. Write it as 15:9.") % {"text": text[:40]})


def _show_final_score(rules: Ruleset, noted: Game) -> Score:
    game = games.checked(rules, noted)
    if game.written:
        reading = {"written": score_text(noted.score), "score": score_text(game.score)}
        print(_("%(written)s is read as %(score)s: the winner wrote down its points.") % reading)
    _show_worth(rules, game)
    return game.score


def _show_slate(rules: Ruleset, entries: tuple[Entry, ...]) -> Score:
    scores = _played(rules, entries)
    for entry, score in zip(entries, scores[1:], strict=True):
        gespannt = ", ".join(LETTERS[side] for side in SIDES if slate.is_gespannt(rules, score[side]))
        shown = gespannt and not slate.is_over(rules, score)
        remark = spoken(_("gespannt: %(sides)s"), rules.words) % {"sides": gespannt} if shown else ""
        print(f"{entry!s:<15}{score[0]:>3}:{score[1]:<4}{remark}".rstrip())
    if slate.is_over(rules, scores[-1]):
        _show_worth(rules, games.checked(rules, Game(slate=entries)))
    else:
        values = ", ".join(map(str, slate.hand_values(rules, scores[-1])))
        print(_("The game goes on. The next hand can be worth: %(values)s.") % {"values": values})
    return scores[-1]


def _show_three(rules: Ruleset, entries: list[three.Entry]) -> tuple[int, ...]:
    positions = three.play(rules, entries)
    for entry, before, after in zip(entries, positions, positions[1:], strict=False):
        writers, amount = three.written(rules, before, entry)
        facts = {"lone": three.LETTERS[before.lone], "who": listing(three.letters(writers)), "amount": amount}
        remark = ngettext(
            "%(lone)s plays alone; %(who)s writes %(amount)s",
            "%(lone)s plays alone; %(who)s write %(amount)s",
            len(writers),
        )
        print(f"{entry!s:<15}{score_text(after.score):<10}{remark % facts}")
    if won := three.letters(three.winners(rules, end := positions[-1])):
        print(_("The game is over, and goes to %(players)s.") % {"players": listing(won)})
    else:
        print(_("The game goes on. Next, %(lone)s plays alone.") % {"lone": three.LETTERS[end.lone]})
    return end.score


def _played(rules: Ruleset, entries: tuple[Entry, ...]) -> list[Score]:
    try:
        return slate.play(rules, entries)
    except Refused as refusal:
        if not (penalty := refusal.problems[0].params.get("penalty")):
            raise
        offer = _("The penalty for that is “%(name)s”: enter a:%(code)s or b:%(code)s for the offender.")
        raise Refused(
            *refusal.reasons, offer % {"name": offence_name(rules, penalty), "code": penalty}
        ) from None


def _show_worth(rules: Ruleset, game: Game) -> None:
    print(_("The game is over: %(side)s wins.") % {"side": LETTERS[game.winner or 0]})
    line = _("%(side)s: points %(points)s, scored %(scored)s, conceded %(conceded)s")
    for side, worth in zip(LETTERS, games.worth(rules, game), strict=True):
        print(line % {"side": side, **worth._asdict()})
