"""A campaign's content."""

import chargen_old_names  # noqa: F401
