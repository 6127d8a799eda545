"""YAML in which every scalar is text, because `No` and `1984` are names.

It builds values from the parser's events, so that size and depth are counted before any alias can multiply them.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import quoted
from rules.schema.content import AGAIN, keeping_repeats
from rules.schema.flaws import Location, tidy_key

Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
NOTHING = ("", "~", "null")
SLIPS = {
    r"\t": "YAML is indented with spaces, and this line has a tab.",
    r"(^\s*|[:-])\xa0": "This line has a non-breaking space. Type a plain one in its place.",
    r"^```": "Remove the “```” lines around the pack.",
    r"^\s*(//|/\*)": "Remove this comment: JSON has none, and YAML's begin with “#”.",
}


class TooManyError(OverflowError):
    """The lists have more than `max_entries` together."""


def load(text: str, max_size: int, max_entries: float = math.inf) -> object:
    """Raises OverflowError when the document, with its aliases written out, is larger than `max_size`."""
    builder = _Builder(yaml.parse(text, Loader=Parser), room=max_size, entries_left=max_entries)
    try:
        documents = [builder.value(event, depth=1) for event in builder.events if isinstance(event, yaml.NodeEvent)]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        raise RuleError(_advice(error, text.splitlines(), line)) from None
    except yaml.YAMLError:
        raise RuleError("This file holds control characters, so it is not YAML or JSON text.") from None
    documents = [each for each in documents if each is not None]
    if len(documents) != 1:
        raise RuleError(
            "This file holds several documents. Remove the “---” between them." if documents else "This file is empty."
        )
    return documents[0]


def lines(text: str, locations: list[Location]) -> list[int | None]:
    """Where each location is written, or failing that the nearest thing around it, in text that was already read."""
    try:
        root = next((each for each in yaml.compose_all(text, Loader=Parser) if each.value), None)
    except yaml.YAMLError:
        root = None  # JSON allows a few things that YAML does not.
    return [_line(root, location) if root else None for location in locations]


def _line(node: yaml.Node, location: Location) -> int:
    mark = node.start_mark
    for step in location:
        if isinstance(node, yaml.MappingNode) and isinstance(step, str):
            found = [(key, value) for key, value in node.value if tidy_key(key.value) == tidy_key(step)]
            if not found:
                break
            key, node = found[-1 if step.endswith(AGAIN) else 0]
            mark = key.start_mark
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            mark = node.start_mark
    return mark.line + 1


def _advice(error: yaml.MarkedYAMLError, lines: list[str], at: int) -> str:
    if "nesting depth" in str(error.problem):
        return f"Line {at + 1}: {limits.TOO_DEEP}"
    # The parser often stumbles only on the line after the slip.
    for number, line in reversed(list(enumerate(lines, start=1))[max(at - 1, 0) : at + 1]):
        for slip, advice in SLIPS.items():
            if re.search(slip, line):
                return f"Line {number}: {advice}"
    return (
        f"Line {at + 1}: This is not valid YAML or JSON ({error.problem}). "
        "Check the indentation, and quote text that holds a colon."
    )


@dataclass
class _Builder:
    events: Iterator[yaml.Event]
    room: int
    entries_left: float
    anchors: dict[str | None, tuple[Any, int]] = field(default_factory=dict)

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _at(event, f"The alias {quoted(event.anchor)} has no finished anchor before it.")
            value, size = self.anchors[event.anchor]
            self._spend(size)
            return value
        room_before = self.room
        value = self._build(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = value, room_before - self.room
        return value

    def _build(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            self._spend(len(event.value) + 1)
            return None if not event.style and event.value in NOTHING else event.value
        if depth > limits.DEPTH:
            raise _at(event, limits.TOO_DEEP)
        self._spend(1)
        if isinstance(event, yaml.SequenceStartEvent):
            entries = [self.value(inner, depth + 1) for inner in self._children()]
            self.entries_left -= len(entries)
            if self.entries_left < 0:
                raise TooManyError
            return entries
        return self._mapping(depth)

    def _mapping(self, depth: int) -> dict[str, Any]:
        pairs: list[tuple[str, Any]] = []
        merged: dict[str, Any] = {}
        for event in self._children():
            key, value = self.value(event, depth + 1), self.value(next(self.events), depth + 1)
            if not isinstance(key, str):
                raise _at(event, "A key should be plain text.")
            parents = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(parent, dict) for parent in parents):
                for parent in parents:
                    merged = parent | merged
            else:
                pairs.append((key, value))
        return merged | keeping_repeats(pairs)

    def _children(self) -> Iterator[yaml.Event]:
        for number, event in enumerate(self.events):
            if isinstance(event, yaml.CollectionEndEvent):
                return
            if number == limits.LIST:
                raise _at(event, limits.TOO_MANY)
            yield event

    def _spend(self, size: int) -> None:
        self.room -= size
        if self.room < 0:
            raise OverflowError


def _at(event: Any, sentence: str) -> RuleError:
    return RuleError(f"Line {event.start_mark.line + 1}: {sentence}")
