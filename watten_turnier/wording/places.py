"""Why a team stands where it does, and the rule that says so."""

from fractions import Fraction
from itertools import pairwise
from math import inf

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from watten_turnier.core.ranking import Gap, Value
from watten_turnier.tournaments.queries.qualification import mismatch
from watten_turnier.tournaments.queries.standings import Placing, standings
from watten_turnier.tournaments.state import StageInfo, State, TeamInfo

from . import listing
from .format_words import WORDS
from .matches import team_text
from .rules import CRITERION_NAMES


def ranking_rule(state: State) -> str:
    criteria = ", ".join(str(CRITERION_NAMES[code]) for code in state.rules.ranking)
    first = dict.fromkeys(str(WORDS[stage.format].ranking) for stage in reversed(state.rules.stages))
    ranked_by = _("Ranked by: %(criteria)s.") % {"criteria": criteria}
    later = dict.fromkeys(map(_after_the_stage_before, reversed(state.stages[1:])))
    return " ".join([*filter(None, first), ranked_by, *later])


def _after_the_stage_before(stage: StageInfo) -> str:
    if stage.format.ranks_by_points:
        return _("Teams that went on stand first, by their last stage alone; the sums hold all games.")
    return _("Among teams that got equally far, the place in the stage before decides.")


def remarks(state: State, rows: list[Placing]) -> dict[Placing, str]:
    """What a list says beside those rows that need it."""
    unseen = {"decider": _("after a decider"), "direct": _("by the direct encounter")}  # no column shows them
    decided = {
        row: unseen[gap.criterion]
        for pair in pairwise(rows)
        if (gap := pair[1].gap) and gap.criterion in unseen
        for row in pair
    }
    decided |= {row: _("ended unbeaten") for row in rows if row.entrant in state.ended_unbeaten}
    otherwise = _drawn_otherwise(state)
    return {
        row: _remark(row, decided.get(row, ""), otherwise.get(row.team, ""))
        for row in rows
        if row in decided
        or row.record.deducted
        or not row.place
        or not row.team.is_active
        or row.team in otherwise
    }


def _drawn_otherwise(state: State) -> dict[TeamInfo, str]:
    if not (found := mismatch(state)) or not state.has_begun(found.stage):
        return {}
    return {
        **dict.fromkeys(found.left_out, _("would go on as the results now stand")),
        **dict.fromkeys(found.let_in, _("went on as the results stood at the draw")),
        **dict.fromkeys(found.tied, _("level at the qualifying line since the draw")),
    }


def _remark(row: Placing, decided_by: str, drawn_otherwise: str) -> str:
    team = row.team
    remarks = {
        _("stand-in"): team.stand_in,
        _("disqualified"): team.disqualified,
        team.status_label: team.status != "playing",
        _("%(points)s points deducted") % {"points": row.record.deducted}: row.record.deducted,
        decided_by: decided_by,
        drawn_otherwise: drawn_otherwise,
    }
    return ", ".join(text for text, holds in remarks.items() if holds)


def reasons(state: State, row: Placing) -> list[str]:
    """Compares a row with the one above and the one below."""
    if row.place is None:
        if row.team.disqualified:
            return [_("Disqualified: %(reason)s") % {"reason": row.team.disqualified}]
        return [_("A stand-in takes no place.")]
    placed = [other for other in standings(state) if other.place]
    level = [other for other in placed if other.place == row.place]
    first, after = placed.index(level[0]), placed.index(level[-1]) + 1
    found = []
    if others := [other.team.number for other in level if other is not row]:
        found.append(_("Level on everything with no. %(teams)s.") % {"teams": listing(others)})
    if first and (gap := level[0].gap):
        why = _why(gap, gap.own, gap.above)
        found.append(_("Behind %(team)s: %(why)s.") % {"team": team_text(placed[first - 1].team), "why": why})
    elif first:
        found.append(_("Did not reach the next stage."))
    if after < len(placed) and (gap := placed[after].gap):
        why = _why(gap, gap.above, gap.own)
        found.append(_("Ahead of %(team)s: %(why)s.") % {"team": team_text(placed[after].team), "why": why})
    return found


def _why(gap: Gap, own: Value, other: Value) -> str:
    name = CRITERION_NAMES[gap.criterion]
    if gap.criterion in ("decider", "reached", "placement"):
        decisive = str(name)
    else:
        numbers = {"criterion": name, "own": _number(own), "other": _number(other)}
        decisive = _("%(criterion)s %(own)s against %(other)s") % numbers
    if not gap.level_on:
        return decisive
    level_on = listing(CRITERION_NAMES[code] for code in gap.level_on)
    return _("level on %(criteria)s; %(decisive)s") % {"criteria": level_on, "decisive": decisive}


def _number(value: Value) -> str:
    if value == inf:
        return "∞"
    return str(value) if Fraction(value).denominator == 1 else number_format(round(float(value), 3))
