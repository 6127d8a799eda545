from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from rules.notation.words import fold
from rules.schema.content import Distinct, Effects, Many
from rules.schema.events import Event
from rules.schema.flaws import Draft, Flaw
from rules.schema.game import Game
from rules.schema.pack import Pack
from rules.schema.skills import Skill


class CustomGame(Game):
    first: Effects = ()


class CustomPack(Pack):
    has_skill_levels = True

    method: Annotated[Literal["custom"], BeforeValidator(lambda typed: fold(str(typed)))] = "custom"
    game: CustomGame = CustomGame()
    skills: Annotated[Distinct[Skill], Field(max_length=500)] = ()
    events: Many[Event] = ()

    @classmethod
    def flaws(cls, draft: Draft) -> Iterator[Flaw]:
        yield from super().flaws(draft)
        for key in ("attributes", "scores"):
            if draft.inside("game").values.get(key) is None:
                yield ("game", key), "A custom game needs this."
