"""The methods that are built. Listing one here is all that the rest of Chargen needs."""

from rules.array.method import Array
from rules.core.method import AnyMethod
from rules.custom.method import Custom
from rules.lifepath.method import Lifepath
from rules.old_school.method import Basic, Full

METHODS: dict[str, AnyMethod] = {method.name: method for method in (Lifepath(), Array(), Basic(), Full(), Custom())}


def shared_packs() -> dict[str, str]:
    """The methods that have no pack of their own name, each with the name of the one that it uses."""
    return {name: method.pack_owner.name for name, method in METHODS.items() if method.pack_owner is not method}


def with_pack(name: str) -> AnyMethod:
    """The method that owns a pack, by its own name or by that of one that shares the pack."""
    return next(method.pack_owner for method in METHODS.values() if name in (method.name, method.pack_owner.name))
