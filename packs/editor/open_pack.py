"""A campaign's pack as it is now, in the hands of a GM."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.db.models import Model, QuerySet

from campaigns.access import require_gm
from campaigns.errors import NotFoundError, StaleError
from campaigns.models import Membership
from packs import models, revisions, starters
from packs.editor import changes, previews
from packs.editor.edits import Edit
from packs.editor.nodes import Json, Listing, Node, as_node, tree
from packs.followers import followers
from rules.core.method import AnyMethod
from rules.core.turn import AnySetting
from rules.methods import METHODS
from rules.notation.vocabulary import Vocabulary
from rules.notation.words import quoted
from rules.schema.pack import Pack
from rules.schema.problems import InvalidContentError, Problem

STARTER = 0
"""Stands for the revision of a campaign that is older than the method, and has none yet."""


@dataclass(frozen=True)
class OpenPack:
    gm: Membership
    method: AnyMethod
    revision: int

    @classmethod
    def of(cls, gm: Membership, method_name: str) -> Self:
        method = revisions.method_named(method_name)
        return cls(require_gm(gm), method, revisions.current(gm.campaign).get(method.name, STARTER))

    @cached_property
    def content(self) -> Pack:
        return starters.starter(self.method.name) if self.revision == STARTER else revisions.content(self.revision)

    @property
    def history(self) -> QuerySet[models.Pack]:
        rows = self.gm.campaign.packs.filter(method=self.method.name)
        return rows.select_related("author__user").defer("content").order_by("-is_current", "-created_at")

    @property
    def setting(self) -> AnySetting:
        return self.setting_with(self.content)

    @property
    def vocabulary(self) -> Vocabulary:
        return self.method.vocabulary(self.content, self.gm.campaign.house_rules)

    @property
    def methods(self) -> list[AnyMethod]:
        """Those by which its characters are made."""
        return [method for method in METHODS.values() if method.pack_owner is self.method]

    @property
    def is_played(self) -> bool:
        return any(method.name in self.gm.campaign.house_rules.allowed_methods for method in self.methods)

    @cached_property
    def behind(self) -> Sequence[Model]:
        return followers().behind(self.gm.campaign, self.method.name)

    def setting_with(self, content: Pack) -> AnySetting:
        return previews.setting_of(self.method, content, self.gm.campaign.house_rules)

    def tree(self) -> Node:
        return tree(self.content)

    def read(self, root: Node, warnings: list[str] | None = None) -> Pack:
        pack: Pack = self.method.read_pack(root.data, self.gm.campaign.house_rules, warnings)
        return pack

    def as_of(self, revision: int | None) -> "OpenPack":
        if revision in (None, self.revision):
            return self
        if revision == STARTER or self.history.filter(pk=revision).exists():
            return OpenPack(self.gm, self.method, revision or STARTER)
        raise NotFoundError("This pack has no such revision.")

    def brought_up_to_date(self, edit: Edit, revision: int | None) -> tuple[Edit, int | None]:
        """A save from an old page, with what others have since done to the keys that it left alone."""
        old = self.as_of(revision)
        seen = old.tree().at(edit.path)
        if edit.action != "save" or not isinstance(seen, Node) or not (now := seen.within(self.tree())):
            return edit, revision
        before, theirs = seen.saved_by(edit.content), now.saved_by(edit.content)
        if before != theirs:
            root = old.tree()
            edit.make(root.at(edit.path))
            # Read, so that it is spelt as the other two are.
            mine = as_node(tree(old.read(root)).at(edit.path)).saved_by(edit.content)
            changed = {key for key in (*mine, *before) if mine.get(key) != before.get(key)}
            if all(theirs.get(key) in (before.get(key), mine.get(key)) for key in changed):
                kept = {key: value for key, value in theirs.items() if key not in changed}
                emptied: Json = {each.part.key: [] for each in now.listings if each.part.key in changed}
                content = kept | emptied | {key: mine[key] for key in changed & mine.keys()}
                return Edit("save", now.path, content), self.revision
        return edit, revision

    def target(self, root: Node, edit: Edit, revision: int | None) -> Node | Listing:
        """Where in `root` an edit of that revision belongs. Others' changes stop it only if it would undo them."""
        seen = self.as_of(revision).tree().at(edit.path)
        found = seen.within(root)
        if found is None:
            raise StaleError(f"{quoted(seen.place)} was removed while you had it open. History can bring it back.")
        if isinstance(seen, Node) and isinstance(found, Node):
            is_overwritten = seen.saved_by(edit.content) != found.saved_by(edit.content)
            lost = {"save": is_overwritten, "remove": seen.data != found.data}
            if lost.get(edit.action):
                news = "".join(f"\n{each.in_full}" for each in changes.of_node(seen, found))
                raise StaleError(f"{quoted(seen.title)} was changed while you had it open.{news}")
        return found

    def after(self, edit: Edit | None) -> Node:
        """The tree as an edit would leave it. Nothing is checked or saved."""
        root = self.tree()
        if edit:
            edit.make(root.at(edit.path))
        return root

    def trial(self, edit: Edit) -> list[Problem]:
        """The problems that the edit would cause."""
        try:
            self.read(self.after(edit))
        except InvalidContentError as invalid:
            return list(invalid.problems)
        return []

    def preview(self, edit: Edit) -> previews.Shown | None:
        """What a player would see after the edit, if it is sound. A hidden entry is shown as if it were not."""
        root = self.tree()
        location = edit.make(root.at(edit.path))
        if isinstance(node := root.nearest(location), Node) and node.listing:
            node.data.pop("hidden", None)
            with suppress(InvalidContentError):
                return previews.shown(self.setting_with(self.read(root)), location)
        return None
