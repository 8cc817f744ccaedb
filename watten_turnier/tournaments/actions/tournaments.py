"""A tournament as a whole: creating, setting up, locking and deleting it."""

from itertools import count
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.forms.models import model_to_dict
from django.utils.text import slugify

from watten_turnier.core.problems import Problem, Refused
from watten_turnier.core.ruleset import Ruleset
from watten_turnier.transactions import writing

from ..models import LogEntry, Logo, Prize, Stage, Tournament
from ..state import State
from . import cash, people, teams
from .change import Change
from .changing import changing

CARRIED_OVER = (
    "team_size",
    "check_in",
    "fee",
    "fee_per_player",
    "is_free",
    "cap",
    "keep_clubs_apart",
    "uses_phones",
    "tables",
    "round_minutes",
    "starts_at",
    "doors_at",
    "host",
    "contact",
    "greeting",
    "responsible",
)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def create(
    owner: User,
    by: str,
    rules: Ruleset,
    *,
    name: str,
    slug: str | None = None,
    once: str = "",
    **details: Any,
) -> Tournament:
    with writing():
        if once and LogEntry.objects.filter(tournament__owner=owner, what="created", once=once).exists():
            raise Refused(Problem("sent-twice"))
        slug = free_slug(_slug_of(name)) if slug is None else slug
        if Tournament.objects.filter(slug=slug).exists():
            raise Refused(Problem("slug-taken", slug=slug))
        tournament = Tournament(
            owner=owner,
            slug=slug,
            name=name,
            rules=rules.model_dump(mode="json"),
            shares_missed_finals=True,
            **details,
        )
        try:
            Tournament._meta.get_field("slug").clean(tournament.slug, tournament)
        except ValidationError as error:
            raise Refused(Problem("bad-slug")) from error
        tournament.save()
        Stage.objects.create(tournament=tournament, position=0)
        LogEntry.objects.create(tournament=tournament, by=by, what="created", once=once)
        return tournament


def copy(
    model: State, by: str, *, with_teams: bool, with_contacts: bool = False, **details: Any
) -> Tournament:
    """A fresh start with an earlier tournament's rules, settings, prizes and logo. Its teams are invited."""
    old = model.tournament
    with writing():
        tournament = create(old.owner, by, model.rules, **model_to_dict(old, CARRIED_OVER), **details)
        Prize.objects.bulk_create(
            Prize(tournament=tournament, **model_to_dict(prize, exclude=["id", "tournament"]))
            for prize in model.layout.prizes
        )
        for logo in Logo.objects.filter(tournament=old):
            Logo.objects.create(tournament=tournament, png=logo.png)
        rows = [
            teams.for_another_evening(team, with_contact=with_contacts)
            for team in model.teams.values()
            if with_teams and team.is_in_field and not team.stand_in
        ]
        if rows:
            with changing(tournament, by) as change:
                teams.add_teams(change, rows, invited=True)
        return tournament


def update(change: Change, **fields: Any) -> None:
    """Plain settings: those that no result depends on."""
    state = change.state
    if fields := {key: value for key, value in fields.items() if getattr(state.tournament, key) != value}:
        change.update(**fields)
        change.log("settings-changed", fields=sorted(fields))
    if fields.get("team_size") == 1:
        people.refuse_pairs(state.teams.values())
    if "fee" in fields:
        cash.price_ticks(change)


def set_locked(change: Change, *, locked: bool) -> None:
    """A reveal that is still running ends, or the standings would stay secret for good."""
    state = change.state
    if locked and not state.is_final:
        raise Refused(Problem("lock-too-early"))
    if locked and state.tournament.revealed is not None:
        change.update(revealed=None, standings_held=False)
    if locked != state.tournament.locked:
        change.update(locked=locked)
        change.log("locked" if locked else "reopened")
        change.milestone("round")


def delete(change: Change, typed_name: str) -> None:
    state = change.state
    check_typed_name(state.tournament.name, typed_name)
    change.milestone("deletion")
    Tournament.objects.filter(pk=change.tournament.pk).delete()
    people.forget_unnamed(change.tournament.owner_id)
    change.is_deletion = True


def check_typed_name(name: str, typed_name: str) -> None:
    if typed_name.strip().casefold() != name.casefold():
        raise Refused(Problem("wrong-name"))


def _slug_of(name: str) -> str:
    return slugify(name.lower().translate(_UMLAUTS))[:50].strip("-") or "turnier"


def free_slug(wanted: str) -> str:
    """With a number after it, if it is taken."""
    stem = wanted[:50]
    taken = set(Tournament.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    candidates = (f"{stem}-{number}" if number > 1 else wanted for number in count(1))
    return next(slug for slug in candidates if slug not in taken)
