"""Each module lists its own pages: `urlpatterns` below a tournament, `club_urlpatterns` outside any."""

from django.urls import include, path

from . import hall_check, helpers, importing, overview, printing, quitting, results, standings, undoing
from .backups import log, privacy
from .backups import views as backups
from .cash import book, payments
from .ceremony import prizes, screen, ties
from .ceremony import views as ceremony
from .draws import by_hand
from .draws import views as draws
from .people import series, suggestions
from .people import views as people
from .rules import shape
from .rules import views as rules
from .teams import changes, door, invitations, sign_ups
from .teams import views as teams
from .tournaments import guide
from .tournaments import views as tournaments

TOURNAMENT_PAGES = (
    results,
    overview,
    teams,
    changes,
    importing,
    door,
    sign_ups,
    invitations,
    payments,
    book,
    draws,
    by_hand,
    undoing,
    standings,
    printing,
    ceremony,
    prizes,
    ties,
    screen,
    hall_check,
    rules,
    shape,
    tournaments,
    guide,
    log,
    privacy,
)
CLUB_PAGES = (quitting, tournaments, people, suggestions, series, helpers, rules, backups)

urlpatterns = [
    path("desk/", tournaments.tournament_list, name="tournaments"),
    path("desk/<slug:slug>/", include([url for module in TOURNAMENT_PAGES for url in module.urlpatterns])),
    path("club/", include([url for module in CLUB_PAGES for url in module.club_urlpatterns])),
]
