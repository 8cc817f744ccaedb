"""Erasing contact details or names after the event: in the database, and in every snapshot."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from datetime import datetime
from uuid import UUID

from django.contrib.auth.models import User
from django.db import DatabaseError
from django.db.models import Q
from django.utils.translation import gettext as _

from watten_turnier.core.names import name_key
from watten_turnier.core.problems import Problem, Refused
from watten_turnier.tournaments.actions.changing import changing
from watten_turnier.tournaments.actions.people import forget_unnamed
from watten_turnier.tournaments.actions.tournaments import check_typed_name
from watten_turnier.tournaments.models import LogEntry, Person, Player, Tournament
from watten_turnier.transactions import writing

from . import cleaning, comparing, contents, first_release, shelf, stick, worker
from .contents import Content
from .copies import Copies
from .erasure import Somebody, carry_out
from .models import Erasure, Stick

log = logging.getLogger(__name__)


def erase(tournament: Tournament, by: str, what: str, typed_name: str) -> list[Erasure]:
    """`what` is "contacts" or "names". Returns where it has not reached yet.

    It must not be part of a larger transaction, for files cannot be rolled back.
    """
    first_release.adopt()
    with shelf.lock("erasure"):
        with changing(tournament, by, even_if_locked=True) as change:
            check_typed_name(change.tournament.name, typed_name)
            content = _erase_records(tournament, what)
            change.log("names-erased" if what == "names" else "contacts-erased")
            _store(change.tournament.owner, tournament.uid, content, what)
        _carry_out(content)
    return unreached(change.tournament.owner, tournament.uid)


def erase_person(person: Person, by: str, typed_name: str) -> list[Erasure]:
    """From the register, and from each tournament that names them or once did. Otherwise like `erase`."""
    if name_key(typed_name) != name_key(person.name):
        raise Refused(Problem("wrong-person", field=("name",)))
    first_release.adopt()
    who, present = somebody(person), Tournament.objects.filter(owner=person.owner)
    with shelf.lock("erasure"):
        shelved, erased = dict(_snapshots_naming(person.owner, who)), []
        with writing():
            for tournament in present:
                was_in_it = shelved.pop(tournament.uid, None) is not None
                if was_in_it or who.is_surely_in(contents.of_tournament(tournament.pk)):
                    with changing(tournament, by, even_if_locked=True) as change:
                        erased.append(content := _erase_records(tournament, who.what))
                        change.log("person-erased")
                        _store(person.owner, tournament.uid, content, who.what)
            for deleted, content in shelved.items():
                erased.append(content)
                _store(person.owner, deleted, content, who.what)
        for content in erased:
            _carry_out(content)
    return unreached(person.owner)


def somebody(person: Person) -> Somebody:
    """With every spelling of their name, and whoever else has played under one of them."""
    players = Player.objects.filter(person__owner=person.owner)
    names = [person.name, *players.filter(person=person).values_list("name", flat=True)]
    keys, others = set(map(name_key, names)), players.exclude(person=person)
    namesakes = (uid for uid, name in others.values_list("person__uid", "name") if name_key(name) in keys)
    return Somebody.called(person.uid, names, namesakes)


def _snapshots_naming(owner: User, who: Somebody) -> Iterator[tuple[UUID, Content]]:
    """Each tournament, deleted or not, with the newest snapshot that they are in."""
    for own in shelf.own_shelves(owner.organiser_identity.uid):
        for snapshot in own.snapshots():
            with suppress(OSError, *cleaning.UNREADABLE):
                content = own.load(snapshot).tournaments[0]
                if own.tournament and who.is_surely_in(content):
                    yield own.tournament, content
                    break


def erase_deleted(owner: User, tournament: UUID, what: str, typed_name: str) -> list[Erasure]:
    """For a tournament that only its snapshots still hold."""
    content = last_content(owner, tournament)
    check_typed_name(content["tournament"][0]["name"], typed_name)
    with shelf.lock("erasure"):
        with writing():
            forget_unnamed(owner.pk)
            _store(owner, tournament, content, what)
        _carry_out(content)
    return unreached(owner, tournament)


def last_content(owner: User, tournament: UUID) -> Content:
    own = shelf.own_shelf(owner.organiser_identity.uid, tournament)
    if not (found := own.newest_readable(own.snapshots())):
        raise Refused(
            _("No backup of this tournament can be read. They lie in %(path)s.") % {"path": own.path}
        )
    return found[1].tournaments[0]


def unreached(owner: User, tournament: UUID | None = None) -> list[Erasure]:
    """Each place that still holds what was erased."""
    erasures = Erasure.objects.filter(Q(is_done=False) | Q(spared__gt=0), owner=owner)
    if tournament:
        erasures = erasures.filter(tournament=tournament)
    return list(erasures.select_related("stick").order_by("pk"))


def _erase_records(tournament: Tournament, what: str) -> Content:
    before = contents.of_tournament(tournament.pk)
    after = deepcopy(before)
    carry_out(what, after)
    for section in contents.sections():
        if section.to_tournament:
            for old, new in zip(before[section.name], after[section.name], strict=True):
                if differing := {column: value for column, value in new.items() if value != old[column]}:
                    section.model.objects.filter(pk=old["id"]).update(**differing)
    # Whoever also plays on other evenings stays in the register.
    elsewhere = Player.objects.exclude(team__tournament=tournament).exclude(person=None).values("person")
    cleared = [person["id"] for person in after["person"] if not person["contact"]]
    Person.objects.filter(pk__in=cleared).exclude(pk__in=elsewhere).update(contact="")
    forget_unnamed(tournament.owner_id)
    # What it would take to undo a change holds names too.
    LogEntry.objects.filter(tournament=tournament).update(way_back=None)
    return after


def _store(owner: User, tournament: UUID, content: Content, what: str) -> None:
    """For this computer, the named stick, and every earlier stick that got a copy."""
    earlier = Erasure.objects.filter(owner=owner, tournament=tournament)
    sticks = [
        known
        for known in Stick.objects.all()
        if known.is_named
        or any(tournament.hex in name for name in Copies(known).names)
        or earlier.filter(stick=known).exists()
    ]
    superseded = list(
        (earlier if what == "names" else earlier.filter(what=what)).values_list("pk", flat=True)
    )
    name, codes = content["tournament"][0]["name"], sorted(contents.codes_in(content))
    Erasure.objects.bulk_create(
        Erasure(owner=owner, tournament=tournament, name=name, codes=codes, what=what, stick=place)
        for place in (None, *sticks)
    )
    Erasure.objects.filter(pk__in=superseded).delete()


def _carry_out(content: Content) -> None:
    """What fails stays stored as not done."""
    try:
        cleaning.clean_here()
        with suppress(worker.NoAnswer):
            worker.ask(lambda: _clean_sticks(content["tournament"][0]["uid"], comparing.history(content)))
    except (OSError, DatabaseError):
        log.exception("An erasure could not be finished")


def _clean_sticks(tournament: UUID, history: frozenset[datetime]) -> None:
    for known in Stick.objects.filter(erasure__tournament=tournament, erasure__is_done=False).distinct():
        if root := stick.locate(known):
            cleaning.clean_stick(known, root, history)
