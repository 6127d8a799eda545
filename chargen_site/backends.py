"""The settings that DATABASE_URL, REDIS_URL and EMAIL_URL choose between."""

import ssl
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

ESCAPING = "In a password, write / as %2F, # as %23, ? as %3F, [ as %5B and ] as %5D."
PLAIN_PORT, STARTTLS_PORT, TLS_PORT = 25, 587, 465


def database(url: str, folder: Path) -> dict[str, Any]:
    return postgresql(url) if url else sqlite(folder / "chargen.sqlite3")


def sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
        },
    }


def postgresql(url: str) -> dict[str, Any]:
    try:
        config = environ.Env.db_url_config(url) if url.startswith(("postgres://", "postgresql://")) else {}
    except ValueError:
        config = {}
    if not config.get("NAME"):
        raise ImproperlyConfigured("DATABASE_URL should look like postgresql://user:password@host:5432/chargen.")
    return {
        **config,
        "CONN_MAX_AGE": None,
        # A connection that a restart of PostgreSQL has cut is replaced before it fails a request.
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {"connect_timeout": 5, **config.get("OPTIONS", {})},
    }


def cache(redis_url: str) -> dict[str, Any]:
    if redis_url and not (redis_url.startswith(("redis://", "rediss://")) and _is_readable(redis_url)):
        raise ImproperlyConfigured(f"REDIS_URL should look like redis://host:6379/0. {ESCAPING}")
    backend = "campaigns.shared.ForgivingCache" if redis_url else "django.core.cache.backends.locmem.LocMemCache"
    return {"BACKEND": backend, "LOCATION": redis_url, "OPTIONS": {"MAX_ENTRIES": 10_000}}


def broker_tls(redis_url: str) -> dict[str, Any] | None:
    """Left to itself, Celery would accept any certificate."""
    checks = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
    return checks if redis_url.startswith("rediss://") else None


def mail(url: str) -> dict[str, Any]:
    parts = urlsplit(url) if _is_readable(url) else urlsplit("")
    if parts.scheme not in environ.Env.EMAIL_SCHEMES or (parts.scheme.startswith("smtp") and not parts.hostname):
        raise ImproperlyConfigured(f"EMAIL_URL should look like smtp+tls://name:password@host:587. {ESCAPING}")
    # To django-environ, smtps means STARTTLS. That is right only on the ports where a server expects it.
    if parts.scheme == "smtps" and parts.port not in (PLAIN_PORT, STARTTLS_PORT):
        parts = parts._replace(scheme="smtp+ssl")
    config = environ.Env.email_url_config(parts.geturl())
    usual = TLS_PORT if config.get("EMAIL_USE_SSL") else STARTTLS_PORT if config.get("EMAIL_USE_TLS") else PLAIN_PORT
    return {**config, "EMAIL_PORT": parts.port or usual}


def _is_readable(url: str) -> bool:
    """A / or # in a password ends the host early, and Python's own complaint would print part of that password."""
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError:
        return False
    return not parts.netloc or "@" not in parts.path + parts.query + parts.fragment
