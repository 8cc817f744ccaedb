"""Which tournaments a login works on."""

from django.contrib.auth.models import User
from django.db.models import QuerySet

from watten_turnier.accounts import logins

from ..models import Tournament


def tournaments_of(user: User) -> QuerySet[Tournament]:
    return Tournament.objects.filter(owner_id=logins.organiser_id(user))
