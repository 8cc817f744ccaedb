"""A backup of many tournaments, as it is downloaded or written by the command."""

from io import BytesIO

from django.utils import timezone

from watten_turnier.tournaments.models import ClubRuleset, Tournament

from . import contents, file
from .capture import this_laptop


def everything(owner: int | None = None) -> bytes:
    """One organiser's tournaments, register and rulesets, or everybody's."""
    own = {} if owner is None else {"owner": owner}
    with contents.one_moment():
        register = contents.of_register(**own)
        ids = list(Tournament.objects.filter(**own).values_list("pk", flat=True))
        tournaments = contents.of_tournaments(ids, register=register)
    backup = file.Backup.model_construct(
        created=timezone.now(),
        laptop=this_laptop(),
        tournaments=tournaments,
        registers=register,
        rulesets=list(ClubRuleset.objects.filter(**own).values_list("rules", flat=True)),
    )
    packed = file.pack(backup)
    file.read(BytesIO(packed))  # better refused now than on the day that it is needed
    return packed
