"""Wiring, and the front door."""

import chargen_old_names  # noqa: F401
