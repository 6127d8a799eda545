from typing import Annotated, Any, Self

from pydantic import Field

from rules.notation.words import fold
from rules.schema.content import Content, Name, Named, Text, Whole, all_names, find


class Pack(Content):
    """A method's content."""

    format: Annotated[Whole, Field(ge=1, le=1)] = 1
    method: str
    name: Name = "Untitled pack"
    text: Text = ""

    def succeeding(self, previous: Self) -> Self:
        """This pack, remembering the names that `previous` remembered, so that a second rename loses no one."""
        return self.model_copy(update=_inherited(self, previous))


def _inherited(parent: Content, previous: Content) -> dict[str, Any]:
    return {
        key: tuple(_heir(thing, things, getattr(previous, key)) for thing in things)
        for key, things in parent
        if isinstance(things, tuple) and things and isinstance(things[0], Named)
    }


def _heir(thing: Named, siblings: tuple[Named, ...], before: tuple[Named, ...]) -> Named:
    was = next(filter(None, (find(before, name) for name in (thing.name, *thing.formerly))), None)
    if was is None:
        return thing
    # An old name that now names two things belongs to the one that was listed as its heir, or else to neither.
    heirs = [each for each in siblings if any(find([was], name) for name in (each.name, *each.formerly))]
    taken = set(map(fold, all_names(siblings)))
    remembered = [name for name in all_names([was]) if fold(name) not in taken] if len(heirs) == 1 else []
    return thing.model_copy(update={"formerly": (*thing.formerly, *remembered), **_inherited(thing, was)})
