"""What a GM does to a pack. Each deed is checked as a whole pack, and saved as a new revision."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.errors import NotFoundError, TooLargeError
from campaigns.models import Membership, Role
from characters.models import Character
from chargen_site.services import replace_pack
from packs import exports, files, starters
from packs.editor import changes
from packs.editor.edits import Edit
from packs.editor.merging import Merger
from packs.editor.nodes import Node, tree
from packs.editor.open_pack import OpenPack
from rules.drafts import Location
from rules.pack import Pack
from rules.words import fold

BUILT_IN = {"starter": starters.starter, "empty": starters.empty}


def edit(pack: OpenPack, deed: Edit, revision: int | None = None) -> Location:
    """`revision` is the one that the GM was looking at, to which the edit's path belongs."""
    root = pack.tree()
    location = deed.make(pack.target(root, deed, revision))
    _save(pack, root.data, pack.revision)
    return location


def restoring(pack: OpenPack, old_revision: int) -> list[changes.Change]:
    return changes.between(pack.content, pack.as_of(old_revision).content)


def restore(pack: OpenPack, old_revision: int, revision: int | None = None) -> None:
    _save(pack, pack.as_of(old_revision).tree().data, revision)


@dataclass(frozen=True)
class Import:
    """A file, read and checked against the pack. Nothing has changed yet."""

    pack: OpenPack
    result: Pack

    @classmethod
    def read(cls, pack: OpenPack, raw: bytes, *, merge: bool = False, into: str = "") -> "Import":
        if merge:
            merger = Merger(pack.tree())
            merger.merge(files.read_part(raw), into)
            with files.naming_lines(raw, merger.origin):
                return cls(pack, pack.read(merger.root))
        with files.naming_lines(raw):
            return cls(pack, pack.read(Node(pack.method.pack_type, files.read(raw))))

    @property
    def changes(self) -> list[changes.Change]:
        return changes.between(self.pack.content, self.result.succeeding(self.pack.content))

    def carry_out(self, revision: int | None = None) -> None:
        _save(self.pack, tree(self.result).data, self.pack.revision if revision is None else revision)


def _save(pack: OpenPack, data: object, revision: int | None) -> None:
    # Otherwise a pack could grow, a piece at a time, past what can be imported again.
    if len(json.dumps(data, ensure_ascii=False).encode(errors="replace")) > files.MAX_BYTES:
        raise TooLargeError(files.TOO_LARGE)
    replace_pack(pack.gm, pack.method, data, revision)


def other_tables(gm: Membership) -> list[Membership]:
    seats = Membership.objects.seated().filter(user=gm.user, role=Role.GM).exclude(pk=gm.pk)
    return list(seats.select_related("campaign").order_by("campaign__name"))


def source_text(pack: OpenPack, source: str) -> str:
    """A built-in pack, or that of another campaign which this GM runs, as a file to import."""
    if source in BUILT_IN:
        return exports.written(tree(BUILT_IN[source](pack.method.name)), "yaml")
    for seat in other_tables(pack.gm):
        if str(seat.campaign_id) == source:
            return exports.written(OpenPack.of(seat, pack.method.name).tree(), "yaml")
    raise NotFoundError("You can copy “starter”, “empty”, or a campaign that you run, by its id.")


@dataclass(frozen=True)
class Use:
    path: str
    place: str


@dataclass(frozen=True)
class Removal:
    """What stands in the way of removing an entry, and who would be left holding it."""

    uses: list[Use]
    obstacles: list[str]
    characters: list[Character]

    @classmethod
    def of(cls, pack: OpenPack, node: Node) -> "Removal":
        if node.listing is None:
            return cls([], ["The whole pack cannot be removed. Import an empty one in its place."], [])
        root, uses, obstacles = pack.tree(), [], []
        for problem in pack.trial(Edit("remove", node.path)):
            if problem.location[:1] == node.location[:1]:
                obstacles.append(str(problem))
            else:
                uses.append(Use(root.nearest(problem.location).path, problem.place))
        names = node.names
        made = pack.gm.campaign.characters.filter(method=pack.method.name).exclude(status="rejected")
        return cls(uses, obstacles, [each for each in made if names.intersection(map(fold, _words(each.state)))])


def _words(state: object) -> Iterator[str]:
    """Whatever a character holds, its state has it by name."""
    if isinstance(state, str):
        yield state
    elif isinstance(state, dict | list):
        for inner in (*state, *state.values()) if isinstance(state, dict) else state:
            yield from _words(inner)
