"""The steps and rulings that all methods share."""

import rules.common.effects.steps  # noqa: F401
