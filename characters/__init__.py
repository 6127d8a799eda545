"""A player's side: characters, their journals, the wizard and the sheet."""

import chargen_old_names  # noqa: F401
