"""Every change, newest first."""

from datetime import datetime

import django_tables2 as tables
from django.db.models import Q
from django.http import HttpResponseBase
from django.urls import path
from django.utils import formats, timezone
from django.utils.translation import gettext_lazy as _

from watten_turnier.tournaments.models import LogEntry
from watten_turnier.tournaments.state import State
from watten_turnier.wording.log import sentence
from watten_turnier.wording.matches import actor

from ..access import DeskRequest, tournament_page
from ..pages import page
from ..tables import DeskTable, TemplateColumn, looks


class LogTable(DeskTable):
    title = _("Log")
    at = tables.Column(_("When"), order_by="id", attrs=looks("num"))
    by = tables.Column(_("Who"), order_by=("by", "-id"))
    what = tables.Column(_("What"), orderable=False)
    can_undo = TemplateColumn(
        verbose_name=_("Undo"),
        template_name="desk/backups/undo_button.html",
        orderable=False,
        empty_values=(False,),
    )

    def render_at(self, value: datetime) -> str:
        at = timezone.localtime(value)
        return f"{formats.date_format(at, 'SHORT_DATE_FORMAT')} {at:%H:%M:%S}"

    def render_by(self, value: str) -> str:
        return actor(value)

    def render_what(self, record: LogEntry) -> str:
        return sentence(record)


@tournament_page()
def log(request: DeskRequest, state: State) -> HttpResponseBase:
    entries = LogEntry.objects.filter(tournament=state.tournament).order_by("-id").defer("way_back")
    entries = entries.annotate(can_undo=Q(way_back__isnull=False))
    return page(request, "backups/log.html", table=LogTable(request, entries, order_by="-at"))


urlpatterns = [path("log/", log, name="log")]
