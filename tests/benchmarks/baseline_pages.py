"""The application's addresses, and before them what Django and django-tables2 cost by themselves."""

import django_tables2 as tables
from django.http import HttpResponse
from django.urls import path

from watten_turnier.web import urls

COLUMNS = "abcdefghi"
RECORDS = [dict.fromkeys(COLUMNS, row) | {"c": f"Eichel {row} / Schelle {row}"} for row in range(512)]
StockTable = type("StockTable", (tables.Table,), {key: tables.Column() for key in COLUMNS})

urlpatterns = [
    path("bare/", lambda request: HttpResponse("Servus")),
    path("stock-table/", lambda request: HttpResponse(StockTable(RECORDS).as_html(request))),
    *urls.urlpatterns,
]
