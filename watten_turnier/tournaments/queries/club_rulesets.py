"""The rulesets that a club keeps as its own."""

from django.contrib.auth.models import User

from watten_turnier.core.ruleset import Ruleset

from ..models import ClubRuleset

CLUB = "club-"  # no shipped ruleset's name begins so


def own_rulesets(owner: User) -> dict[str, Ruleset]:
    own = ClubRuleset.objects.filter(owner=owner)
    return {f"{CLUB}{kept.pk}": Ruleset.model_validate(kept.rules).with_one_target() for kept in own}
