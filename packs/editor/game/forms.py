"""The game's page. It shows the values in force, and gives only the keys that the GM changed."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.pages.fields import Cards
from packs import starters
from packs.editor import game, wording
from packs.editor.forms import Grid, NodeForm, Section
from packs.editor.nodes import Json
from packs.editor.open_pack import OpenPack
from packs.editor.parts import Part
from rules.schema.scores import Scores

GOES_WITH = {"assign": "dice", "costs": "points"}


class ScoresForm(NodeForm):
    """Of the ways to get scores, only the chosen one counts."""

    way = forms.ChoiceField(label="The way", choices=list(wording.WAYS.items()), widget=Cards)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.initial["way"] = next(way for way in wording.WAYS if way in self.node)
        for key, field in self.fields.items():
            if (way := GOES_WITH.get(key, key)) in wording.WAYS:
                field.widget.attrs["data-way"] = way

    @property
    def rows(self) -> Iterator[forms.BoundField | Section | Grid]:
        yield self["way"]
        yield from super().rows

    def has_changed(self) -> bool:
        return self.is_changed("way") or super().has_changed()

    @property
    def content(self) -> Json:
        others = wording.WAYS.keys() - {self.cleaned_data["way"]}
        return {key: value for key, value in super().content.items() if GOES_WITH.get(key, key) not in others}


class GameForm(NodeForm):
    def __init__(self, data: QueryDict | None, pack: OpenPack) -> None:
        self.usual, self.written = game.usual(pack), game.written(pack)
        values = game.in_force(pack)
        super().__init__(data, type(pack.content.game), (), values, money=values["money"])
        needed = starters.empty(pack.method.name).game.written
        self.has_a_usual = [key for key in self.written if self.usual.get(key) and key not in needed]
        self.fields["as_usual"] = forms.MultipleChoiceField(choices=[(k, k) for k in self.has_a_usual], required=False)

    def asks(self, part: Part) -> bool:
        return part.key in self.usual

    def section_for(self, part: Part, kind: type[NodeForm] | None = None) -> Section:
        return super().section_for(part, ScoresForm if part.model is Scores else kind)

    def holds(self, key: str) -> bool:
        return key in self.written or (self.is_bound and self.is_changed(key))

    def typed(self, part: Part) -> Any:
        value = super().typed(part)
        if part.kind in ("entries", "names", "bonuses") and not value:
            return type(self.usual[part.key])() if self.usual[part.key] else None
        return value

    @property
    def changes(self) -> Json:
        """None stands for a key that is no longer to be written."""
        typed = {part.key: self.typed(part) for part in self.parts if self.is_changed(part.key)}
        return typed | dict.fromkeys(self.cleaned_data["as_usual"])
