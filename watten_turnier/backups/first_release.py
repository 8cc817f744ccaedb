"""The first release shelved snapshots by an organiser's row number and a short name, which both change hands.

The database that it made adopts them, once. To any other database they mean nothing.
"""

from contextlib import suppress
from uuid import UUID, uuid4

from django.apps.registry import Apps
from django.contrib.auth.models import User
from django.utils import timezone

from watten_turnier import disk
from watten_turnier.core.problems import Refused
from watten_turnier.tournaments.models import Match, Team, Tournament
from watten_turnier.transactions import writing

from . import contents, file, shelf
from .copies import Copies
from .models import Installation, Stick
from .shelf import Shelf, Snapshot, local_root

STICK_SETTING = "second-folder.txt"


def store(pk: int, registry: Apps, schema: int) -> None:
    """The snapshot before the upgrade, which the first release can still restore."""
    old = registry.get_model(contents.APP, "Tournament").objects.get(pk=pk)
    backup = file.Backup.model_construct(
        version=1 if schema == 1 else file.VERSION,
        schema_number=schema,
        created=timezone.now(),
        tournaments=[contents.of_tournament(pk, registry)],
    )
    on = Shelf(local_root() / f"{old.owner_id}-{old.slug}", old.slug)
    on.add(file.pack(backup), backup.created, f"{old.slug}.migration", old.revision)


def adopt() -> None:
    waiting = Installation.objects.filter(has_first_release_files=True)
    if not waiting.exists():
        return
    with shelf.lock("adoption"):
        if stick := _adopt_stick():
            copies = Copies(stick)
            own = local_root().glob(f"*-*/*{file.SUFFIX}")
            copies.note(copies.names | {path.relative_to(local_root()).as_posix() for path in own})
        for old in shelf.shelves(local_root()):
            if old.organiser is None:
                number = old.path.name.partition("-")[0]
                for owner in User.objects.filter(pk=number, organiser_identity__isnull=False):
                    _adopt_shelf(old, owner)
        (local_root() / STICK_SETTING).unlink(missing_ok=True)
        with writing():
            waiting.update(has_first_release_files=False)


def _adopt_stick() -> Stick | None:
    with suppress(FileNotFoundError):
        folder = (local_root() / STICK_SETTING).read_text(encoding="utf-8", errors="replace")
        with writing():
            return Stick.objects.get_or_create(folder=folder, defaults={"is_named": True})[0]
    return None


def _adopt_shelf(old: Shelf, owner: User) -> None:
    """Snapshots that share a code are of one tournament. One without any goes with the next newer one."""
    namesake = Tournament.objects.filter(owner=owner, slug=old.slug)
    by_code: dict[str, UUID] = {
        **dict(Team.objects.filter(tournament__in=namesake).values_list("code", "tournament__uid")),
        **dict(
            Match.objects.filter(round__stage__tournament__in=namesake).values_list(
                "code", "round__stage__tournament__uid"
            )
        ),
    }
    tournament = namesake.values_list("uid", flat=True).first() or uuid4()
    present = set(by_code)
    for snapshot in old.snapshots():
        codes = _codes(old, snapshot)
        if snapshot.at < owner.date_joined and codes.isdisjoint(present):
            continue  # older than the login: the number was somebody else's then
        if codes:
            tournament = next((by_code[code] for code in codes if code in by_code), uuid4())
            by_code |= dict.fromkeys(codes, tournament)
        new = shelf.own_shelf(owner.organiser_identity.uid, tournament, old.slug)
        disk.make_folder(new.path, inside=local_root())
        snapshot.path.replace(new.path / snapshot.path.name.replace(f".{old.slug}.", ".", 1))
    with suppress(OSError):
        for leftover in (*old.path.glob("*.erased"), *old.path.glob(f"*{disk.UNFINISHED}")):
            leftover.unlink()
        old.path.rmdir()


def _codes(old: Shelf, snapshot: Snapshot) -> set[str]:
    with suppress(Refused, LookupError, TypeError):
        return contents.codes_in(old.load(snapshot).tournaments[0])
    return set()
