"""The methods that are built. Listing one here is all that the rest of Chargen needs."""

from rules.array.method import Array
from rules.core.method import AnyMethod
from rules.lifepath.method import Lifepath
from rules.old_school.method import Basic, Full

METHODS: dict[str, AnyMethod] = {method.name: method for method in (Lifepath(), Array(), Basic(), Full())}
