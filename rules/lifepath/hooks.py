"""A pack's effects for the turns of a life. They are read from the pack as it is when they are reached."""

from typing import Literal

from rules.common.gains import Effects
from rules.lifepath.life import LifeSetting, LifeTurn
from rules.schema.content import find

Hook = Literal["each_term", "after_term", "on_leave"]


def hook(setting: LifeSetting, key: Hook, career_name: str, assignment_name: str = "") -> tuple[str, ...]:
    """The game's, then the career's, then the assignment's. Ask through `Setting.once`."""
    career = find(setting.pack.careers, career_name)
    assignment = find(career.assignments, assignment_name) if career else None
    return tuple(effect for holder in (setting.pack.game, career, assignment) for effect in getattr(holder, key, ()))


def run_hook(turn: LifeTurn, effects: tuple[str, ...], source: str) -> None:
    if effects:
        turn.then(Effects(effects, source))
