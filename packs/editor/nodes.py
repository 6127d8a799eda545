"""A pack as a tree of plain data. A path such as `careers/0/assignments/2` leads to one node of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from campaigns.errors import NotFoundError
from packs.editor import pasting, wording
from packs.editor.parts import Part, lists, parts, title_key
from rules.notation.words import fold
from rules.schema.content import Content
from rules.schema.flaws import Draft, Location
from rules.schema.pack import Pack

Json = dict[str, Any]

NOT_HERE = "The pack has nothing at this place. It may have been moved or removed."


@dataclass(frozen=True)
class Node:
    model: type[Content]
    data: Json
    listing: "Listing | None" = None
    index: int = 0

    @property
    def location(self) -> Location:
        return (*self.listing.location, self.index) if self.listing else ()

    @property
    def path(self) -> str:
        return "/".join(map(str, self.location))

    @property
    def title(self) -> str:
        key = title_key(self.model)
        return str(self.data.get(key) or parts(self.model)[key].default or self._summary or f"No. {self.index + 1}")

    @property
    def _summary(self) -> str:
        """For a row or a step, which need no name."""
        is_nameless = title_key(self.model) != "text"
        return (
            ", ".join(Draft(self.data).words("effects") or Draft(self.data).words("text"))[:60] if is_nameless else ""
        )

    @property
    def blurb(self) -> str:
        return "" if title_key(self.model) == "text" else str(self.data.get("text", ""))

    @property
    def names(self) -> set[str]:
        """Folded, and with the former ones."""
        return set(map(fold, Draft(self.data).names or [self.title]))

    @property
    def own(self) -> Json:
        """All but its lists, whose entries are nodes themselves."""
        return {key: value for key, value in self.data.items() if key not in {each.key for each in lists(self.model)}}

    def saved_by(self, content: Json) -> Json:
        """All that a save of this content replaces: its own keys, and the lists that the content names."""
        return self.own | {key: self.data[key] for key in content.keys() & self.data.keys()}

    @property
    def listings(self) -> list["Listing"]:
        return [Listing(self, part) for part in lists(self.model)]

    @property
    def ancestors(self) -> list["Node"]:
        return [*self.listing.owner.ancestors, self.listing.owner] if self.listing else []

    @property
    def place(self) -> str:
        return f"{self.listing.place} › {self.title[:60]}" if self.listing else self.title

    def walk(self) -> Iterator["Node"]:
        yield self
        for listing in self.listings:
            for entry in listing.entries:
                yield from entry.walk()

    def nearest(self, location: Location) -> "Node | Listing":
        """As far along the location as there are nodes."""
        listing = next((each for each in self.listings if (each.part.key,) == location[:1]), None)
        if listing is None or len(location) == 1:
            return listing or self
        entry = next((each for each in listing.entries if str(each.index) == str(location[1])), None)
        return entry.nearest(location[2:]) if entry else listing

    def at(self, path: str) -> "Node | Listing":
        found = self.nearest(tuple(path.split("/")))
        if found.path != path:
            raise NotFoundError(NOT_HERE)
        return found

    def within(self, other_root: "Node") -> "Node | None":
        """The same thing in another revision, even if it was moved or renamed."""
        if self.listing is None:
            return other_root
        listing = self.listing.within(other_root)
        namesakes = [each for each in listing.entries if each.names & self.names] if listing else []
        return min(namesakes, key=lambda each: (each.data != self.data, abs(each.index - self.index)), default=None)


@dataclass(frozen=True)
class Listing:
    """One of a node's lists."""

    owner: Node
    part: Part

    @property
    def location(self) -> Location:
        return (*self.owner.location, self.part.key)

    @property
    def path(self) -> str:
        return "/".join(map(str, self.location))

    @property
    def place(self) -> str:
        return f"{self.owner.place} › {self.part.key}" if self.owner.listing else self.part.key

    @property
    def hint(self) -> str:
        return wording.HINTS.get(self.part.key, "")

    @property
    def takes_lines(self) -> bool:
        return bool(pasting.columns(self.part))

    @property
    def entries(self) -> list[Node]:
        listed = self.owner.data.get(self.part.key, [])
        return [Node(self.part.model, data, self, index) for index, data in enumerate(listed)]

    @property
    def items(self) -> list[Any]:
        """The list itself, to be changed."""
        items: list[Any] = self.owner.data.setdefault(self.part.key, [])
        return items

    def within(self, other_root: Node) -> "Listing | None":
        owner = self.owner.within(other_root)
        return Listing(owner, self.part) if owner else None


def tree(pack: Pack) -> Node:
    """A fresh copy, with nothing in it that goes without saying."""
    data = pack.model_dump(mode="json", exclude_defaults=True)
    data.pop("game", None)
    game = {"game": written} if (written := pack.game.as_written()) else {}
    head = {key: data.pop(key) for key in ("name", "text") if key in data}
    return Node(type(pack), {"format": pack.format, "method": pack.method} | head | game | data)


def as_node(found: Node | Listing) -> Node:
    if isinstance(found, Listing):
        raise NotFoundError("This path leads to a list. Add the number of one of its entries, counting from 0.")
    return found


def as_listing(found: Node | Listing) -> Listing:
    if isinstance(found, Node):
        raise NotFoundError("This path does not lead to a list, as “skills” would.")
    return found
