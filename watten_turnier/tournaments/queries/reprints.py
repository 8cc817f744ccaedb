"""Which printouts a change has put out of date."""

from itertools import compress
from typing import Literal, NamedTuple

from ..state import MatchInfo, State, TeamInfo
from .prizes import honoured

Part = Literal[
    "teams", "pairings", "sheets", "cards", "rules", "standings", "reading-list", "prizes", "certificates"
]
OF_THE_PLACES: tuple[Part, ...] = ("standings", "reading-list", "prizes", "certificates")


class Reprint(NamedTuple):
    parts: tuple[Part, ...] = ()
    rounds: tuple[int, ...] = ()  # of the pairings and sheets
    teams: tuple[int, ...] = ()  # whose sheets and cards

    @property
    def spoils_a_round(self) -> bool:
        return "pairings" in self.parts or "sheets" in self.parts


def outdated(before: State, after: State, *, places_change: bool, winners_change: bool) -> Reprint:
    """Only what can be on paper and is still needed: nothing of a draft, or of a round that is in."""
    if after.layout is before.layout:
        return Reprint(_of_the_places(after, places=places_change, winners=winners_change))
    known = {team.id: team for team in before.teams.values()}
    pairs = [(known[team.id], team) for team in after.teams.values() if team.id in known]
    renamed = [new for old, new in pairs if _as_printed(old) != _as_printed(new)]
    cards = [new for old, new in pairs if old.code != new.code]
    if before.tournament.printed_address:
        cards += renamed
    published = {round_.id for round_ in before.published_rounds}
    rounds = [one for one in after.published_rounds if one.id in published and not after.is_in(one)]
    old_rounds = {round_.id: round_ for round_ in before.rounds}
    pairings = [
        round_.number
        for round_ in rounds
        if round_.stage.format.plays_in_step
        and _seats(after.matches_in(round_)) != _seats(before.matches_in(old_rounds[round_.id]))
    ]
    sheets = [
        match for round_ in rounds for match in after.matches_in(round_) if _needs_a_sheet(before, match)
    ]
    if after.changes_partners and before.tournament.printed_address:  # a card says table and partner
        moved = (match for round_ in rounds for match in after.matches_in(round_))
        cards += [team for match in moved if match.id not in before.matches for team in match.teams]
    needed: dict[Part, object] = {
        "teams": renamed and (published or before.tournament.printed_address),
        "pairings": pairings,
        "sheets": sheets,
        "cards": cards,
        "rules": before.rules != after.rules,
    }
    teams = {team.number for team in cards}
    teams |= {match.teams[0].number for match in sheets if teams.isdisjoint(t.number for t in match.teams)}
    if renamed and before.is_final:
        places_change = True
        winners_change |= any(row.team in renamed for row in honoured(after))
    of_the_places = _of_the_places(after, places=places_change, winners=winners_change)
    return Reprint(
        parts=(*(part for part, is_needed in needed.items() if is_needed), *of_the_places),
        rounds=tuple(sorted({*pairings, *(match.round.number for match in sheets)})),
        teams=tuple(sorted(teams)),
    )


def _of_the_places(state: State, *, places: bool, winners: bool) -> tuple[Part, ...]:
    are_outdated = places or winners, places or winners, winners and bool(state.layout.prizes), winners
    return tuple(compress(OF_THE_PLACES, are_outdated))


def _as_printed(team: TeamInfo) -> tuple[int, str]:
    return team.number, team.label


def _seats(matches: list[MatchInfo]) -> list[object]:
    return [(match.table, [_as_printed(team) for team in match.teams]) for match in matches]


def _needs_a_sheet(before: State, match: MatchInfo) -> bool:
    """A match that is called has had none yet, so none is out of date."""
    if not match.is_out:
        return False
    if (old := before.matches.get(match.id)) is None:
        return match.round.stage.format.plays_in_step
    return _on_sheet(old) != _on_sheet(match)


def _on_sheet(match: MatchInfo) -> tuple[object, ...]:
    game = match.ruleset.game
    return match.code, _seats([match]), match.rules.most_games, game.target, game.gespannt_from
