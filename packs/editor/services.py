"""What a GM does to a pack. Each deed is checked as a whole pack, and saved as a new revision."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Model

from campaigns.access import require_gm
from campaigns.errors import NotFoundError, StaleError, TooLargeError
from campaigns.heavy import work
from campaigns.locking import changing
from campaigns.models import Membership, Role
from packs import exports, files, revisions, starters
from packs.editor import changes
from packs.editor.edits import Edit
from packs.editor.merging import Merger
from packs.editor.nodes import Node, tree
from packs.editor.open_pack import OpenPack
from packs.followers import followers
from rules.core.method import AnyMethod
from rules.schema.flaws import Location
from rules.schema.pack import Pack

BUILT_IN = {"starter": starters.starter, "empty": starters.empty}


def replace_pack(
    gm: Membership, method: AnyMethod, data: object, revision: int | None = None, warnings: list[str] | None = None
) -> Pack:
    """Whoever was asked to stay in a career that is gone now leaves it. A `revision` must be the current one."""
    # Checked before the lock is taken, so that a large pack holds nobody up.
    pack: Pack = method.read_pack(data, require_gm(gm).campaign.house_rules, warnings)
    with changing(gm.campaign_id) as campaign:
        if revision not in (None, revisions.current(campaign).get(method.name, 0)):
            raise StaleError("The pack has changed since you saw it. Look at it again, then repeat this.")
        pack = revisions.replace(campaign, pack, author=gm)
        followers().move_on(campaign)
        return pack


def edit(pack: OpenPack, deed: Edit, revision: int | None = None, warnings: list[str] | None = None) -> Location:
    """`revision` is the one that the GM was looking at, to which the edit's path belongs."""
    root, (deed, revision) = pack.tree(), pack.brought_up_to_date(deed, revision)
    location = deed.make(pack.target(root, deed, revision))
    _save(pack, root.data, pack.revision, warnings)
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
    warnings: Sequence[str] = ()

    @classmethod
    def read(cls, pack: OpenPack, raw: bytes, *, merge: bool = False, into: str = "") -> "Import":
        warnings: list[str] = []
        with work.turn:
            if merge:
                merger = Merger(pack.tree())
                merger.merge(files.read_part(raw), into)
                with files.naming_lines(raw, merger.origin):
                    return cls(pack, pack.read(merger.root, warnings), warnings)
            with files.naming_lines(raw):
                return cls(pack, pack.read(Node(pack.method.pack_type, files.read(raw)), warnings), warnings)

    @property
    def changes(self) -> list[changes.Change]:
        return changes.between(self.pack.content, self.result.succeeding(self.pack.content))

    def carry_out(self, revision: int | None = None) -> None:
        _save(self.pack, tree(self.result).data, self.pack.revision if revision is None else revision)


def _save(pack: OpenPack, data: object, revision: int | None, warnings: list[str] | None = None) -> None:
    # Otherwise a pack could grow, a piece at a time, past what can be imported again.
    if len(json.dumps(data, ensure_ascii=False).encode(errors="replace")) > files.MAX_BYTES:
        raise TooLargeError(files.TOO_LARGE)
    files.check_entries(data)
    replace_pack(pack.gm, pack.method, data, revision, warnings)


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
    characters: Sequence[Model]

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
        return cls(uses, obstacles, followers().holding(pack.gm.campaign, pack.method.name, node.names))
