"""What the hall calls a round: tickets have levels, and the last rounds of a knockout have names."""

from django.utils.translation import gettext as _

from watten_turnier.core.formats import seeding
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, StageInfo


def round_title(round_: RoundInfo) -> str:
    return title_in(round_.stage, round_.number)


def match_title(match: MatchInfo) -> str:
    """Its round's, except that third place is played for beside the final."""
    if match.slot and _rounds_to_go(match.round.stage, match.round.number) == 0:
        return _("For third place")
    return round_title(match.round)


def title_in(stage: StageInfo, number: int) -> str:
    """Also of a round that is not drawn yet."""
    if stage.format.continuous:
        return _("Level %(round)s") % {"round": number}
    names = {0: _("The final"), 1: _("Semi-finals"), 2: _("Quarter-finals"), 3: _("Last sixteen")}
    to_go = _rounds_to_go(stage, number)
    return names[to_go] if to_go in names else _("Round %(round)s") % {"round": number}


def _rounds_to_go(stage: StageInfo, number: int) -> int | None:
    if stage.format.continuous or not (stage.format.eliminates and stage.rounds):
        return None
    opening = stage.rounds[0]
    return opening.number + seeding.depth(2 * len(opening.match_ids)) - 1 - number
