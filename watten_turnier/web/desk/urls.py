"""Each module lists its own pages: `urlpatterns` below a tournament, `club_urlpatterns` outside any."""

from django.urls import include, path

from . import (
    backups,
    ceremony,
    door,
    draws,
    draws_by_hand,
    hall_check,
    helpers,
    overview,
    printing,
    repairs,
    results,
    rules,
    shapes,
    standings,
    team_changes,
    team_import,
    teams,
    tournaments,
)

TOURNAMENT_PAGES = (
    *(results, overview, teams, team_changes, team_import, door, draws, draws_by_hand, repairs),
    *(standings, printing, ceremony, hall_check, rules, shapes, tournaments, backups),
)
CLUB_PAGES = (tournaments, helpers, rules, backups)

urlpatterns = [
    path("desk/", tournaments.tournament_list, name="tournaments"),
    path("desk/<slug:slug>/", include([url for module in TOURNAMENT_PAGES for url in module.urlpatterns])),
    path("club/", include([url for module in CLUB_PAGES for url in module.club_urlpatterns])),
]
