"""Merges a part into a pack. An entry takes the place of its namesake, or else joins the end of its list."""

from collections import defaultdict, deque
from itertools import zip_longest

from packs.editor.nodes import Listing, Node, as_listing
from packs.editor.parts import parts
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import fold, quoted
from rules.schema.content import tidy_keys
from rules.schema.flaws import Draft, Location, as_list
from rules.schema.pack import Pack

WITHIN = "within"
"""The key by which an exported part names the entries that it is inside, as in `[careers, Navy]`."""


class Merger:
    def __init__(self, root: Node) -> None:
        self.root = root
        self._origins: dict[Location, Location] = {}

    def merge(self, part: object, into: str = "") -> None:
        """The part is some of a pack's lists, or one entry, or a list of entries."""
        listing = as_listing(self.root.at(into)) if into else None
        keys = tidy_keys(part) if isinstance(part, dict) else {}
        within = keys.pop(WITHIN, None)
        if listing and keys.keys() - {"format", "method"} == {listing.part.key}:
            self._join(listing, keys[listing.part.key], (listing.part.key,))
        elif within and not listing:
            self._join_lists(self._named(within), keys)
        elif listing or not self._is_pack(keys):
            self._join(listing or self._fitting(part), part, ())
        else:
            self._join_lists(self.root, keys)

    def is_whole(self, part: object) -> bool:
        """Whether it is a pack in its own right: it says so, and has all that one needs."""
        keys = tidy_keys(part) if isinstance(part, dict) else {}
        needed = {key for key, field in self.root.model.model_fields.items() if field.is_required()} - {"method"}
        return self._is_pack(keys) and not keys.keys().isdisjoint({"method", "name"}) and needed <= keys.keys()

    def origin(self, location: Location) -> Location | None:
        """Where in the part this place in the merged pack was written, if it was."""
        for length in range(len(location), 0, -1):
            if location[:length] in self._origins:
                return (*self._origins[location[:length]], *location[length:])
        return None

    def _is_pack(self, keys: dict[str, object]) -> bool:
        """A career has a name and events too, so those keys alone do not tell."""
        own = keys.keys() & self.root.model.model_fields.keys()
        of_entries = {key for each in self.root.listings for key in parts(each.part.model)}
        return bool(own - of_entries) or (bool(own) and "name" not in keys and own == keys.keys())

    def _named(self, within: object) -> Node:
        owner, words = self.root, [str(word) for word in as_list(within)]
        for key, name in zip_longest(words[::2], words[1::2], fillvalue=""):
            entries = (entry for each in owner.listings if each.part.key == key for entry in each.entries)
            found = next((entry for entry in entries if fold(name) in entry.names), None)
            if found is None:
                place = quoted(" › ".join(words))
                raise RuleError(f"This belongs to {place}, which the pack lacks. Say where to merge it.", field="into")
            owner = found
        return owner

    def _join_lists(self, owner: Node, keys: dict[str, object]) -> None:
        listings = {each.part.key: each for each in owner.listings}
        for key, value in keys.items():
            if key in listings:
                self._join(listings[key], value, (key,))
            elif key not in ("name", "text"):
                # The pack keeps its own name. Any other key is there to be checked.
                owner.data[key] = value
                self._origins[(*owner.location, key)] = (key,)

    def _fitting(self, part: object) -> Listing:
        keys = {key for each in as_list(part) if isinstance(each, dict) for key in Draft(each).values}
        fits = [(len(keys & parts(each.part.model).keys()), each) for each in self.root.listings]
        most = max(fit for fit, _ in fits)
        best = [each for fit, each in fits if fit == most]
        # An event has a title, a text and effects, as one of the pack's steps has.
        best = [listing for listing in best if listing.part.key not in Pack.model_fields] or best
        if len(best) > 1:
            raise RuleError("This could belong to more than one list. Say which to merge it into.", field="into")
        return best[0]

    def _join(self, listing: Listing, typed: object, origin: Location) -> None:
        if len(as_list(typed)) > limits.LIST:
            raise RuleError(limits.TOO_MANY)
        places: defaultdict[str, deque[int]] = defaultdict(deque)
        for each in listing.entries:
            for name in _names(each.data):
                places[name].append(each.index)
        for number, entry in enumerate(as_list(typed)):
            index = next((places[name].popleft() for name in _names(entry) if places[name]), len(listing.items))
            # A namesake too many is added beside the others, and refused if names must differ, rather than lost.
            if (*listing.location, index) in self._origins:
                index = len(listing.items)
            listing.items[index : index + 1] = [entry]
            self._origins[(*listing.location, index)] = (*origin, number) if isinstance(typed, list) else origin


def _names(entry: object) -> list[str]:
    """The surest first. An entry that needs no name is known by its roll, its text or its effects."""
    draft = Draft(entry)
    names = draft.names or draft.words("text") or [", ".join(draft.words("effects"))]
    return [*(f"roll: {roll}" for roll in draft.words("roll")), *map(fold, reversed(names))]
