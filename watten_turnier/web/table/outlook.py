"""What a team is told beyond its matches: what comes next, and where it stands."""

from collections import defaultdict

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from watten_turnier.tournaments.models import Team
from watten_turnier.tournaments.queries.standings import Placing, group_tables, standings
from watten_turnier.tournaments.state import MatchInfo, State, TeamInfo
from watten_turnier.wording import listing
from watten_turnier.wording.columns import write_group
from watten_turnier.wording.rounds import round_title

from .holder import Holder


def situation(holder: Holder) -> list[str]:
    state, team = holder.state, holder.team
    if not team:
        return [] if holder.matches else [_("This round has not been published yet.")]
    if not team.is_active:
        return [_not_playing(team)]
    byes = [
        _("%(round)s: you have a bye.") % {"round": round_title(match.round)}
        for match in holder.matches
        if match.is_bye and _is_news(holder, match)
    ]
    byes += _unusual(state, team)
    if holder.current:
        return byes
    if state.is_final:
        return [*byes, _("The tournament is over. Thank you for playing!")]
    return [*byes, _between_matches(holder, team)]


def _unusual(state: State, team: TeamInfo) -> list[str]:
    """Why a round or a ticket passes without a match."""
    said, round_ = [], state.round_in_focus
    is_seated = any(match.round is round_ for match in state.matches_of(team))
    if round_ and not (is_seated or state.is_in(round_)) and state.still_in(team):
        said.append(_("%(round)s: you sit this one out.") % {"round": round_title(round_)})
    if any(entrant.team is team for entrant in state.ended_unbeaten):
        said.append(_("Your own tickets met: one goes up without playing, and the other ends unbeaten."))
    return said


def place(holder: Holder) -> str:
    state = holder.state
    if not holder.team:
        return ""
    if state.tournament.standings_held:
        return _("The standings stay secret until the ceremony.")
    if not any(map(state.counts, holder.matches)):
        return ""
    if in_group := state.remember("group rows by team", lambda: _group_rows(state)).get(holder.team):
        text, group = _("Place %(place)s in group %(group)s, points: %(points)s"), in_group.entrant.group
        return text % {"place": in_group.place, "group": write_group(group), "points": in_group.tally.points}
    rows = state.remember("rows by team", lambda: _rows_by_team(state)).get(holder.team, [])
    if len(rows) == 1 and not state.sells_tickets:
        if lives := state.losses_left.get(holder.team):
            return _("Lives left: %(lives)s.") % {"lives": lives}
        text = _("Place %(place)s, points: %(points)s")
        return text % {"place": rows[0].place, "points": rows[0].tally.points}
    places = listing(sorted({row.place or 0 for row in rows}))
    return _("Your tickets' places: %(places)s") % {"places": places} if rows else ""


def _group_rows(state: State) -> dict[TeamInfo, Placing]:
    """While groups are played, the place in one's own decides who goes on."""
    tables = {} if state.is_final else group_tables(state, state.stage)
    return {row.team: row for rows in tables.values() for row in rows if row.place}


def _rows_by_team(state: State) -> dict[TeamInfo, list[Placing]]:
    rows = defaultdict(list)
    for row in standings(state):
        if row.place:
            rows[row.team].append(row)
    return dict(rows)


def _not_playing(team: TeamInfo) -> str:
    if team.disqualified:
        return _("You have been disqualified.")
    sentences: dict[str, str] = {
        Team.Status.WAITING: _("You are on the waiting list."),
        Team.Status.INVITED: _("You are invited. Please tell the desk that you are playing."),
        Team.Status.SINGLE: _("The desk is still looking for a partner for you."),
        Team.Status.ABSENT: _("You are not checked in. Please come to the desk."),
        Team.Status.WITHDRAWN: _("You have withdrawn."),
    }
    return sentences[team.status]


def _is_news(holder: Holder, bye: MatchInfo) -> bool:
    """Its round is being played, or nothing has followed it yet."""
    state = holder.state
    return state.plays_in_step and (bye is holder.matches[-1] or not state.is_in(bye.round))


def _between_matches(holder: Holder, team: TeamInfo) -> str:
    state, stage = holder.state, holder.state.stage
    waiting = _("Your next table will appear here as soon as it is drawn.")
    if not state.published_rounds:
        return _("Your table will appear here as soon as the first round is drawn.")
    if state.sells_tickets:
        return _tickets(holder, team)
    last = holder.matches[-1] if holder.matches else None
    if not last or last.round.stage is not stage:
        has_begun = stage.position and state.has_begun(stage)
        return _("You did not reach the finals.") if has_begun else waiting
    if last.is_final and not state.still_in(team):
        return _("You have no life left.") if state.losses_left else _("The knockout is over for you.")
    if state.is_stage_drawn and not state.draft:
        more = _("You have played this stage. Who goes on will appear here.")
        return more if state.has_next_stage else _("You have played your last match.")
    return waiting


def _tickets(holder: Holder, team: TeamInfo) -> str:
    if not all(match.is_final for match in holder.played):
        return _("You can be called again once your result is final.")
    if not (left := len(holder.state.still_in(team))):
        return _("All your tickets are out.")
    return ngettext(
        "You have %(count)s ticket in play. Your next match will be called here.",
        "You have %(count)s tickets in play. Your next match will be called here.",
        left,
    ) % {"count": left}
