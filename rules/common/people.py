"""Changing and removing a character's allies, contacts, rivals and enemies."""

from abc import abstractmethod
from typing import Any

from rules.core.moves import Blank, Move, Offer, Order
from rules.core.prompts import Option
from rules.core.state import State
from rules.core.turn import AnySetting, AnyTurn
from rules.notation.effects import Note
from rules.notation.errors import RuleError
from rules.notation.words import fold, quoted, suggestion


def people_of(state: State) -> list[Note]:
    return [note for note in state.notes if note.is_a_person]


def place_of(state: State, order: Order) -> int:
    """Where among the character's notes the person stands."""
    for place, note in enumerate(state.notes):
        if note.is_a_person and order.kind in ("", note.kind) and fold(note.text) == fold(order.name):
            return place
    advice = suggestion(order.name, (note.text for note in people_of(state)))
    raise RuleError(f"No ally, contact, rival or enemy on this sheet is {quoted(order.name)}.{advice}", field="name")


class AboutAPerson(Move[Any, Any]):
    label: str

    def offer(self, state: State, setting: AnySetting) -> Offer:
        options = tuple(Option(id=note.text, label=note.text, hint=note.kind) for note in people_of(state))
        return Offer(id=self.name, label=self.label, about="people", blanks=(Blank(label="Who?", options=options),))

    def make(self, turn: AnyTurn, order: Order) -> None:
        place, notes = place_of(turn.state, order), turn.state.notes
        turn.change(notes=(*notes[:place], *self.in_place_of(notes[place], turn, order), *notes[place + 1 :]))

    @abstractmethod
    def in_place_of(self, person: Note, turn: AnyTurn, order: Order) -> list[Note]: ...


class EditPerson(AboutAPerson):
    name, label = "edit_person", "Edit"

    def in_place_of(self, person: Note, turn: AnyTurn, order: Order) -> list[Note]:
        if not order.text:
            raise RuleError("Write who they are now, or remove them.", field="text")
        first = turn.state.first_worded
        turn.change(first_worded={**first, order.text: first.get(person.text, person.text)})
        turn.say("remark", f"{person.kind.title()} {quoted(person.text)} is now: {order.text}")
        return [Note(person.kind, order.text)]


class RemovePerson(AboutAPerson):
    name, label = "remove_person", "Remove"

    def in_place_of(self, person: Note, turn: AnyTurn, order: Order) -> list[Note]:
        turn.say("remark", f"Removed {person.kind}: {person.text}")
        return []


PEOPLE_ACTIONS = (EditPerson(), RemovePerson())
