"""The methods that are built."""

from rules.array.method import Array
from rules.lifepath.method import Lifepath
from rules.method import AnyMethod
from rules.old_school.method import Basic, Full

METHODS: dict[str, AnyMethod] = {method.name: method for method in (Lifepath(), Array(), Basic(), Full())}
