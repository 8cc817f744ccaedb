"""Which printouts a change has put out of date."""

from typing import Literal, NamedTuple

from ..state import MatchInfo, State, TeamInfo

Part = Literal["teams", "pairings", "sheets", "cards", "standings", "rules"]


class Reprint(NamedTuple):
    parts: tuple[Part, ...] = ()
    rounds: tuple[int, ...] = ()  # of the pairings and sheets
    teams: tuple[int, ...] = ()  # whose sheets and cards

    @property
    def spoils_a_round(self) -> bool:
        return "pairings" in self.parts or "sheets" in self.parts


def outdated(before: State, after: State, *, places_change: bool) -> Reprint:
    """Only what can be on paper and is still needed: nothing of a draft, or of a round that is in."""
    if after.layout is before.layout:
        return Reprint(("standings",) if places_change else ())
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
        "standings": places_change or (renamed and before.is_final),
        "rules": before.rules != after.rules,
    }
    teams = {team.number for team in cards}
    teams |= {match.teams[0].number for match in sheets if teams.isdisjoint(t.number for t in match.teams)}
    return Reprint(
        parts=tuple(part for part, is_needed in needed.items() if is_needed),
        rounds=tuple(sorted({*pairings, *(match.round.number for match in sheets)})),
        teams=tuple(sorted(teams)),
    )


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
