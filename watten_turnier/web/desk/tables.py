"""What the desk's long lists share: one look, sorting and paging."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

import django_tables2 as tables
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from watten_turnier.tournaments.queries.search import alphabetical
from watten_turnier.tournaments.state import TeamInfo
from watten_turnier.wording.entrants import team_word

from .access import DeskRequest

PAGE_LENGTH = 80  # a usual field fits one page


class DeskTable(tables.Table):  # type: ignore[misc]
    """Sorted and paged as the request says. A template shows it with `{% render_table table %}`."""

    title: Any  # for screen readers

    def __init__(self, request: HttpRequest, data: Any, **options: Any) -> None:
        super().__init__(data, template_name="desk/table.html", default="", **options)
        # RequestConfig's own paging would let the address choose any length.
        tables.RequestConfig(request, paginate=False).configure(self)
        self.paginate(per_page=PAGE_LENGTH)
        self.page = self.paginator.get_page(request.GET.get(self.prefixed_page_field))
        for column in self.columns:
            column.looks = column.column.attrs.get("cell", {}).get("class", "")
            column.render = _with_signature(column.render)


def _with_signature(render: Callable[..., Any]) -> Callable[..., Any]:
    """django-tables2 asks for it at every cell, and working it out would be a quarter of the page's time."""
    signed: Any = partial(render)
    signed.__signature__ = inspect.signature(render)
    return signed  # type: ignore[no-any-return]


class TemplateColumn(tables.TemplateColumn):  # type: ignore[misc]
    """Renders as `{% include %}` does. The stock one builds the page's whole context anew for each cell."""

    def render(self, table: DeskTable, **cell: Any) -> str:
        context = table.context
        with context.update(self.get_context_data(table=table, **cell)):
            return str(context.template.engine.get_template(self.template_name).render(context))


def looks(classes: str) -> dict[str, dict[str, str]]:
    """A column's `attrs`, for these classes on its heading and cells."""
    return {"cell": {"class": classes}}


class TeamTable(DeskTable):
    """A row for each `team_record`."""

    number = tables.Column(_("No."), accessor="team__number", attrs=looks("number num"))
    team = TemplateColumn(
        verbose_name=_("Team"), template_name="desk/teams/cells/team.html", order_by="team_order"
    )

    def __init__(self, request: DeskRequest, data: Any, **options: Any) -> None:
        super().__init__(request, data, empty_text=_("No team matches the search."), **options)
        self.columns["team"].column.verbose_name = team_word(request.state)


def team_record(team: TeamInfo, **more: object) -> dict[str, object]:
    return {"team": team, "team_order": alphabetical(team.label), **more}
