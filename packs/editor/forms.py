"""The form for one node of a pack. It only gathers what was typed; reading the pack checks it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.pages.fields import TextField
from packs.editor import layout, wording
from packs.editor.fields import BONUS as BONUS
from packs.editor.fields import KINDS, field_for, is_changed
from packs.editor.fields import BonusesField as BonusesField
from packs.editor.nodes import Json
from packs.editor.parts import Part, parts
from packs.forms import CheckForm, ContentForm
from rules.notation.effects import CREDITS, show
from rules.notation.words import fold
from rules.schema.content import Content
from rules.schema.flaws import Draft, Location

NEW_ROW = "__row__"
"""Stands for its number in the row that the page copies."""


@dataclass(frozen=True)
class Section:
    """A key that takes a form of its own."""

    form: "CheckForm | NodeForm"
    legend: str
    hint: str = ""

    @property
    def is_check(self) -> bool:
        return isinstance(self.form, CheckForm)

    @property
    def is_changed(self) -> bool:
        return any(map(is_changed, self.form)) if isinstance(self.form, CheckForm) else self.form.has_changed()

    @property
    def content(self) -> Json | None:
        return self.form.check if isinstance(self.form, CheckForm) else self.form.content

    def every_form(self) -> Iterator["CheckForm | NodeForm"]:
        yield from self.form.every_form() if isinstance(self.form, NodeForm) else [self.form]

    def refuse_at(self, location: Location, sentence: str) -> None:
        self.form.refuse_at(location, sentence)


class NodeForm(ContentForm):
    """With no `node` it is for a new one. What the GM leaves alone stays exactly as the node has it."""

    field_kinds: Mapping[str, type[forms.Field]] = KINDS

    def __init__(
        self,
        data: QueryDict | None,
        model: type[Content],
        attributes: Sequence[str],
        node: Json | None = None,
        *,
        prefix: str | None = None,
        is_brief: bool = False,
        money: str = CREDITS,
    ) -> None:
        self.model, self.attributes, self.node, self.money = model, attributes, node or {}, money
        self.parts = [part for part in parts(model).values() if self.asks(part) and (part.is_required or not is_brief)]
        super().__init__(data, initial={part.key: self._shown(part) for part in self.parts}, prefix=prefix)
        self.sent = data
        self.sections: dict[str, Section | Grid] = {}
        for part in self.parts:
            if part.kind == "entries":
                self.sections[part.key] = Grid(self, part)
            elif part.kind in ("check", "inner"):
                self.sections[part.key] = self.section_for(part)
            else:
                self.fields[part.key] = field_for(model, part, attributes, self.field_kinds)

    def asks(self, part: Part) -> bool:
        if part.kind == "entries":
            return layout.is_a_grid(self.model, part, len(self.node.get(part.key, ())))
        return part.key != "hidden" and (part.key != "formerly" or part.key in self.node)

    def _shown(self, part: Part) -> Any:
        held = self.node.get(part.key, part.default)
        if part.kind != "effects":
            return held
        # One with quotes is left as it is stored, since without them it might be read otherwise.
        return [effect if '"' in effect else show(effect, self.money) for effect in held or ()]

    def section_for(self, part: Part, kind: "type[NodeForm] | None" = None) -> Section:
        prefix, held = self.add_prefix(part.key), self.node.get(part.key, {})
        legend, hint = wording.label(part.key, self.model), wording.hint(part.key, self.model)
        if part.kind == "check":
            hint = hint or ("" if part.is_required else "Leave it empty for no roll.")
            return Section(CheckForm(self.sent, initial=CheckForm.initial_for(held), prefix=prefix), legend, hint)
        form = (kind or NodeForm)(self.sent, part.model, self.attributes, held, prefix=prefix, money=self.money)
        return Section(form, legend, hint)

    def row(self, key: str) -> "forms.BoundField | Section | Grid":
        return self[key] if key in self.fields else self.sections[key]

    @property
    def rows(self) -> Iterator["forms.BoundField | Section | Grid"]:
        return (self.row(part.key) for part in self.parts)

    @cached_property
    def groups(self) -> list[layout.Group]:
        return layout.groups(self.model, {part.key: self.row(part.key) for part in self.parts}, self.holds)

    def holds(self, key: str) -> bool:
        """Whether there is something in it to be seen, so that it must not be folded away."""
        return key in self.node or (self.is_bound and (self.is_changed(key) or key in self.errors))

    @property
    def lists(self) -> list[str]:
        """Those whose entries have pages of their own."""
        return [key for key, part in parts(self.model).items() if part.kind == "entries" and key not in self.sections]

    def every_form(self) -> Iterator["CheckForm | NodeForm"]:
        yield self
        for section in self.sections.values():
            yield from section.every_form()

    def is_valid(self) -> bool:
        return self.is_bound and not [each for each in self.every_form() if each.errors]

    def is_changed(self, key: str) -> bool:
        if key in self.sections:
            return self.sections[key].is_changed
        return key in self.fields and is_changed(self[key])

    def has_changed(self) -> bool:
        return any(self.is_changed(part.key) for part in self.parts)

    def typed(self, part: Part) -> Any:
        """None where it is to be left out."""
        value = self.sections[part.key].content if part.key in self.sections else self.cleaned_data[part.key]
        says_something_empty = part.kind == "entries" or part.key == "formerly" or part.default is True
        return value if value or says_something_empty else None

    @property
    def content(self) -> Json:
        """With only those of its lists that were changed."""
        kept = {part.key: self.node.get(part.key) for part in self.parts if part.kind != "entries"}
        typed = {part.key: self.typed(part) for part in self.parts if self.is_changed(part.key)}
        return {key: value for key, value in (kept | typed).items() if value is not None}

    def refuse_at(self, location: Location, sentence: str) -> None:
        if location and location[0] in self.sections:
            self.sections[str(location[0])].refuse_at(location[1:], sentence)
        else:
            super().refuse_at(location[:1], sentence)


class RowForm(NodeForm):
    """One entry in a grid."""

    # Not a hidden input, because a draft does not keep those.
    place = forms.IntegerField(required=False, widget=forms.TextInput({"hidden": True}))
    was = forms.CharField(required=False, strip=False, widget=forms.HiddenInput)
    remove = forms.BooleanField(required=False)

    def __init__(self, grid: "Grid", number: int | str, entry: Json | None) -> None:
        owner, data = grid.owner, None if number == NEW_ROW else grid.owner.sent
        prefix = f"{grid.prefix}-{number}"
        super().__init__(data, grid.part.model, owner.attributes, entry, prefix=prefix, money=owner.money)
        self.number, self.is_new, self.path = number, entry is None, f"{grid.part.key}/{number}"
        self.initial.update(place=number, was="" if entry is None else mark_of(entry))

    def asks(self, part: Part) -> bool:
        return part.key == "hidden" or (part.kind != "entries" and super().asks(part))

    @property
    def position(self) -> int:
        typed = str(self["place"].value() or "")
        return int(typed) if re.fullmatch("[0-9]{1,4}", typed) else int(self.number)

    @property
    def is_kept(self) -> bool:
        return not self["remove"].value() and (not self.is_new or self.has_changed())

    def entry(self, taken: set[str]) -> Json:
        """A new name remembers the old one, unless that is `taken`."""
        unasked = {key: value for key, value in self.node.items() if key not in {part.key for part in self.parts}}
        entry, old = unasked | self.content, self.node.get("name")
        if old and entry.get("name") and fold(old) not in taken:
            entry["formerly"] = [*(name for name in entry.get("formerly", ()) if fold(name) not in taken), old]
        return entry


def mark_of(entry: Json) -> str:
    """By which a row finds its entry again, even if another GM has moved that."""
    return f"={Draft(entry).name}"


class Grid:
    """A list that is written on its owner's page, with a row for each entry."""

    def __init__(self, owner: NodeForm, part: Part) -> None:
        self.owner, self.part, self.prefix = owner, part, owner.add_prefix(part.key)
        self.held: list[Json] = owner.node.get(part.key, [])
        self.title, self.hint = wording.label(part.key, owner.model), wording.hint(part.key, owner.model)
        self.problems: list[str] = []
        if owner.is_bound:
            of_a_row = re.compile(rf"{self.prefix}-(0|[1-9][0-9]{{0,2}})-")
            numbers = sorted({int(found[1]) for name in owner.data if (found := of_a_row.match(name))})
        else:
            numbers = list(range(len(self.held) or layout.blank_rows(part, is_new=not owner.node)))
        self.rows = sorted((RowForm(self, each, self._entry(each)) for each in numbers), key=lambda row: row.position)

    def _entry(self, number: int) -> Json | None:
        in_its_place = self.held[number : number + 1]
        if not self.owner.is_bound:
            return next(iter(in_its_place), None)
        mark = self.owner.data.get(f"{self.prefix}-{number}-was")
        found = next((entry for entry in (*in_its_place, *self.held) if mark_of(entry) == mark), None)
        return {} if mark and found is None else found

    @property
    def new_row(self) -> RowForm:
        return RowForm(self, NEW_ROW, None)

    @cached_property
    def kept(self) -> list[RowForm]:
        return [row for row in self.rows if row.is_kept]

    @cached_property
    def is_changed(self) -> bool:
        is_rearranged = [row.node for row in self.kept] != self.held
        return bool(self.rows) and (is_rearranged or any(row.has_changed() for row in self.kept))

    @property
    def content(self) -> list[Json]:
        taken = {fold(row.cleaned_data.get("name", "")) for row in self.kept}
        return [row.entry(taken) for row in self.kept]

    def every_form(self) -> Iterator["CheckForm | NodeForm"]:
        for row in self.kept:
            yield from row.every_form()

    def refuse_at(self, location: Location, sentence: str) -> None:
        match location:
            case (int(index), *inside) if index < len(self.kept):
                self.kept[index].refuse_at(tuple(inside), sentence)
            case _:
                self.problems.append(sentence)


class TableForm(NodeForm):
    """`gains` is short for rows, so the grid shows it as rows. It becomes those once one of them is changed."""

    def __init__(
        self, data: QueryDict | None, model: type[Content], attributes: Sequence[str], node: Json | None, money: str
    ) -> None:
        rows = [{"effects": [gain]} for gain in (node or {}).get("gains", ())]
        super().__init__(data, model, attributes, {"rows": rows} | node if node else None, money=money)

    def asks(self, part: Part) -> bool:
        if part.key == "gains":
            return "gains" in self.node and not self.asks(parts(self.model)["rows"])
        return super().asks(part)

    @property
    def content(self) -> Json:
        content = super().content
        is_left_alone = "rows" in self.sections and "rows" not in content
        return content | ({"gains": self.node["gains"]} if is_left_alone and "gains" in self.node else {})


class PasteForm(ContentForm):
    text = TextField(label="One on each line", rows=8)
