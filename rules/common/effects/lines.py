"""The effects that put a secret on the sheet, and those that take a piece of gear or a line off it."""

from collections.abc import Sequence
from typing import TypeVar

from rules.common.belongings import Parcel, held, within_reach, without
from rules.common.gains import Effects, applies
from rules.core.turn import AnyTurn
from rules.notation.effects import Gear, Lose, Note, Secret
from rules.notation.words import fold

T = TypeVar("T", Note, str)


@applies(Secret)
def _secret(effect: Secret, turn: AnyTurn, among: Effects) -> None:
    turn.change(secrets=(*turn.state.secrets, effect.text))
    turn.say("secret", f"Secret: {effect.text}", among.source)
    # Otherwise Back would be a way to read every secret and then choose.
    turn.final = True


@applies(Lose)
def _lose(effect: Lose, turn: AnyTurn, among: Effects) -> None:
    state, source = turn.state, among.source
    turn.spend(len(state.gear) + len(state.notes) + len(state.secrets))
    match effect.what:
        case Gear(name) if (there := held(within_reach(turn, name).gear, name)).amount:
            turn.change(gear=without(turn.state.gear, Parcel(name, 1)))
            turn.say("change", f"Lost gear: {there.name}", source)
        case Gear(name):
            turn.say("no_change", f"No {name} to lose: no change", source)
        case Note() as note if found := _same(note, state.notes):
            turn.change(notes=_but_one(found, state.notes))
            turn.say("change", f"Lost {found}", source)
        case Note(kind, text):
            turn.say("no_change", f"No {kind} {text} to lose: no change", source)
        case Secret(text) if secret := _same(text, state.secrets):
            turn.change(secrets=_but_one(secret, state.secrets))
            turn.say("secret", f"Lost secret: {secret}", source)
        case Secret():
            turn.say("no_change", "No such secret to lose: no change", source)


def _same(wanted: T, lines: Sequence[T]) -> T | None:
    folded = fold(str(wanted))
    return next((line for line in lines if fold(str(line)) == folded), None)


def _but_one(line: T, lines: tuple[T, ...]) -> tuple[T, ...]:
    place = lines.index(line)
    return lines[:place] + lines[place + 1 :]
