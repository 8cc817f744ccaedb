"""The real settings with a short deadline, and two more addresses: a large download, and an echo."""

from django.http import HttpResponse, JsonResponse
from django.urls import include, path
from django.utils.functional import SimpleLazyObject
from django.views.decorators.csrf import csrf_exempt

from watten_turnier.cli import gateway
from watten_turnier.settings import *  # noqa: F403

gateway.SECONDS_OF_SILENCE = 2
ROOT_URLCONF = __name__
# More than the system's buffers take for a client that does not read.
LARGE = bytes(6 * 1024 * 1024)


@csrf_exempt
def echo(request, word):
    headers = {name: value for name, value in request.META.items() if name.startswith("HTTP_X")}
    seen = {"word": word, "query": request.GET.dict(), "cookies": request.COOKIES, "headers": headers}
    return JsonResponse({**seen, "address": request.META["REMOTE_ADDR"], "body": request.body.decode()})


urlpatterns = SimpleLazyObject(
    lambda: [
        path("large", lambda request: HttpResponse(LARGE)),
        path("echo/<word>", echo),
        path("", include("watten_turnier.web.urls")),
    ]
)
