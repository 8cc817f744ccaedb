"""Every address, and the error pages."""

from django.urls import include, path

from . import errors, language

urlpatterns = [
    # Phones poll all evening, and addresses are tried in this order.
    path("", include("watten_turnier.web.table.urls")),
    path("", include("watten_turnier.web.hall.urls")),
    path("", include("watten_turnier.web.desk.urls")),
    path("", include("watten_turnier.web.aids.urls")),
    path("", include("watten_turnier.web.accounts")),
    path("language/<slug:code>/", language.choose, name="language"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
