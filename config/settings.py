"""Settings, all from the environment. docs/settings.md lists them."""

import logging
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from psycopg.conninfo import conninfo_to_dict

from clarifications.core import limits
from clarifications.launch import DATA_FOLDER

from .environment import Environment
from .secret import generate_secret, stored_secrets

env = Environment()

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = Path(env.str("ASKBACK_DATA_DIR", default=DATA_FOLDER)).expanduser().resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

DEBUG = env.bool("ASKBACK_DEBUG", default=False)
SECRET_KEY = env.str("ASKBACK_SECRET_KEY", default="") or generate_secret(DATA_DIR)
# The first encrypts, and any of them decrypts.
_secrets = [SECRET_KEY, env.str("ASKBACK_SECRET_KEY_FALLBACK", default=""), *stored_secrets(DATA_DIR)]
ENCRYPTION_SECRETS = list(dict.fromkeys(secret.strip() for secret in _secrets if secret))

# Address and transport security

BASE_URL: str = env.str("ASKBACK_BASE_URL", default="http://127.0.0.1:8000").rstrip("/")
_public = urlsplit(BASE_URL)
if _public.scheme not in {"http", "https"} or not _public.hostname or _public.path:
    raise ImproperlyConfigured("ASKBACK_BASE_URL must look like https://ask.example.com, with no path.")

ALLOWED_HOSTS = [_public.hostname, "localhost", "127.0.0.1", "[::1]", *env.list("ASKBACK_ALLOWED_HOSTS", default=[])]
CSRF_TRUSTED_ORIGINS = [BASE_URL]
CSRF_FAILURE_VIEW = "clarifications.web.error_pages.stale_form"
if _public.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
# `diagnosis` reports the same faults by the names of the variables that mend them.
SILENCED_SYSTEM_CHECKS = [f"security.W{number:03}" for number in (4, 8, 9, 12, 16, 18)]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

DATA_UPLOAD_MAX_MEMORY_SIZE = limits.BODY_BYTES
# The largest form has a box and a details field for every choice.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2 * limits.QUESTIONS * limits.CHOICES + 1000

# Uploaded files

MAX_FILE_SIZE = env.size("ASKBACK_MAX_FILE_SIZE", default=limits.FILE_BYTES)
MEDIA_ROOT = DATA_DIR / "files"
FILE_UPLOAD_MAX_MEMORY_SIZE = limits.BODY_BYTES
FILE_UPLOAD_PERMISSIONS, FILE_UPLOAD_DIRECTORY_PERMISSIONS = 0o600, 0o700

# Django

INSTALLED_APPS = [
    "accounts",
    "clarifications",
    "reviews",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_filters",
    "django_htmx",
    "django_tasks",
    "django_tasks_db",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "clarifications.telemetry.request_log.MonitoringMiddleware",
    "clarifications.telemetry.request_log.admit_probes",
    "clarifications.web.middleware.PagePolicyMiddleware",
    "clarifications.web.embed.cors.share_links",
    "clarifications.web.embed.frames.FrameMiddleware",
    "clarifications.web.languages.LanguageMiddleware",
    "clarifications.web.middleware.RefusalMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "accounts.audit.ActorMiddleware",
    "clarifications.web.middleware.ApiShortcutMiddleware",  # Those below are for pages alone.
    "clarifications.web.repeats.SubmitOnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "clarifications.web.accounts.SignInEndedMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = f"{__package__}.urls"
ASGI_APPLICATION = f"{__package__}.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = env.str("ASKBACK_TIME_ZONE", default="UTC")

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
WHITENOISE_USE_FINDERS = True  # No collectstatic step.

# Database and background work

VIEW_THREADS = env.int("ASKBACK_THREADS", default=6)
JOB_THREADS = {"default": 2, "delivery": 4, "model": env.int("ASKBACK_MODEL_THREADS", default=8)}
JOB_LEASE_SECONDS = env.float("ASKBACK_JOB_LEASE", default=30)
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend", "QUEUES": list(JOB_THREADS)}}

DATABASE_POOL = {
    "min_size": 1,
    "max_size": VIEW_THREADS + 1,  # Exports have a thread of their own.
    "timeout": 5,
    # Then the next request tries afresh. The pool's own pauses double, which could double an outage.
    "reconnect_timeout": 3,
}
_database: dict[str, Any]
if env.str("DATABASE_URL", default=""):
    _database = env.address("DATABASE_URL", env.db_url_config) | {"CONN_HEALTH_CHECKS": True}
    if not _database.get("ENGINE", "").endswith("postgresql"):
        raise ImproperlyConfigured("DATABASE_URL must be a postgres:// address. Leave it unset for SQLite.")
    _database["DISABLE_SERVER_SIDE_CURSORS"] = True  # They do not survive a pooler's transaction mode.
    _database.setdefault("OPTIONS", {})["pool"] = DATABASE_POOL
else:
    _database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "askback.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # IMMEDIATE takes the write lock up front, which is what select_for_update does on PostgreSQL.
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
            "timeout": 10,
        },
    }
