"""The GM's side: the desk, events and rulings."""

import chargen_old_names  # noqa: F401
