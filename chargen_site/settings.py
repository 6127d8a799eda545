"""Everything here has a working default. The environment variables are listed in docs/running.md."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import truststore
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from chargen_site import backends, home_folder

# Lets annotations such as `ModelAdmin[User]` stand at run time.
django_stubs_ext.monkeypatch()
# Discord, mail and Redis are checked against the system's certificates. python.org's Python for macOS has none.
truststore.inject_into_ssl()

env = environ.Env()

DATA_DIR = home_folder.data_folder()
SECRET_KEY = env.str("CHARGEN_SECRET_KEY", "") or home_folder.secret_key(DATA_DIR)
DEBUG = False
# A process that was started for one heavy job starts no other.
HEAVY_WORK_APART = not env.bool("CHARGEN_IS_APART", False)
RATE_LIMITS = env.str("CHARGEN_RATE_LIMITS", "on").lower() != "off"

PUBLIC_URL = env.str("CHARGEN_URL", "").strip().rstrip("/")
if PUBLIC_URL and not re.fullmatch(r"https?://(\w[\w.-]*|\[[0-9a-f:]+\])(:[0-9]+)?", PUBLIC_URL, re.IGNORECASE):
    raise ImproperlyConfigured("CHARGEN_URL should be an address with no path, such as https://chargen.example.org.")
_public = urlsplit(PUBLIC_URL)
# At home the machine may be reached by any of its names and addresses.
ALLOWED_HOSTS = [_public.hostname, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
if _public.scheme == "https":
    # From anyone: a visitor who lies about having come by HTTPS fools only themselves.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT, SECURE_SSL_HOST, SECURE_REDIRECT_EXEMPT = True, _public.netloc, [r"^health/$"]
    # Browsers preload no site that promises less than a year, so a club can still change its mind.
    SECURE_HSTS_SECONDS = int(timedelta(days=30).total_seconds())
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
# Only these are believed about a visitor's address. A tunnel at home connects from loopback.
TRUSTED_PROXIES = env.str("CHARGEN_PROXIES", "127.0.0.1,::1")
# Cookies are shared by every port of a host, so Django's default names would clash with other local sites.
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = "chargen_session", "chargen_csrf"
SESSION_COOKIE_AGE = int(timedelta(days=90).total_seconds())
CSRF_FAILURE_VIEW = "chargen_site.views.errors.csrf_failure"
# Browsers ignore this header on plain HTTP, and complain about it in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if SESSION_COOKIE_SECURE else None

INSTALLED_APPS = [
    "chargen_site",
    "events",
    "points",
    "characters",
    "packs",
    "campaigns",
    "axes",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "template_partials",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    # First, since a refusal by any of the others is answered in one way for htmx and in another for a whole page.
    "django_htmx.middleware.HtmxMiddleware",
    "chargen_site.redirects.TemporaryRedirectsMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "campaigns.pages.middleware.PageMiddleware",
    "chargen_site.bodies.UnreadBodyMiddleware",
    "campaigns.pages.middleware.ThrottleMiddleware",
    "campaigns.pages.middleware.SignInRequiredMiddleware",
    "campaigns.pages.once.OnceMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "chargen_site.urls"
FORM_RENDERER = "campaigns.pages.fields.Renderer"
# A page of the pack editor sends a dozen or more for each row of its grids.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [home_folder.ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "campaigns.templatetags.chargen",
                "campaigns.templatetags.keeping",
                "campaigns.templatetags.sending",
                "template_partials.templatetags.partials",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [home_folder.ASSETS / "static"]
# Serving straight from the packages spares a first run the collectstatic step.
WHITENOISE_USE_FINDERS = True

DATABASES = {"default": backends.database(env.str("DATABASE_URL", ""), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = env.str("REDIS_URL", "")
CACHES = {"default": backends.cache(REDIS_URL)}
CELERY_BROKER_URL = REDIS_URL
CELERY_BROKER_USE_SSL = backends.broker_tls(REDIS_URL)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_BEAT_SCHEDULE = {
    queue: {
        "task": "drain",
        "kwargs": {"long": queue == "long"},
        "schedule": 1.0,
        "options": {"queue": queue, "expires": 10},
    }
    for queue in ("celery", "long")
}
CELERY_BEAT_SYNC_EVERY = 1

CAN_MAIL = bool(env.str("EMAIL_URL", ""))
if CAN_MAIL:
    globals().update(backends.mail(env.str("EMAIL_URL")))
DEFAULT_FROM_EMAIL = env.str("CHARGEN_MAIL_FROM", "") or f"Chargen <chargen@{_public.hostname or 'localhost'}>"
EMAIL_TIMEOUT = 10
DISCORD_API = "https://discord.com/api/v10"
# Long enough that a table which is playing live gets no messages.
NOTICE_DELAY = timedelta(seconds=env.int("CHARGEN_NOTICE_DELAY", 60))
# Jobs that keep a processor busy for minutes.
LONG_TASKS = ["packs.simulator.jobs.play"]
PACK_FOLLOWERS = "characters.journal.following"

TIME_ZONE = "UTC"
USE_I18N = False

AUTH_USER_MODEL = "campaigns.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "campaigns.accounts.EndSignInLinks"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"

AXES_ENABLED = RATE_LIMITS
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_LOCKOUT_TEMPLATE = "accounts/locked_out.html"
AXES_RESET_ON_SUCCESS = True
# Otherwise each try during a lockout would start its 15 minutes again.
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_USERNAME_CALLABLE = "campaigns.accounts.forms.attempted_name"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["campaigns.rest.auth.HashedTokenAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["campaigns.rest.parsers.StorableJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    # The OpenAPI document describes the routes, so OPTIONS is refused like any method that it does not list.
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "campaigns.rest.schema.Schema",
    "DEFAULT_THROTTLE_CLASSES": ["campaigns.pages.throttle.ApiThrottle"],
    "EXCEPTION_HANDLER": "campaigns.rest.errors.refuse",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Chargen",
    "DESCRIPTION": "Whatever a person can do in the pages, a program can do here.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    # Choices are listed in place: several different ones share names such as `kind`.
    "POSTPROCESSING_HOOKS": [],
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refusal is the product working, and no news for the terminal.
    "loggers": {"django": {"level": "ERROR", "propagate": True}, "axes": {"level": "ERROR"}},
}
