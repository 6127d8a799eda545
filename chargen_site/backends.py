"""The settings that DATABASE_URL and REDIS_URL choose between."""

from pathlib import Path
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured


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
    if redis_url and not redis_url.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL should look like redis://host:6379/0.")
    backend = "campaigns.shared.ForgivingCache" if redis_url else "django.core.cache.backends.locmem.LocMemCache"
    return {"BACKEND": backend, "LOCATION": redis_url, "OPTIONS": {"MAX_ENTRIES": 10_000}}
