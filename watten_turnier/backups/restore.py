"""Restoring a backup. A tournament replaces only its own other state, never a namesake."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.contrib.auth.models import User
from django.db import OperationalError
from django.db.models import Count, Max
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from watten_turnier.accounts import logins
from watten_turnier.core.problems import Refused
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.tournaments.actions import people
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.actions.tournaments import free_slug
from watten_turnier.tournaments.models import ClubRuleset, LogEntry, Match, Team, Tournament
from watten_turnier.tournaments.state import State
from watten_turnier.transactions import writing

from . import checks, comparing, contents, file, inserting
from .contents import Content

log = logging.getLogger(__name__)


class Comparison(NamedTuple):
    """A tournament in a backup, beside what this installation has of it."""

    extent: comparing.Extent
    slug: str  # the one that it has in the backup
    is_slug_taken: bool  # by another tournament
    present: Tournament | None = None
    present_extent: comparing.Extent | None = None
    losses: tuple[LogEntry, ...] = ()
    has_news: bool = True


class Restored(NamedTuple):
    compared: Comparison
    after: State


def compare(tournaments: Sequence[Content], owner: User | None) -> list[Comparison]:
    """The backup's records are only counted here."""
    with contents.one_moment():
        known = _Known()
        with _blaming_the_file():
            present = list(map(known.same_tournament, tournaments))
            differing = {
                one.pk
                for content, one in zip(tournaments, present, strict=True)
                if one and comparing.log_ends(content) != known.log_ends.get(one.pk)
            }
        here = contents.parts_of(differing, comparing.COLUMNS)
    compared = []
    for content, same in zip(tournaments, present, strict=True):
        with _blaming_the_file():
            extent, slug = comparing.extent(content), str(content["tournament"][0]["slug"])
        if not same:
            compared.append(Comparison(extent, slug, is_slug_taken=slug in known.slugs))
            continue
        if owner and same.owner_id != owner.pk:
            sentence = _("The tournament %(slug)s belongs to another organiser here. Nothing was changed.")
            raise Refused(sentence % {"slug": slug})
        if not (own := here.get(same.pk)):
            compared.append(Comparison(extent, slug, False, same, extent, has_news=False))
            continue
        with _blaming_the_file():
            losses, news = comparing.changes_only_in(own, content), comparing.changes_only_in(content, own)
            compared.append(
                Comparison(extent, slug, False, same, comparing.extent(own), tuple(losses), bool(news))
            )
    return compared


def restore(backup: file.Backup, by: str, owner: User | None = None) -> list[Restored]:
    """All or nothing. Without an `owner` it may replace anybody's tournament, which stays theirs."""
    with writing():
        compared = compare(backup.tournaments, owner)
        replaced = [one.present for one in compared if one.present]
        if len(set(replaced)) != len(replaced):
            raise file.damaged()
        kept_logs = {present: _clear_away(present, by) for present in replaced}
        newcomers_owner = owner or logins.first_organiser()
        restored = []
        # Whoever can keep their short name comes first, so that no newcomer takes it.
        in_turn = sorted(zip(compared, backup.tournaments, strict=True), key=_turn)
        with _blaming_the_file():
            for one, content in in_turn:
                tournament = _insert(content, one, newcomers_owner)
                if one.present:
                    kept = comparing.log_only_in(kept_logs[one.present], content)
                    LogEntry.objects.bulk_create(LogEntry(tournament=tournament, **entry) for entry in kept)
                checks.check_tournament(tournament)
                with changing(tournament, by, even_if_locked=True) as change:
                    people.enrol(change)
                    change.log("restored", created=backup.created.isoformat())
                restored.append(Restored(one, change.state))
            _add_rulesets(backup, newcomers_owner, anybodys=owner is None)
            inserting.add_to_register(backup.registers, newcomers_owner.pk, anybodys=owner is None)
        return restored


def taken_back(count: int) -> str:
    return ngettext(
        "%(count)d change was taken back. The log shows it.",
        "%(count)d changes were taken back. The log shows them.",
        count,
    ) % {"count": count}


def _turn(pair: tuple[Comparison, Content]) -> tuple[bool, bool]:
    return pair[0].present is None, pair[0].is_slug_taken


class _Known:
    """The tournaments of this installation, read once for all those of a backup."""

    def __init__(self) -> None:
        self.by_uid = Tournament.objects.in_bulk(field_name="uid")
        self.slugs = {tournament.slug for tournament in self.by_uid.values()}
        logs = LogEntry.objects.values_list("tournament").annotate(Count("id"), Max("at"))
        self.log_ends = {pk: (count, last) for pk, count, last in logs}

    def same_tournament(self, content: Content) -> Tournament | None:
        """By id, or by a shared code: the first release gave no ids, so two laptops may each make one up."""
        if (uid := content["tournament"][0].get("uid")) and UUID(uid) in self.by_uid:
            return self.by_uid[UUID(uid)]
        codes = contents.codes_in(content)
        return next((tournament for code, tournament in self._codes if code in codes), None)

    @cached_property
    def _codes(self) -> list[tuple[str, Tournament]]:
        by_pk = {tournament.pk: tournament for tournament in self.by_uid.values()}
        cards = Team.objects.values_list("code", "tournament")
        sheets = Match.objects.values_list("code", "round__stage__tournament")
        return [(code, by_pk[pk]) for known in (cards, sheets) for code, pk in known]


def _clear_away(present: Tournament, by: str) -> Content:
    """Returns its log."""
    with changing(present, by, even_if_locked=True) as change:
        content = contents.parts_of([present.pk], {"logentry": comparing.COLUMNS["logentry"]})[present.pk]
        change.milestone("restore")
        Tournament.objects.filter(pk=present.pk).delete()
        change.is_deletion = True
    return content


def _insert(content: Content, compared: Comparison, newcomers_owner: User) -> Tournament:
    if present := compared.present:
        new_ids = inserting.insert(content, present.owner_id, uid=present.uid, slug=present.slug)
    else:
        new_ids = inserting.insert(content, newcomers_owner.pk, slug=free_slug(compared.slug))
    (pk,) = new_ids[Tournament].values()
    return Tournament.objects.get(pk=pk)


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


def _add_rulesets(backup: file.Backup, owner: User, *, anybodys: bool) -> None:
    """One of the same title stays as it is: no snapshot would bring it back."""
    present = ClubRuleset.objects.all() if anybodys else ClubRuleset.objects.filter(owner=owner)
    for rules in map(Ruleset.model_validate, backup.rulesets):
        if not present.filter(title=rules.title).exists():
            ClubRuleset.objects.create(owner=owner, title=rules.title, rules=rules.model_dump(mode="json"))
