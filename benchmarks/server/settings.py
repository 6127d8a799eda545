"""Chargen's own settings, with one more address."""

from chargen_site.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.server.urls"
