"""The addresses for phones."""

from django.urls import path

from . import gate, news, views

urlpatterns = [
    path("c/<code>/news", news.poll, name="table-news"),
    path("c/<code>", views.table, name="table"),
    path("code/", gate.enter_code, name="enter-code"),
]
