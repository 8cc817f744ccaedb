"""Restoring a backup. It replaces the tournaments of the same short name, and leaves the others alone."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import OperationalError
from django.utils.translation import gettext as _

from watten_turnier.accounts import logins
from watten_turnier.core.problems import Refused
from watten_turnier.core.results import Verb
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.models import ClubRuleset, Match, Team, Tournament
from watten_turnier.tournaments.state import State, current
from watten_turnier.transactions import writing

from . import checks, columns, file, inserting, snapshots
from .contents import Content, sections

log = logging.getLogger(__name__)


class Restored(NamedTuple):
    before: Tournament | None  # what it replaces
    after: State


class Extent(NamedTuple):
    name: str
    teams: int
    rounds: int
    results: int


def restore(backup: file.Backup, by: str, owner: User | None = None) -> list[Restored]:
    """All or nothing. Without an `owner` it may replace anybody's tournament, which stays theirs."""
    with writing():
        present = [_present(slug, owner) for slug in _slugs(backup)]
        for tournament in filter(None, present):
            with changing(tournament, by, even_if_locked=True) as change:
                snapshots.snapshot(tournament, "restore")
                tournament.delete()
                change.is_deletion = True
        newcomers_owner = owner or logins.first_organiser()
        restored = []
        with _blaming_the_file():
            _add_rulesets(backup, newcomers_owner, anybodys=owner is None)
            _add_registers(backup, newcomers_owner)
            for content, before in zip(backup.tournaments, present, strict=True):
                tournament = _insert(content, before.owner_id if before else newcomers_owner.pk)
                checks.check_tournament(tournament)
                with changing(tournament, by, even_if_locked=True) as change:
                    change.log("restored", created=backup.created.isoformat())
                restored.append(Restored(before, change.state))
        for one in restored:
            snapshots.after_result(one.after.tournament, round_is_over=False)
        return restored


def preview(backup: file.Backup, owner: User) -> list[tuple[Extent | None, Extent]]:
    """What each tournament of the backup would replace, and what it holds. Its rows are only counted."""
    present = [_present(slug, owner) for slug in _slugs(backup)]
    before = [_extent(current(tournament)) if tournament else None for tournament in present]
    with _blaming_the_file():
        return list(zip(before, map(_extent_in_file, backup.tournaments), strict=True))


def _extent(state: State) -> Extent:
    results = sum(match.has_result for match in state.matches.values())
    return Extent(state.tournament.name, len(state.teams), len(state.rounds), results)


def _extent_in_file(content: Content) -> Extent:
    last_word = {event["match_id"]: event["verb"] for event in content.get("resultevent", [])}
    results = sum(verb != Verb.VOID for verb in last_word.values())
    teams, rounds = (len(content.get(table, [])) for table in ("team", "round"))
    return Extent(content["tournament"][0]["name"], teams, rounds, results)


def _slugs(backup: file.Backup) -> list[str]:
    with _blaming_the_file():
        (section,) = (section for section in sections() if section.model is Tournament)
        slugs = [columns.checked(section, one["tournament"][0])["slug"] for one in backup.tournaments]
        checks.require(len(set(slugs)) == len(slugs))
        return slugs


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    """Senseless values can fail in any way at all. Only a full or locked database is not their fault."""
    try:
        yield
    except OperationalError:
        raise
    except Exception as error:
        log.warning("A backup was refused: %s", type(error).__name__)  # its message may quote names
        raise file.damaged() from error


def _present(slug: str, owner: User | None) -> Tournament | None:
    tournament = Tournament.objects.filter(slug=slug).first()
    if tournament and owner and tournament.owner_id != owner.pk:
        raise Refused(_("The short name %(slug)s is taken here. Nothing was changed.") % {"slug": slug})
    return tournament


def _insert(content: Content, owner: int) -> Tournament:
    (pk,) = inserting.insert(content, owner)[Tournament].values()
    tournament = Tournament.objects.get(pk=pk)
    _check_codes(tournament)
    return tournament


def _check_codes(tournament: Tournament) -> None:
    """The database keeps cards apart, and sheets. A card must not take over a sheet's code either."""
    cards = Team.objects.filter(tournament=tournament).values("code")
    sheets = Match.objects.filter(round__stage__tournament=tournament).values("code")
    checks.require(not Match.objects.filter(code__in=cards).exists())
    checks.require(not Team.objects.filter(code__in=sheets).exists())


def _add_registers(backup: file.Backup, owner: User) -> None:
    checks.require(not backup.registers.get("tournament"))
    inserting.insert(backup.registers, owner.pk)


def _add_rulesets(backup: file.Backup, owner: User, *, anybodys: bool) -> None:
    """One of the same title stays as it is: no snapshot would bring it back."""
    present = ClubRuleset.objects.all() if anybodys else ClubRuleset.objects.filter(owner=owner)
    for rules in map(Ruleset.model_validate, backup.rulesets):
        if not present.filter(title=rules.title).exists():
            ClubRuleset.objects.create(owner=owner, title=rules.title, rules=rules.model_dump(mode="json"))
