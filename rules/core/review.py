"""The end of every method: the player submits, and waits for the GM."""

from dataclasses import dataclass
from typing import Any

from rules.core.prompts import ConfirmPrompt, WaitPrompt
from rules.core.state import State
from rules.core.steps import Step, Wait
from rules.core.turn import AnySetting, AnyTurn

REVIEW = "Review"


@dataclass(frozen=True)
class Submit(Step[Any, Any]):
    name = "submit"
    chapter = REVIEW
    doing = "Last look"
    was_returned: bool = False
    returned_with: str = ""

    def prompt(self, state: State, setting: AnySetting) -> ConfirmPrompt:
        if self.was_returned:
            return ConfirmPrompt(
                step=self.name,
                title=f"{setting.who} is back from the GM",
                lede="Change what the GM asks for, and submit again. Only the GM can undo a roll or an event.",
                button="Submit again",
                returned_with=self.returned_with,
            )
        return ConfirmPrompt(
            step=self.name,
            title=f"{setting.who} is ready",
            lede="Read the sheet through, then hand it to the GM.",
            button="Submit to the GM",
            note="You can still edit your own words afterwards.",
        )

    def take(self, turn: AnyTurn, answer: object) -> None:
        turn.change(status="submitted")
        turn.say("remark", "Submitted to the GM")
        turn.then(Review())


@dataclass(frozen=True)
class Review(Wait[Any, Any]):
    name = "review"
    chapter = REVIEW
    doing = "Needs review"

    def prompt(self, state: State, setting: AnySetting) -> WaitPrompt:
        return WaitPrompt(
            step=self.name,
            title=f"{setting.who} is with the GM",
            lede="The GM will approve the sheet, or return it with a note.",
        )
