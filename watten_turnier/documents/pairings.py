"""Who plays whom: by table, and by team. Readers get `listing.for_reading()`."""

from dataclasses import replace

from django.utils.translation import gettext as _

from watten_turnier.tournaments.models import Round
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, State
from watten_turnier.wording.columns import write_group
from watten_turnier.wording.entrants import team_word
from watten_turnier.wording.rounds import match_title, round_title

from .listing import Cell, Column, Listing, team_column
from .selection import matches_of


def pairings_listing(state: State, round_: RoundInfo | None) -> Listing:
    """Without a round: the tables that are playing now."""
    listing = _pairings(state, matches_of(state, round_))
    return replace(listing, title=_titled(listing.title, round_), note=how_drawn(round_) if round_ else "")


def all_pairings(state: State, rounds: list[RoundInfo]) -> Listing:
    return _pairings(state, [match for round_ in rounds for match in state.matches_in(round_)])


def seats_listing(state: State, round_: RoundInfo | None) -> Listing:
    """Without a round: the teams that are playing now."""
    columns = [
        Column("number", _("No."), numeric=True),
        team_column(state),
        Column("table", _("Table"), numeric=True),
        Column("partner_number", _("With no."), numeric=True),
        Column("partner", _("Partner")),
        Column("opponent_number", _("Against no."), numeric=True),
        Column("opponent", _("Opponent")),
        Column("dealer", _("Deals first"), numeric=True),
    ]
    bye, rows = _("Bye"), list[tuple[Cell, ...]]()
    for match in matches_of(state, round_):
        dealer = _dealer(match)
        for team in match.teams:
            partner = match.partner_of(team)
            own = team.number, team.label, match.table or None
            beside = (
                (partner.number, partner.label) if partner else (None, bye if state.changes_partners else "")
            )
            if other := match.side_against(team):
                rows.append((*own, *beside, other.number, other.label, dealer))
            else:
                rows.append((*own, *beside, None, bye, None))
    rows.sort(key=lambda row: row[:1])
    listing = Listing(_titled(_("Where do I sit?"), round_), columns, rows).without_empty("dealer")
    if state.changes_partners:  # four names do not fit a line
        order = ("number", "team", "table", "partner_number", "partner", "opponent_number", "dealer")
        return replace(listing, reading_order=order)
    return listing.without_empty("partner_number", "partner")


def how_drawn(round_: RoundInfo, *, with_seed: bool = True) -> str:
    marks = {
        _("Seed: %(seed)s.") % {"seed": round_.seed}: with_seed and round_.seed is not None,
        _("Drawn from a hat."): round_.origin == Round.Origin.HAT,
        _("Taken from a file."): round_.origin == Round.Origin.FILE,
        _("Drawn again (draw no. %(count)s).") % {"count": round_.redraws + 1}: round_.redraws,
        _("Changed by hand."): round_.changed_by_hand,
        _("Repaired after a change in the field."): round_.repaired,
    }
    return " ".join(text for text, holds in marks.items() if holds)


def of_mixed_rounds(matches: list[MatchInfo]) -> set[MatchInfo]:
    """Those that need their own name, since their round's does not fit all: the final beside third place."""
    titles = {
        round_: round_.stage.round_title(round_.number) for round_ in {match.round for match in matches}
    }
    mixed = {match.round for match in matches if match.title != titles[match.round]}
    return {match for match in matches if match.round in mixed}


def _dealer(match: MatchInfo) -> Cell:
    return side.number if (side := match.dealing_side) else None


def _titled(title: str, round_: RoundInfo | None) -> str:
    return f"{title} · {round_title(round_)}" if round_ else title


def _pairings(state: State, matches: list[MatchInfo]) -> Listing:
    columns = [
        Column("round", _("Round"), numeric=True),
        Column("table", _("Table"), numeric=True),
        Column("team1", _("Team 1"), numeric=True, short=_("No.")),
        Column("team2", _("Team 2"), numeric=True, short=_("No.")),
        Column("names1", _("Names 1"), short=team_word(state)),
        Column("names2", _("Names 2"), short=_("Opponent")),
        Column("dealer", _("Deals first"), numeric=True),
        Column("group", _("Group")),
        Column("title", _("Match")),
    ]
    bye, rows = _("Bye"), list[tuple[Cell, ...]]()
    told_apart = of_mixed_rounds(matches)
    for match in matches:
        round_, group = match.round.number, write_group(match.group)
        title = match_title(match) if match in told_apart else ""
        first, second = match.sides[0], match.sides[-1]
        if match.is_bye:
            rows.append((round_, None, first.number, None, first.label, bye, None, group, title))
        else:
            dealer = _dealer(match)
            rows.append(
                (
                    round_,
                    match.table,
                    first.number,
                    second.number,
                    first.label,
                    second.label,
                    dealer,
                    group,
                    title,
                )
            )
    order: tuple[str, ...] = ("table", "team1", "names1", "team2", "names2", "dealer", "group", "title")
    if not any(match.dealing_side for match in matches):
        order = tuple(key for key in order if key != "dealer")
    return Listing(_("Pairings"), columns, rows, reading_order=order).without_empty("group", "title")
