"""What counts and who stands where under `preiswatten`, worked out the plain way.

It takes the pairings from the program, and nothing else: results are known only from what was sent.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

FIRST_ABSENT, SECOND_ABSENT, BOTH_ABSENT = "first absent", "second absent", "both absent"
# For each side: points, wins, scored, conceded.
UNPLAYED = {
    FIRST_ABSENT: ((0, 0, 0, 15), (20, 1, 15, 9)),
    SECOND_ABSENT: ((20, 1, 15, 9), (0, 0, 0, 15)),
    BOTH_ABSENT: ((0, 0, 0, 0), (0, 0, 0, 0)),
}


def earned(game):
    if game in UNPLAYED:
        return UNPLAYED[game]
    first, second = (min(score, 15) for score in game)
    return tuple(
        (20 * (own > other), own > other, own, other) for own, other in ((first, second), (second, first))
    )


def is_knockout(match):
    return match.round.stage.settings.format in ("knockout", "tickets", "placement")


def needs_a_winner(match):
    return is_knockout(match) or match.round.stage.settings.format == "lives"


def is_whole(match, games):
    settings = match.round.stage.settings
    if not needs_a_winner(match):
        return len(games) == settings.games
    needed = settings.games // 2 + 1
    wins = [sum(earned(game)[side][1] for game in games) for side in (0, 1)]
    return max(wins) >= needed or len(games) == 2 * needed - 1


def filled(match, games, unplayed):
    return games if is_whole(match, games) else filled(match, (*games, unplayed), unplayed)


def bye(match):
    """It wins the greater half of its games."""
    won = (SECOND_ABSENT,) * ((match.round.stage.settings.games + 1) // 2)
    return filled(match, won, SECOND_ABSENT if needs_a_winner(match) else (9, 15))


@dataclass
class Sheet:
    desk: tuple = ()
    claims: dict = field(default_factory=dict)  # by the side that made them

    @property
    def is_disputed(self):
        return len(set(self.claims.values())) > 1

    @property
    def games(self):
        return () if self.is_disputed else next(iter(self.claims.values()), self.desk)


class Model:
    def __init__(self):
        self.sheets = defaultdict(Sheet)  # by the match's code, which survives a restore
        self.deducted = Counter()

    def is_out(self, match):
        sheet = self.sheets[match.code]
        return not (match.is_bye or sheet.is_disputed or is_whole(match, sheet.games))

    def counted(self, state, match):
        if not match.is_bye:
            return self.sheets[match.code].games
        format, (team,) = match.round.stage.settings.format, match.teams
        is_waiting = format != "tickets" and any(map(self.is_out, state.matches_in(match.round)))
        only_byes = all(other.is_bye and not is_knockout(other) for other in state.matches_of(team))
        never_sat_down = team.status == "withdrawn" and only_byes
        return () if is_waiting or never_sat_down else bye(match)

    def sums(self, state, stages):
        """Start number to points, wins, scored and conceded."""
        sums = {number: [-self.deducted[number], 0, 0, 0] for number in state.teams}
        for match in state.matches.values():
            if match.round.published and match.round.stage in stages:
                for game in self.counted(state, match):
                    for side, own in zip(match.sides, earned(game), strict=False):
                        for team in side.teams:
                            sums[team.number] = [*map(sum, zip(sums[team.number], own, strict=True))]
        return sums
