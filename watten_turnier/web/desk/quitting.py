"""Ending the program from its own page, since an icon starts it with no window to close."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _

from watten_turnier import running
from watten_turnier.backups import stick, upkeep
from watten_turnier.core.problems import Refused

from .access import DeskRequest, club_page


@club_page()
def quit_program(request: DeskRequest) -> HttpResponse:
    if not request.is_at_the_laptop:
        raise Refused(_("The program can be quit only on the laptop that it runs on."))
    shortfall = upkeep.write_all() if request.method == "POST" else ""
    if request.method != "POST" or (shortfall and "anyway" not in request.POST):
        return render(request, "desk/quit.html", {"shortfall": shortfall})
    running.ask_to_stop()
    context = {"title": _("Watten-Turnier has quit"), "shortfall": shortfall, "stick": stick.named()}
    return render(request, "desk/has_quit.html", context)


club_urlpatterns = [path("quit/", quit_program, name="quit")]
