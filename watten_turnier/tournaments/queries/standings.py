"""The standings of a stage, of its groups and of the whole tournament. Always computed, never stored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from watten_turnier.core import ranking
from watten_turnier.core.ranking import Criterion, Gap, Standing, Tally

from ..state import EntrantInfo, MatchInfo, StageInfo, State, TeamInfo


@dataclass(slots=True, eq=False)
class Record:
    """What an entrant has earned in its stage, or a team in all of its stages."""

    tally: Tally
    by_round: dict[int, int] = field(default_factory=dict)  # round number to points
    deducted: int = 0


@dataclass(slots=True, eq=False)
class Placing:
    place: int | None  # None for a stand-in or a disqualified team
    entrant: EntrantInfo
    stage: StageInfo  # the last one that it played in
    record: Record
    gap: Gap | None = None  # to the row above
    shared: bool = False

    @property
    def team(self) -> TeamInfo:
        return self.entrant.team

    @property
    def tally(self) -> Tally:
        return self.record.tally


def standings(state: State) -> list[Placing]:
    """A later stage's places come first, then the others as they stood when they dropped out."""
    return state.remember("standings", lambda: _standings(state))


def ties(state: State) -> list[list[Placing]]:
    """Between teams: the order of one team's own tickets decides nothing."""
    shared = (row for row in standings(state) if row.shared)
    level = (list(rows) for _, rows in groupby(shared, key=lambda row: row.place))
    return [rows for rows in level if len({row.team for row in rows}) > 1]


def stage_ranking(state: State, stage: StageInfo) -> list[Standing]:
    def work_out() -> list[Standing]:
        tallies = _placed_tallies(state, stage)
        return ranking.rank(
            tallies, stage.format.criteria(state.field(stage), tallies, _criteria(state, stage))
        )

    return state.remember(("ranking", stage), work_out)


def group_tables(state: State, stage: StageInfo) -> dict[int, list[Placing]]:
    """Empty unless the stage has groups and they are published."""
    if not state.has_begun(stage) or not any(entrant.group for entrant in stage.entrants.values()):
        return {}
    tables = stage.format.group_tables(
        state.field(stage), _placed_tallies(state, stage), _criteria(state, stage)
    )
    return {group: _rows(state, stage, table) for group, table in sorted(tables.items())}


def _criteria(state: State, stage: StageInfo) -> list[Criterion]:
    decider = ranking.decider(decider.order for decider in stage.deciders)
    return [*(ranking.CRITERIA[code] for code in state.rules.ranking), decider]


def _placed_tallies(state: State, stage: StageInfo) -> list[Tally]:
    return [record.tally for e, record in _records(state, stage).items() if e.team.takes_a_place]


def _records(state: State, stage: StageInfo) -> dict[EntrantInfo, Record]:
    return state.remember(("records", stage), lambda: _add_up(state, stage))


def _add_up(state: State, stage: StageInfo) -> dict[EntrantInfo, Record]:
    records = {
        entrant: Record(Tally(entrant.number))
        for entrant in stage.entrants.values()
        if state.takes_part(entrant.team)
    }
    for round_ in state.rounds_in(stage):
        for match in filter(state.counts, state.matches_in(round_)):
            _credit(records, match)
    if state.layout.deductions:
        _deduct(state, stage, records)
    ranking.add_up_opponents([record.tally for record in records.values()])
    return records


def _deduct(state: State, stage: StageInfo, records: dict[EntrantInfo, Record]) -> None:
    """A deduction whose stage has been taken back counts in the one before."""
    by_team = {entrant.team.id: record for entrant, record in reversed(records.items())}
    went_on = {e.team.id for later in state.stages[stage.position + 1 :] for e in later.entrants.values()}
    for deduction in state.layout.deductions:
        falls_back = deduction.stage > stage.position and deduction.team_id not in went_on
        if (deduction.stage == stage.position or falls_back) and (record := by_team.get(deduction.team_id)):
            record.deducted += deduction.points
            record.tally.points -= deduction.points


def _credit(records: dict[EntrantInfo, Record], match: MatchInfo) -> None:
    """Each entrant of a side gets all that the side has earned."""
    worths = match.rules.worth(match.games) if match.is_bye else match.worth
    for side, facing, worth in zip(match.sides, reversed(match.sides), worths, strict=False):
        for entrant in side.entrants:
            record = records[entrant]
            tally = record.tally
            tally.add(*worth)
            record.by_round[match.round.number] = worth.points
            if facing is side:
                tally.from_byes = tally.from_byes or Tally(tally.entrant)
                tally.from_byes.add(*worth)
            else:
                for opponent in facing.entrants:
                    tally.meetings.append((opponent.number, worth.points))


def _rows(state: State, stage: StageInfo, ranked: Sequence[Standing], above: int = 0) -> list[Placing]:
    """Numbers the places from `above` on. `ranked` may have holes where teams went on to a later stage."""
    records, rows = _records(state, stage), list[Placing]()
    for _, same_place in groupby(ranked, key=lambda standing: standing.place):
        level, place = list(same_place), above + len(rows) + 1
        for _, tally, gap in level:
            entrant = stage.entrants[tally.entrant]
            rows.append(Placing(place, entrant, stage, records[entrant], gap, len(level) > 1))
    return rows


def _standings(state: State) -> list[Placing]:
    placed: list[Placing] = []
    unplaced: list[Placing] = []
    later: dict[TeamInfo, Placing] = {}
    for stage in reversed([stage for stage in state.stages if not stage.position or state.has_begun(stage)]):
        records = _records(state, stage)
        for entrant, record in records.items():
            if row := later.get(entrant.team):
                row.record = _joined(record, row.record)
            elif not entrant.team.takes_a_place:
                unplaced.append(Placing(None, entrant, stage, record))
        ranked = stage_ranking(state, stage)
        if later:
            ranked = _without(ranked, {e.number for e in records if e.team in later})
        placed += _rows(state, stage, ranked, len(placed))
        later = {row.team: row for row in (*placed, *unplaced)} if stage.position else {}
    return placed + unplaced


def _without(ranked: Sequence[Standing], gone: set[int]) -> list[Standing]:
    """A gap to somebody who went on would explain the wrong neighbour, so it goes too."""
    return [
        standing._replace(gap=None) if at and ranked[at - 1].tally.entrant in gone else standing
        for at, standing in enumerate(ranked)
        if standing.tally.entrant not in gone
    ]


def _joined(earlier: Record, later: Record) -> Record:
    tally = Tally(later.tally.entrant)
    for part in (earlier.tally, later.tally):
        tally.add(part.points, part.wins, part.scored, part.conceded, part.games)
    return Record(tally, earlier.by_round | later.by_round, earlier.deducted + later.deducted)
