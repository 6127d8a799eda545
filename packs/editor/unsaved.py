"""A change that is on the GM's page, or in a request to the API, and is not saved."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from django.http import QueryDict

from packs.editor import game
from packs.editor.edits import Edit
from packs.editor.forms import NodeForm, TableForm
from packs.editor.game.forms import GameForm
from packs.editor.nodes import Listing, Node
from packs.editor.open_pack import OpenPack
from packs.editor.serializers import PackEditSerializer
from rules.notation.errors import RuleError
from rules.schema.flaws import Location
from rules.schema.pack import Pack
from rules.schema.problems import InvalidContentError
from rules.schema.tables import Table

GAME = "game"
"""The path of the game's page."""


@dataclass(frozen=True)
class Unsaved:
    """The form of a node, of a new one for a list or, with no `target`, of the game."""

    pack: OpenPack
    target: Node | Listing | None
    form: NodeForm

    @classmethod
    def at(cls, pack: OpenPack, path: str, data: QueryDict | None) -> Self:
        if path == GAME:
            return cls(pack, None, GameForm(data, pack))
        target, names = pack.tree().at(path), pack.vocabulary
        model, node = (target.part.model, None) if isinstance(target, Listing) else (target.model, target.data)
        kind = TableForm if model is Table else NodeForm
        return cls(pack, target, kind(data, model, names.attributes, node, money=names.money))

    @property
    def location(self) -> Location:
        if isinstance(self.target, Listing):
            return (*self.target.location, len(self.target.entries))
        return self.target.location if self.target else (GAME,)

    @property
    def subject(self) -> str:
        """The name by which a player comes upon it: that of the pack's entry which it is, or is in."""
        entry = self.root.nearest(self.location[:2])
        return entry.title if isinstance(entry, Node) and entry.listing else ""

    @cached_property
    def edit(self) -> Edit:
        if isinstance(self.form, GameForm):
            return game.as_edit(self.pack, self.form.changes)
        assert self.target
        return Edit("add" if isinstance(self.target, Listing) else "save", self.target.path, self.form.content)

    @cached_property
    def root(self) -> Node:
        return self.pack.after(self.edit)

    def read(self) -> Pack:
        """The pack with the change in it."""
        if not self.form.is_valid():
            raise RuleError("\n".join(problems_in(self.form)))
        return self.pack.read(self.root)

    def refuse(self, error: RuleError) -> None:
        """Puts each problem beside its field."""
        here = self.location
        problems = error.problems if isinstance(error, InvalidContentError) else ()
        own = [each for each in problems if each.location[: len(here)] == here]
        for problem in own:
            self.form.refuse_at(problem.location[len(here) :], problem.sentence)
        # A slip here breaks all that uses the entry, so the rest is news only when there is none.
        if not own:
            self.form.add_error(None, str(error))


def problems_in(form: NodeForm) -> list[str]:
    return [
        f"{each[name].label}: {error}" if name in each.fields else str(error)
        for each in form.every_form()
        for name, errors in each.errors.items()
        for error in errors
    ]


def asked_for(pack: OpenPack, body: dict[str, Any]) -> Node:
    """The tree with the `edit` or the `game` of a request in it."""
    if "edit" in body and "game" in body:
        raise RuleError("Send either “edit” or “game”, and not both.")
    if "edit" in body:
        deed = body["edit"]
        return pack.as_of(deed.get("revision")).after(PackEditSerializer.as_edit(deed))
    return pack.after(game.as_edit(pack, body["game"]) if "game" in body else None)
