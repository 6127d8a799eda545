"""Who sits at the table: accounts, campaigns, seats and invites."""

import chargen_old_names  # noqa: F401
