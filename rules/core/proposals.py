"""The kinds of pack entry that a player may propose, described so that a page can ask for one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from rules.core.prompts import Detail
from rules.notation.errors import RuleError
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import listing, quoted
from rules.schema import problems
from rules.schema.content import Named, find
from rules.schema.pack import Pack

P = TypeVar("P", bound=Pack)


@dataclass(frozen=True, kw_only=True)
class Part:
    key: str
    label: str
    kind: Literal["name", "text", "tick", "names", "one", "two"]
    """`one` and `two` are so many of the `choices`."""
    hint: str = ""
    choices: tuple[str, ...] = ()


NAME = Part(key="name", label="Name", kind="name")


@dataclass(frozen=True, kw_only=True)
class EntryKind:
    name: str
    noun: str
    """With its article."""
    key: str
    """The pack's list that it joins."""
    model: type[Named]
    parts: tuple[Part, ...]

    def read(self, data: object, vocabulary: Vocabulary) -> Named:
        entry = problems.read(self.model, data, vocabulary)
        if entry.formerly:
            raise RuleError("A new entry has no former names. Leave out “formerly”.")
        return entry.model_copy(update={"hidden": False})

    def added(self, pack: P, entry: Named) -> P:
        """The whole pack is checked again, because an entry may name others."""
        entries = getattr(pack, self.key)
        if find(entries, entry.name):
            raise RuleError(f"There is already {self.noun} called {quoted(entry.name)}.", field="name")
        return problems.read(type(pack), dict(pack) | {self.key: (*entries, entry)})

    def details(self, content: Mapping[str, Any]) -> list[Detail]:
        """All that was proposed beside the name and the text."""
        given = ((part, content.get(part.key)) for part in self.parts if part.kind not in ("name", "text"))
        return [Detail(name=part.label, text=_in_words(part, value)) for part, value in given if value]


def _in_words(part: Part, value: Any) -> str:
    if part.kind == "tick":
        return "Yes"
    return str(value) if part.kind == "one" else listing(value, "or" if part.kind == "two" else "and")
