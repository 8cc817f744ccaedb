"""The addresses for guests and the projector."""

from django.urls import path

from . import downloads, guests, home, projector, sign_up

urlpatterns = [
    path("", home.home, name="home"),
    path("t/<slug:slug>/", guests.pairings, name="hall"),
    path("t/<slug:slug>/standings/", guests.standings, name="hall-standings"),
    path("t/<slug:slug>/standings.<slug:kind>", downloads.standings, name="hall-download"),
    path("t/<slug:slug>/rules/", guests.rules, name="hall-rules"),
    path("t/<slug:slug>/projector/", projector.projector, name="projector"),
    path("t/<slug:slug>/sign-up/", sign_up.sign_up, name="sign-up"),
    path("t/<slug:slug>/sign-up/<slug:secret>/", sign_up.receipt, name="sign-up-receipt"),
]
