"""The application, as a WSGI server calls it."""

import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from granian.utils.proxies import wrap_wsgi_with_proxy_headers

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "watten_turnier.settings")
application = get_wsgi_application()
if settings.HOSTED:
    # Otherwise every visitor would have the proxy's address, and one's wrong passwords would slow them all.
    application = wrap_wsgi_with_proxy_headers(application, settings.TRUSTED_PROXIES)
