"""Django's settings. Nothing here needs editing: docs/hosting.md lists the environment variables.

Reading them touches no file, so a data folder that cannot be written is reported in plain words later.
"""

import logging
import os
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import tzlocal
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import lazy

from watten_turnier import paths
from watten_turnier.core import limits
from watten_turnier.secret_key import secret_key

DEBUG = False
DATA_DIR = paths.data_dir()
SECRET_KEY = lazy(secret_key, str)(DATA_DIR)

INSTALLED_APPS = [
    "watten_turnier.accounts",
    "watten_turnier.tournaments",
    "watten_turnier.backups",
    "watten_turnier.web",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.forms",
    "django_htmx",
    "django_tables2",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "watten_turnier.web.middleware.language",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "watten_turnier.web.middleware.PlainErrors",
]
ROOT_URLCONF = "watten_turnier.web.urls"
WSGI_APPLICATION = "watten_turnier.wsgi.application"

# Database

DATABASES: dict[str, Any] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "watten.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # FULL: an acknowledged result survives a power cut. On macOS that takes `fullfsync` too.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
            # A writer waits for its turn at the start instead of failing halfway.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }
}
if database_url := os.environ.get("DATABASE_URL"):
    if not database_url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/database.")
    DATABASES["default"] = dj_database_url.parse(database_url, conn_max_age=None, conn_health_checks=True)
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 10)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Where to look for a USB stick, as patterns for `glob`.
DRIVES = ["/Volumes/*", "/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*"]
if os.name == "nt":
    DRIVES = [f"{letter}:/" for letter in "DEFGHIJKLMNOPQRSTUVWXYZ"]
if "WATTEN_DRIVES" in os.environ:
    DRIVES = [pattern for pattern in os.environ["WATTEN_DRIVES"].split(os.pathsep) if pattern]

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [paths.TEMPLATES],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "watten_turnier.web.templatetags.watten",
            ],
            "libraries": {"paper": "watten_turnier.documents.tags"},
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

# Named after the release, or a browser would run its copies of the old scripts on the new pages.
STATIC_URL = "/static/2.0.0/"
WHITENOISE_USE_FINDERS = True


def _keep_through_dropouts(headers: dict[str, str], path: str, url: str) -> None:
    """A phone may use its own copy for a whole evening, while it asks for a newer one."""
    headers["Cache-Control"] = "max-age=60, stale-while-revalidate=43200"


WHITENOISE_ADD_HEADERS_FUNCTION = _keep_through_dropouts

# A pasted list grows up to threefold when the browser encodes it.
DATA_UPLOAD_MAX_MEMORY_SIZE = 3 * limits.LIST_BYTES + 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 4 * limits.TEAMS

# Language and time

LANGUAGE_CODE = "de"
LANGUAGES = [("de", "Deutsch"), ("en", "English")]
LOCALE_PATHS = [paths.PACKAGE / "locale"]
TIME_ZONE = "Europe/Berlin"
# A computer that cannot name its zone is no reason not to start.
with suppress(LookupError):
    TIME_ZONE = os.environ.get("WATTEN_TIME_ZONE") or tzlocal.get_localzone_name() or TIME_ZONE

# Access

LOGIN_URL = "login"
AUTHENTICATION_BACKENDS = ["watten_turnier.accounts.backend.Backend"]
SESSION_ENGINE = "watten_turnier.accounts.sessions"
CSRF_FAILURE_VIEW = "watten_turnier.web.errors.csrf_failure"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

PUBLIC_URL = os.environ.get("WATTEN_PUBLIC_URL", "").rstrip("/")
HOSTED = bool(PUBLIC_URL)
TRUSTED_PROXIES = os.environ.get("WATTEN_TRUSTED_PROXIES", "127.0.0.1,::1")
# In a hall the laptop's address is whatever the router hands out that evening.
ALLOWED_HOSTS = ["*"]
# Browsers ignore this header over plain HTTP, and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HOSTED else None

if HOSTED:
    public = urlsplit(PUBLIC_URL)
    if public.scheme != "https" or not public.hostname or public.path:
        raise ImproperlyConfigured("WATTEN_PUBLIC_URL must look like https://watten.example.org.")
    ALLOWED_HOSTS = [public.hostname]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # The rest of a club's domain is not ours to bind to HTTPS, and preloading takes months to undo.
    hsts = os.environ.get("WATTEN_HSTS") or "host"
    checks_declined = {
        "host": ["security.W005", "security.W021"],
        "subdomains": ["security.W021"],
        "preload": [],
    }
    if hsts not in checks_declined:
        raise ImproperlyConfigured("WATTEN_HSTS must be host, subdomains or preload.")
    SECURE_HSTS_INCLUDE_SUBDOMAINS = hsts != "host"
    SECURE_HSTS_PRELOAD = hsts == "preload"
    SILENCED_SYSTEM_CHECKS = checks_declined[hsts]

# Log

# A log that cannot be written, on a full disk say, must not bury the plain message under tracebacks.
logging.raiseExceptions = False
LOG_FILE = DATA_DIR / "watten.log"
LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"dated": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "file": {
            "class": "logging.handlers.RotatingFileHandler",
            "filename": LOG_FILE,
            "encoding": "utf-8",
            "maxBytes": 5 * 1024 * 1024,
            "backupCount": 1,
            "delay": True,
            "formatter": "dated",
        }
    },
    "root": {"handlers": ["file"], "level": "WARNING"},
    # A mistyped address or a refused score is no fault of the program.
    "loggers": {"django.request": {"level": "ERROR"}},
}