DATABASES = {"default": _database}
LISTEN_CONNECTION = env.address("ASKBACK_LISTEN_URL", conninfo_to_dict)
CACHES = {"default": env.address("ASKBACK_CACHE_URL", env.cache_url_config, default="locmemcache://?max_entries=10000")}
HAS_CACHE = bool(env.str("ASKBACK_CACHE_URL", default=""))

# Signing in

LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = LOGIN_URL = "login"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_LOCKOUT_TEMPLATE = "registration/locked.html"
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True

PASSWORDS = env.bool("ASKBACK_PASSWORDS", default=True)
ALLOWED_DOMAINS = [name.strip().lstrip("@").lower() for name in env.list("ASKBACK_ALLOWED_DOMAINS", default=[])]
OIDC_ISSUER = env.str("ASKBACK_OIDC_ISSUER", default="")
OIDC_CLIENT_ID = env.str("ASKBACK_OIDC_CLIENT_ID", default="")
OIDC_CLIENT_SECRET = env.str("ASKBACK_OIDC_CLIENT_SECRET", default="")
OIDC_NAME = env.str("ASKBACK_OIDC_NAME", default="single sign-on")
OIDC_SCOPES = env.str("ASKBACK_OIDC_SCOPES", default="openid email profile")
OIDC_GROUPS_CLAIM = env.str("ASKBACK_OIDC_GROUPS_CLAIM", default="groups")
OIDC_TEAMS = env.list("ASKBACK_OIDC_TEAMS", default=[])
OIDC_ROLES = env.list("ASKBACK_OIDC_ROLES", default=[])

# API

RATE_LIMIT = env.int("ASKBACK_RATE_LIMIT", default=6000)

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["clarifications.api.authentication.KeyAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["clarifications.api.authentication.HasKey"],
    "DEFAULT_THROTTLE_CLASSES": ["clarifications.api.authentication.RateLimit"],
    "DEFAULT_PARSER_CLASSES": ["clarifications.api.parsers.StrictJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "clarifications.api.parsers.AlwaysJSON",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "clarifications.api.problems.handle_exception",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Askback",
    "DESCRIPTION": "Ask a person what you need to know, and get validated answers keyed by ID.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": f"{STATIC_URL}icon.svg",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "PREPROCESSING_HOOKS": ["clarifications.api.openapi.without_slashed_twins"],
    "POSTPROCESSING_HOOKS": [
        "clarifications.api.openapi.describe_defaults",
        "clarifications.api.openapi.allow_null_for_absent",
    ],
}

# Analysis

CONFIDENCE_THRESHOLD = env.float("ASKBACK_CONFIDENCE", default=0.7)
ENCODER = env.str("ASKBACK_ENCODER", default="")
MODEL = env.str("ASKBACK_MODEL", default="")
MODEL_BASE_URL = env.str("ASKBACK_MODEL_BASE_URL", default="")
MODEL_API_KEY = env.str("ASKBACK_MODEL_API_KEY", default="")
MODEL_TIMEOUT_SECONDS = env.float("ASKBACK_MODEL_TIMEOUT", default=60)
MODEL_REPLY_TIMEOUT = env.float("ASKBACK_MODEL_REPLY_TIMEOUT", default=8)
MODEL_OUTPUT = env.str("ASKBACK_MODEL_OUTPUT", default="native")

# Webhooks and notifications

ALLOW_PRIVATE_ADDRESSES = env.bool("ASKBACK_ALLOW_PRIVATE_ADDRESSES", default=False)
EMAIL_URL = env.str("ASKBACK_EMAIL_URL", default="")
vars().update(env.address("ASKBACK_EMAIL_URL", env.email_url_config))
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = env.str("ASKBACK_EMAIL_FROM", default=f"askback@{_public.hostname}")
SLACK_BOT_TOKEN = env.str("ASKBACK_SLACK_BOT_TOKEN", default="")
SLACK_SIGNING_SECRET = env.str("ASKBACK_SLACK_SIGNING_SECRET", default="")
SLACK_APP_TOKEN = env.str("ASKBACK_SLACK_APP_TOKEN", default="")
SLACK_API_URL = env.str("ASKBACK_SLACK_API_URL", default="https://slack.com/api/")

# Logs and metrics

METRICS_TOKEN = env.str("ASKBACK_METRICS_TOKEN", default="")
_log_level = env.str("ASKBACK_LOG_LEVEL", default="warning").upper()
if _log_level not in logging.getLevelNamesMapping():
    raise ImproperlyConfigured("ASKBACK_LOG_LEVEL must be debug, info, warning or error.")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "clarifications.telemetry.logs.PrivateJSONFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "clarifications": {"level": _log_level},
    },
}
