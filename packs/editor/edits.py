"""What a GM does to one place in a pack. Each changes a tree, which is then checked as a whole like any file."""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from packs.editor import pasting
from packs.editor.nodes import Json, Listing, Node, as_listing, as_node
from packs.editor.parts import FIXED, parts, title_key
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import fold
from rules.schema.content import tidy_keys
from rules.schema.flaws import Draft, Location

Action = Literal["add", "paste", "save", "copy", "move", "hide", "show", "remove"]


@dataclass(frozen=True)
class Edit:
    action: Action
    path: str = ""
    content: Json = field(default_factory=dict)
    text: str = ""
    by: int = 0
    """How many places further down to move it."""
    entries: tuple[Json, ...] | None = None
    """What a paste was understood to hold, where it has been read with the pack's own names."""
    skills: tuple[str, ...] = ()
    """Those that a paste needs, and that are added with it."""

    def make(self, target: Node | Listing) -> Location:
        """Gives the place to look at afterwards."""
        match self.action:
            case "add":
                listing = as_listing(target)
                listing.items.append(self.content)
                return (*listing.location, len(listing.items) - 1)
            case "paste":
                return self._paste(as_listing(target))
            case "save":
                return _save(as_node(target), tidy_keys(self.content))
        return self._rearrange(as_node(target))

    def _paste(self, listing: Listing) -> Location:
        listing.items.extend(pasting.entries(listing.part, self.text) if self.entries is None else self.entries)
        if self.skills:
            root = (*listing.owner.ancestors, listing.owner)[0]
            as_listing(root.at("skills")).items.extend({"name": name} for name in self.skills)
        return listing.location

    def _rearrange(self, node: Node) -> Location:
        if node.listing is None:
            raise RuleError("That can be done to an entry, but not to the whole pack.")
        items, index = node.listing.items, node.index
        match self.action:
            case "copy":
                index += 1
                items.insert(index, _copy(node, node.listing))
            case "move":
                index = min(max(index + self.by, 0), len(items) - 1)
                items.insert(index, items.pop(node.index))
            case "remove":
                del items[index]
                return node.listing.location
            case _:
                node.data["hidden"] = self.action == "hide"
        return (*node.listing.location, index)


def _save(node: Node, content: Json) -> Location:
    """Replaces all but its lists, and whether it is hidden, unless the content names those too."""
    old_name, new_name = node.title, " ".join(Draft(content).name.split())
    for key in node.own.keys() - {*FIXED, "hidden", "formerly"}:
        del node.data[key]
    node.data.update(content)
    if node.listing and "formerly" in parts(node.model) and new_name and new_name != old_name:
        former = dict.fromkeys([*Draft(node.data).words("formerly"), old_name])
        node.data["formerly"] = [name for name in former if fold(name) != fold(new_name)]
        _rename_uses(node.ancestors[0], node.listing.path, old_name, new_name)
    return node.location


def _rename_uses(root: Node, listed_in: str, old: str, new: str) -> None:
    """A skill's uses need no help: reading the pack respells them from its former names."""

    def renamed(name: str) -> str:
        return new if fold(name) == fold(old) else name

    for listing in root.listings:
        keys = [part.key for part in parts(listing.part.model).values() if part.refers_to == listed_in]
        for entry in listing.entries if listing.path != listed_in else ():
            for key in entry.data.keys() & keys:
                uses = entry.data[key]
                names = list(map(renamed, uses))
                entry.data[key] = dict(zip(names, uses.values(), strict=True)) if isinstance(uses, dict) else names


def _copy(node: Node, listing: Listing) -> Json:
    data, key = deepcopy(node.data), title_key(node.model)
    data.pop("formerly", None)
    if key != "text":
        taken = {name for each in listing.entries for name in each.names}
        marks = (f" (copy {number})" if number > 1 else " (copy)" for number in count(1))
        titles = (node.title[: limits.NAME - len(mark)] + mark for mark in marks)
        data[key] = next(title for title in titles if fold(title) not in taken)
    return data
