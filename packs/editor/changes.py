"""How two packs differ, in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from packs.editor.nodes import Listing, Node, tree
from packs.editor.parts import parts, title_key
from rules.notation.words import count
from rules.schema.pack import Pack


@dataclass(frozen=True)
class Change:
    verb: Literal["Added", "Removed", "Changed", "Renamed", "Hid", "Showed", "Reordered"]
    place: str
    key: str = ""
    before: str = ""
    after: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.place}" + (f" › {self.key}" if self.key else "")

    @property
    def in_full(self) -> str:
        return f"{self}: {self.after or 'now empty'}" if self.key else str(self)


def between(before: Pack, after: Pack) -> list[Change]:
    return list(of_node(tree(before), tree(after)))


def summary(changes: list[Change]) -> str:
    if not changes:
        return "Nothing changed"
    # The other changes usually follow from a rename.
    first = min(changes, key=lambda each: each.verb != "Renamed")
    return f"{first}, and {count(len(changes) - 1, 'more change')}" if changes[1:] else str(first)


def _of_own_fields(before: Node, after: Node) -> Iterator[Change]:
    olds, news = before.own, after.own
    old_game, new_game = olds.get("game", {}), news.get("game", {})
    for key in old_game | new_game:
        if old_game.get(key) != new_game.get(key):
            yield Change("Changed", "game", key, _in_words(old_game.get(key)), _in_words(new_game.get(key)))
    for key, part in parts(after.model).items():
        old, new = olds.get(key, part.default), news.get(key, part.default)
        if old == new or key == "formerly":
            continue
        if key == "hidden":
            yield Change("Hid" if new else "Showed", after.place)
        elif key == title_key(after.model) != "text":
            yield Change("Renamed", after.place, "", _in_words(old), _in_words(new))
        else:
            yield Change("Changed", after.place, key, _in_words(old), _in_words(new))


def of_node(before: Node, after: Node) -> Iterator[Change]:
    if before.data != after.data:
        yield from _of_own_fields(before, after)
        for old, new in zip(before.listings, after.listings, strict=True):
            yield from _of_listing(old, new)


def _of_listing(before: Listing, after: Listing) -> Iterator[Change]:
    unmatched = {each.index: (each, each.names) for each in before.entries}
    order = []
    for entry in after.entries:
        names = entry.names
        was = next((each for each, old_names in unmatched.values() if old_names & names), None)
        if was is None:
            yield Change("Added", entry.place)
        else:
            del unmatched[was.index]
            order.append(was.index)
            yield from of_node(was, entry)
    yield from (Change("Removed", each.place) for each, _ in unmatched.values())
    if order != sorted(order):
        yield Change("Reordered", after.place)


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key} {_in_words(inner)}" for key, inner in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_in_words, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
