"""The first step of a method that costs SPE."""

from dataclasses import dataclass
from typing import Any

from rules.core.prompts import WaitPrompt
from rules.core.state import State
from rules.core.steps import Wait
from rules.core.turn import AnySetting, AnyTurn
from rules.notation.errors import RuleError


@dataclass(frozen=True)
class SpeApproval(Wait[Any, Any]):
    name = "spe_approval"
    doing = "Asking to spend"
    cost: int

    def prompt(self, state: State, setting: AnySetting) -> WaitPrompt:
        return WaitPrompt(
            step=self.name,
            title=f"This character costs {self.cost} SPE",
            lede="The GM has your request, and the points are reserved. If it is declined, nothing is spent.",
        )


def pay(turn: AnyTurn) -> None:
    step = turn.state.front
    if not isinstance(step, SpeApproval):
        raise RuleError("This character is not waiting to be paid for.")
    turn.pop()
    turn.say("remark", f"The GM approved {step.cost} SPE for this character")
