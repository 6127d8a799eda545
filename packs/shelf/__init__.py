"""The ready-made games. Each is a pack and some house rules, and none has code of its own."""

from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel

from packs import files, starters
from packs.shelf.samples import Sample, sample_of
from rules.house_rules import HouseRules
from rules.methods import METHODS
from rules.notation.errors import RuleError
from rules.notation.words import listing, quoted
from rules.schema.pack import Pack

FOLDER = Path(__file__).parent


class ShelfGame(BaseModel, frozen=True, extra="forbid"):
    id: str
    name: str
    text: str
    house_rules: dict[str, Any]
    pack: str = ""
    """The name of its file."""

    @cached_property
    def rules(self) -> HouseRules:
        return HouseRules.model_validate(self.house_rules)

    @property
    def methods(self) -> tuple[str, ...]:
        return self.rules.allowed_methods

    @cached_property
    def content(self) -> Pack:
        if not self.pack:
            return starters.starter(self.methods[0])
        return files.read_pack((FOLDER / self.pack).read_bytes(), self.rules)[1]

    @cached_property
    def sample(self) -> Sample:
        return sample_of(METHODS[self.methods[0]], self.content, self.rules, seed=self.id)


@cache
def games() -> dict[str, ShelfGame]:
    listed = yaml.safe_load((FOLDER / "shelf.yaml").read_bytes())
    return {game.id: game for game in map(ShelfGame.model_validate, listed)}


def game_named(name: str) -> ShelfGame:
    if name not in games():
        raise RuleError(f"{quoted(name)} is not on the shelf. Choose {listing(list(games()), 'or')}.", field="game")
    return games()[name]
