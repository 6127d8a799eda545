"""The economy in play: games, claims, the price list, spending and the group's page."""

import chargen_old_names  # noqa: F401
