"""Sentences about people and series."""

from django.utils.translation import gettext_lazy as _

from watten_turnier.core.people import Known

SENTENCES = {
    "entered-already": _(
        "%(name)s is already entered, in no. %(team)s. Nobody can play at two tables: change that team, "
        "or tick the box if this is somebody else of the same name."
    ),
    "no-such-series": _("There is no series called %(name)s."),
    "own-partner": _("%(name)s is named twice. Tick the box if these are two people of the same name."),
    "pair-among-singles": _(
        "%(name)s are a pair, but here everybody enters alone. Enter each player by themselves instead."
    ),
    "plays-twice": _(
        "%(name)s would play twice, in no. %(teams)s. Change or withdraw one team. "
        "If these are two people, the organiser can split them on the person's page."
    ),
    "series-name-length": _("The name of a series has 1 to %(most)s characters."),
    "series-name-taken": _("There is already a series of this name."),
    "series-of-two-organisers": _("The evenings of a series must all belong to one organiser."),
    "series-unclear": _("Several organisers have a series called %(name)s. Download it at the desk."),
    "split-needs-some": _("Tick the evenings of the other person: at least one, and not all."),
    "tie-for-the-final": _("In %(name)s, place %(place)s is shared. Settle that tie first."),
    "too-many-evenings": _("A series has at most %(most)s evenings."),
    "wrong-person": _("That is not this person's name. Nothing was erased."),
    "two-people": _("They played on the same evening, so they were not merged."),
}


def described(person: Known) -> str:
    """With what tells them from a namesake."""
    return " · ".join(filter(None, (person.name, person.club, *map(with_partner, person.partners[-1:]))))


def with_partner(name: str) -> str:
    return _("last with %(name)s") % {"name": name}
