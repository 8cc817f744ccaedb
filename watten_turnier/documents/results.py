"""Every game that counts, in the form that the importer reads back."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from watten_turnier.core.games import shown_score
from watten_turnier.tournaments.state import MatchInfo, RoundInfo, State
from watten_turnier.wording import columns as words

from .listing import Cell, Column, Listing
from .standings import with_status


def results_listing(state: State, rounds: list[RoundInfo]) -> Listing:
    columns = [
        Column("round", _("Round"), numeric=True),
        Column("table", _("Table"), numeric=True),
        Column("team1", _("Team 1"), numeric=True),
        Column("team2", _("Team 2"), numeric=True),
        Column("game", _("Game"), numeric=True),
        Column("score1", _("Points 1"), numeric=True),
        Column("score2", _("Points 2"), numeric=True),
        Column("kind", _("Kind")),
        Column("penalties", _("Penalties")),
        Column("group", _("Group")),
        Column("match", _("Match"), numeric=True),
        Column("comeback", _("Zruckschneider")),
        Column("status", _("Status")),
    ]
    # A bracket is read back from the order of its slots.
    matches = (m for round_ in rounds for m in sorted(state.matches_in(round_), key=lambda m: m.slot))
    rows = [
        row
        for number, match in enumerate(filter(state.counts, matches), 1)
        for row in _rows(match, number if state.sells_tickets else None)
    ]
    listing = Listing(_("Results"), columns, rows).without_empty("group", "match", "comeback", "status")
    return with_status(listing, state)


def _rows(match: MatchInfo, running_number: int | None) -> Iterator[tuple[Cell, ...]]:
    rules, sides = match.ruleset, match.sides
    group = words.write_group(match.group)
    status = _("provisional") if match.is_reported else ""
    for number, game in enumerate(match.games, 1):
        first_score, second_score = shown_score(rules, game)
        yield (
            match.round.number,
            match.table or None,
            sides[0].number,
            None if match.is_bye else sides[1].number,
            number,
            first_score,
            second_score,
            words.write_kind(game.kind),
            words.write_penalties(game.penalties),
            group,
            running_number,
            words.word(words.YES) if game.comeback and rules.points.zruckschneider else "",
            status,
        )
