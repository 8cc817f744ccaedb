"""What the hall calls a round or a match."""

from django.utils.translation import gettext as _

from watten_turnier.core.formats import FORMATS
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, StageInfo, State

from .columns import write_group
from .format_words import WORDS, title_in_words


def round_word(state: State) -> str:
    """The heading above the numbers of rounds."""
    return str(WORDS[state.stage.settings.format].round)


def round_title(round_: RoundInfo) -> str:
    return title_in(round_.stage, round_.number)


def match_title(match: MatchInfo) -> str:
    return title_in_words(match.title, match.round.number)


def title_in(stage: StageInfo, number: int) -> str:
    """Also of a round that is not drawn yet."""
    return title_in_words(stage.round_title(number), number)


def group_title(state: State, stage: StageInfo, group: int) -> str:
    """With its stage, where several have groups."""
    title = _("Group %(group)s") % {"group": write_group(group)}
    is_alone = sum(FORMATS[each.format].has_groups for each in state.rules.stages) == 1
    return title if is_alone else f"{stage_title(state, stage)} · {title}"


def next_title(state: State) -> str:
    """Of whatever is drawn next."""
    if state.is_stage_drawn and state.has_next_stage:
        return _stage_title(state, len(state.stages))
    return title_in(state.stage, len(state.rounds) + 1)


def stage_title(state: State, stage: StageInfo) -> str:
    return _stage_title(state, stage.position)


def _stage_title(state: State, position: int) -> str:
    if not position:
        return _("Preliminary round")
    return _("Finals") if position == len(state.rules.stages) - 1 else _("Intermediate round")
