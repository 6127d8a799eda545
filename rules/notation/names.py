"""What the grammar needs to know of a pack's names, and how a name is stored so that it can be read without them."""

import re
from collections.abc import Iterator
from typing import Literal

from rules.notation.words import fold

Kind = Literal["subject", "value", "attribute", "skill", "table", "career", "thing"]

JOINING_WORDS = ("and", "or", "not", "has", "served", "times", "from", "min", "max", "mod", "adv", "dis", "d", "x")
OPENING_WORDS = ("if", "check", "write", "any", "roll", "choose", "do", "shop", "train", "join", "damage", "heal")
WORDS = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")


class Names:
    """This one knows none, and takes each name as it is typed. That is how stored text is read."""

    knows_any = False

    def ends(self, text: str, start: int, kind: Kind) -> Iterator[int]:
        """Where each known name that begins at `start` ends, the longest first."""
        yield from ()

    def spelt(self, typed: str, kind: Kind) -> str:
        return typed

    def means_a_level(self, subject: str, number: int) -> bool:
        """Whether `Pilot-1`, with no space, sets the skill to that level rather than lowering it."""
        return False

    def is_effect(self, typed: str) -> bool:
        return False


NO_NAMES = Names()


def stored(name: str, kind: Kind = "value") -> str:
    """In quotes, if the grammar could otherwise take a part of it for something else."""
    reserved = (*JOINING_WORDS, *OPENING_WORDS) if kind == "subject" else JOINING_WORDS
    is_plain = WORDS.fullmatch(name) and not any(fold(word) in reserved for word in re.split("[ '’-]", name))
    return name if is_plain else '"{}"'.format(name.replace('"', "”"))
