"""Where every roll that the server makes comes from."""

import secrets
from collections.abc import Sequence

from rules.notation.rolls import Dice


def dice(typed: Sequence[int] = ()) -> Dice:
    return Dice(secrets.randbelow, typed)
