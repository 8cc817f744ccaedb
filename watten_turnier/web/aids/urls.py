"""The addresses of the slate and the referee's aid."""

from django.urls import path

from . import cards, slate

urlpatterns = [
    path("slate/", slate.slate, name="slate"),
    path("cards/", cards.cards, name="cards"),
]
