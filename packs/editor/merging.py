"""Merges a part into a pack. An entry takes the place of its namesake, or else joins the end of its list."""

from packs.editor.nodes import Listing, Node, as_listing
from packs.editor.parts import parts
from rules.notation import limits
from rules.notation.errors import RuleError
from rules.notation.words import fold
from rules.schema.content import tidy_keys
from rules.schema.flaws import Draft, Location, as_list
from rules.schema.pack import Pack


class Merger:
    def __init__(self, root: Node) -> None:
        self.root = root
        self._origins: dict[Location, Location] = {}

    def merge(self, part: object, into: str = "") -> None:
        """The part is some of a pack's lists, or one entry, or a list of entries."""
        listing = as_listing(self.root.at(into)) if into else None
        keys = tidy_keys(part) if isinstance(part, dict) else {}
        if listing and keys.keys() - {"format", "method"} == {listing.part.key}:
            self._join(listing, keys[listing.part.key], (listing.part.key,))
        elif listing or not self._is_pack(keys):
            self._join(listing or self._fitting(part), part, ())
        else:
            self._join_lists(keys)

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

    def _join_lists(self, keys: dict[str, object]) -> None:
        listings = {each.part.key: each for each in self.root.listings}
        for key, value in keys.items():
            if key in listings:
                self._join(listings[key], value, (key,))
            elif key not in ("name", "text"):
                # The pack keeps its own name. Any other key is there to be checked.
                self.root.data[key] = value
                self._origins[(key,)] = (key,)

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
        places = {name: each.index for each in listing.entries for name in each.names}
        for number, entry in enumerate(as_list(typed)):
            draft = Draft(entry)
            names = map(fold, reversed(draft.names or draft.words("text")))
            index = next((places[name] for name in names if name in places), len(listing.items))
            # A second namesake is added beside the first, and then refused, rather than lost.
            if (*listing.location, index) in self._origins:
                index = len(listing.items)
            listing.items[index : index + 1] = [entry]
            self._origins[(*listing.location, index)] = (*origin, number) if isinstance(typed, list) else origin
