"""The games, as pure Python: no Django, clock, I/O or random source of their own."""

import chargen_old_names  # noqa: F401
