"""A ruleset in words. Every line follows from a setting, so the sheet cannot disagree with the scoring."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from watten_turnier.core import games, slate
from watten_turnier.core.formats import FORMATS
from watten_turnier.core.ranking import CRITERIA
from watten_turnier.core.ruleset import Ruleset, StageRules

from . import card_rules, clubs, conduct, listing, score_text
from .format_words import WORDS, settings_in_words
from .regional import spoken
from .rules import CRITERION_NAMES, offence_name

WHILE_GESPANNT = {
    "two-or-three": gettext_lazy(
        "While a team is gespannt, nobody raises: a hand is worth 3 if played and 2 if given up."
    ),
    "other-raises-once": gettext_lazy(
        "A gespannt team may not raise; the other may, once, to 3. If both are gespannt, a hand is worth 2."
    ),
    "no-opening": gettext_lazy(
        "A gespannt team may not raise first, but may answer a raise with another. If both are "
        "gespannt, a hand is worth 2."
    ),
}
QUOTING = ("penalties", "house-rules")  # these sections hold the organiser's own words


class Section(NamedTuple):
    key: str
    title: str
    lines: list[str]


def summary(rules: Ruleset) -> str:
    """One sentence that tells rulesets apart."""
    earned = _earned(rules)
    if extra := rules.points.schneider:
        earned = _("%(earned)s (%(points)s extra for a Schneider)") % {"earned": earned, "points": extra}
    formats = _(", then ").join(map(_stage_in_brief, rules.stages))
    return f"{table_summary(rules)}; {earned}; {formats}."


def _stage_in_brief(stage: StageRules) -> str:
    how = str(WORDS[stage.format].phrase)
    return _("%(how)s (games to %(target)s)") % {"how": how, "target": stage.target} if stage.target else how


def table_summary(rules: Ruleset) -> str:
    """The part of the summary that matters without a tournament."""
    game = rules.game
    parts = [_("Games to %(target)s") % {"target": game.target}]
    if game.gespannt_from:
        parts.append(_("gespannt from %(score)s") % {"score": game.gespannt_from})
    if rules.cards.deck != "none":
        parts.append(str(card_rules.DECK_NAMES[rules.cards.deck]))
    return spoken(", ".join(parts), rules.words)


def sections(rules: Ruleset) -> list[Section]:
    """Those that have something to say under these rules."""
    parts = (
        ("format", _("The tournament"), _stages(rules)),
        ("table", _("At the table"), conduct.at_the_table(rules)),
        ("hand", _("A hand"), _hand(rules)),
        ("gespannt", _("Gespannt"), _gespannt(rules)),
        ("penalties", _("Penalties"), _penalties(rules)),
        ("points", _("Points"), _points(rules)),
        ("byes", _("Byes, absence and time"), _byes(rules)),
        ("ranking", _("The ranking"), _ranking(rules)),
        ("cards", _("The cards"), card_rules.order(rules.cards)),
        ("conduct", _("Fair play"), conduct.fair_play(rules)),
        ("house-rules", _("House rules"), filter(None, map(str.strip, rules.house_rules.splitlines()))),
    )
    found = (Section(key, title, list(lines)) for key, title, lines in parts)
    return [_spoken(section, rules) for section in found if section.lines]


def _spoken(section: Section, rules: Ruleset) -> Section:
    if section.key in QUOTING:
        return section
    lines = [spoken(line, rules.words) for line in section.lines]
    return Section(section.key, spoken(section.title, rules.words), lines)


def penalty_text(amount: int) -> str:
    if amount > 0:
        return _("the opponents write %(amount)s") % {"amount": amount}
    return _("%(amount)s off the team's own score") % {"amount": -amount}


def _earned(rules: Ruleset) -> str:
    count = rules.points.win
    won = ngettext("a win earns %(count)s point", "a win earns %(count)s points", count) % {"count": count}
    if rules.points.loser_keeps_score:
        return _("%(won)s, and the loser keeps its score as points") % {"won": won}
    return _("%(won)s, and the loser gets nothing") % {"won": won}


def _stages(rules: Ruleset) -> Iterator[str]:
    for position, stage in enumerate(rules.stages):
        format_, game = FORMATS[stage.format], rules.for_stage(position).game
        how = str(WORDS[stage.format].phrase)
        if "rounds" in format_.settings:
            rounds = ngettext("%(count)s round", "%(count)s rounds", stage.rounds) % {"count": stage.rounds}
            how = f"{rounds}, {how}"
        sentences = [_entry(stage, how) if position else _("Format: %(how)s.") % {"how": how}]
        figures = {"count": stage.games, "target": game.target, "wins": stage.games // 2 + 1}
        if format_.ends_once_decided and stage.games > 1:
            sentences.append(
                _("The first team to win %(wins)s games to %(target)s wins the match.") % figures
            )
        else:
            sentences.append(
                ngettext(
                    "A match is %(count)s game to %(target)s.",
                    "A match is %(count)s games to %(target)s.",
                    stage.games,
                )
                % figures
            )
        if game.gespannt_from != rules.game.gespannt_from:
            sentences.append(_("Here gespannt begins at %(score)s.") % {"score": game.gespannt_from})
        yield " ".join([*sentences, *settings_in_words(stage)])


def _entry(stage: StageRules, how: str) -> str:
    figures = {"each": stage.best_per_group, "best": stage.best, "how": how}
    if not stage.best_per_group:
        return _("Then, for the best %(best)s: %(how)s.") % figures
    if not stage.best:
        return _("Then, for the top %(each)s of each group: %(how)s.") % figures
    return _("Then, for the top %(each)s of each group and %(best)s more: %(how)s.") % figures


def _hand(rules: Ruleset) -> Iterator[str]:
    game = rules.game
    if game.fixed_values:
        values = ", ".join(map(str, slate.hand_values(rules, (0, 0))))
        yield _("Nobody raises. A hand has one of these values: %(values)s.") % {"values": values}
    else:
        yield _(
            "A hand starts at 2. The teams may raise in turn, by one each time. If a team gives up,"
            " the other writes the value from before the raise."
        )
        if rules.penalties.overbid:
            yield _(
                "A team that would already win the game with the present stake may not raise: that is "
                "an overbid."
            )
        else:
            yield _("Raising ends when the hand is worth a whole game.")
        if game.open_at_four_behind:
            yield _(
                "A team that is %(lead)s or more behind and not gespannt may start the hand at 4, "
                "before seeing its cards."
            ) % {"lead": game.open_at_four_behind}
    if game.maschine:
        yield _(
            "Maschine: whoever holds all three Kritische shows them, and the team writes %(amount)s"
            " without playing."
        ) % {"amount": game.maschine}


def _gespannt(rules: Ruleset) -> Iterator[str]:
    game = rules.game
    if game.gespannt_from:
        yield _(
            "A team is gespannt from %(score)s. Draw the line next to its figures and leave them readable."
        ) % {"score": game.gespannt_from}
        if not game.fixed_values:
            yield str(WHILE_GESPANNT[game.while_gespannt])


def _penalties(rules: Ruleset) -> Iterator[str]:
    amounts = rules.penalties.listed()
    for offence, amount in amounts.items():
        yield f"{offence_name(rules, offence)}: {capfirst(penalty_text(amount))}."
    if any(amount > 0 for amount in amounts.values()):
        yield _("A game can be won through a penalty.")
    if any(amount < 0 for amount in amounts.values()):
        yield _("No score falls below 0.")


def _points(rules: Ruleset) -> Iterator[str]:
    points = rules.points
    yield _("In each game, %(earned)s.") % {"earned": _earned(rules)}
    if points.schneider:
        yield _("Schneider: %(points)s extra if the loser ends on 0.") % {"points": points.schneider}
    if points.zruckschneider:
        yield _("Zruckschneider: %(points)s extra for a winner who stood on 0 against a gespannt team.") % {
            "points": points.zruckschneider
        }
    if rules.game.winner_only:
        yield _("Only the winner of each game is reported, without the score.")
    elif points.count_overshoot:
        yield _("The winner's score counts in full, beyond the target too.")
    else:
        yield _("Whatever the winner writes beyond the target is not counted.")


def _byes(rules: Ruleset) -> Iterator[str]:
    won = games.shown_score(rules, games.BYE)
    scores = {"won": score_text(won), "lost": score_text((0, won[0])), "turned": score_text(reversed(won))}
    if rules.points.bye == "half":
        sentences = _(
            "A bye wins half its games %(won)s, rounded up, and loses the rest %(turned)s. In a walkover "
            "each unplayed game counts as won %(won)s. An absent team loses it %(lost)s and earns nothing."
        )
    else:
        sentences = _(
            "With a bye or a walkover, each unplayed game counts as won %(won)s. An absent team "
            "loses it %(lost)s and earns nothing."
        )
    yield sentences % scores
    yield _("If time runs out, the team ahead wins. If the scores are level, one more hand is played.")


def _ranking(rules: Ruleset) -> Iterator[str]:
    yield from filter(None, dict.fromkeys(str(WORDS[stage.format].ranking_rule) for stage in rules.stages))
    if any(FORMATS[stage.format].ranks_by_points for stage in rules.stages):
        criteria = listing(CRITERION_NAMES[code] for code in rules.ranking)
        yield _("What counts, in this order: %(criteria)s.") % {"criteria": criteria}
        if any(CRITERIA[code].needs_scores for code in rules.ranking):
            yield _("Scored is the sum of a team's own scores, conceded the sum of its opponents'.")
        if "opponents" in rules.ranking:
            yield _("The strength of the opponents is the sum of all the points that they have earned.")
    yield _("Teams that are level on everything share the place, until a decider or a lot parts them.")
    if rules.ranks_clubs:
        yield " ".join([_("The clubs are ranked too."), clubs.what_counts(rules.clubs.best_teams)])
