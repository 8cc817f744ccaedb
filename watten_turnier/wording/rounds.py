"""What the hall calls a round or a match."""

from django.utils.translation import gettext as _

from watten_turnier.core.formats.base import Title
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, StageInfo, State

from .format_words import TITLES, WORDS


def round_word(state: State) -> str:
    """The heading above the numbers of rounds."""
    return str(WORDS[state.stage.settings.format].round)


def round_title(round_: RoundInfo) -> str:
    return title_in(round_.stage, round_.number)


def match_title(match: MatchInfo) -> str:
    return _in_words(match.title, match.round.number)


def title_in(stage: StageInfo, number: int) -> str:
    """Also of a round that is not drawn yet."""
    return _in_words(stage.round_title(number), number)


def _in_words(title: Title, round_number: int) -> str:
    return str(TITLES[title.code]) % {"round": round_number, "number": title.number}


def stage_title(state: State, stage: StageInfo) -> str:
    if not stage.position:
        return _("Preliminary round")
    return _("Finals") if stage.position == len(state.rules.stages) - 1 else _("Intermediate round")
