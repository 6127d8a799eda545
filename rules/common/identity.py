"""The step that asks for a name."""

from dataclasses import dataclass
from typing import Any, ClassVar

from rules.core import answers
from rules.core.prompts import Field, WritePrompt
from rules.core.state import State
from rules.core.steps import Step
from rules.core.turn import AnySetting, AnyTurn
from rules.notation.words import slot


def with_the_games(fields: tuple[Field, ...], state: State) -> tuple[Field, ...]:
    """A method's own free text, and then the `fields` of the character's game."""
    taken = {field.id for field in fields}
    more = {slot(label): label for label in state.own_game.fields if slot(label) not in taken}
    return (*fields, *(Field(id=key, label=label, long=True) for key, label in more.items()))


@dataclass(frozen=True)
class Naming(Step[Any, Any]):
    name = "identity"
    chapter = "Name"
    doing = "Writing"
    lede: ClassVar[str] = ""
    remark: ClassVar[str] = "Wrote a name"
    fields: ClassVar[tuple[Field, ...]] = (
        Field(id="name", label="Name", required=True),
        Field(id="pronouns", label="Pronouns", hint="How should the story speak of you?"),
    )

    def prompt(self, state: State, setting: AnySetting) -> WritePrompt:
        return WritePrompt(
            step=self.name,
            title="Who do these numbers belong to?",
            lede=self.lede,
            # A table on the sheet, such as Class, has answered the field of its name.
            fields=tuple(
                field
                for field in with_the_games(self.fields, state)
                if field.required or field.id not in map(slot, state.traits)
            ),
            note="You can rewrite any of this at any time.",
        )

    def take(self, turn: AnyTurn, answer: object) -> None:
        turn.texts |= answers.written(answer, with_the_games(self.fields, turn.state))
        turn.say("remark", self.remark)
